import { addComponent, createEntityIndex, createWorld, removeComponent } from 'bitecs'
import { type AnyComponent, checkedPart, type Filled, type Part } from './component.ts'
import type { Entity } from './entity.ts'
import { Ids } from './ids.ts'
import type { Snapshot } from './snapshot.ts'
import type { Table } from './table.ts'
import { Tables } from './tables.ts'
import { shown } from './wording.ts'

/** How many new ids a system may use after taking a store, unless the world is large or `reserve` asked for more. */
const LEAST_HEADROOM = 4096

/**
 * A world's entities and their columns.
 *
 * Growth replaces a column, so `position.x[e] = f()` would lose its write if `f` grew the world. Columns therefore
 * stay put from the moment a system takes a store until it returns, and it spends headroom instead. The headroom
 * depends on the ids in use and never on how large the columns happen to be, so it runs out alike in every replay.
 */
export class Storage {
  readonly ids: Ids
  readonly tables: Tables
  reserved = 0
  /** While columns are pinned, the highest id that may be issued. */
  private ceiling = Number.POSITIVE_INFINITY

  /** `despawn` is what bitECS's own `removeEntity` does in this world. */
  constructor(
    private readonly world: object,
    despawn: (entity: Entity) => void,
  ) {
    const index = createEntityIndex()
    createWorld(world, index)
    this.ids = new Ids(world, index, despawn)
    this.tables = new Tables(world, this.ids)
    this.makeHeadroom()
  }

  table(component: AnyComponent): Table {
    return this.tables.of(component)
  }

  spawn(parts: readonly Part[]): Entity {
    const entity = this.ids.next
    if (entity > this.ceiling) {
      throw new Error(
        'Out of room for new entities: columns cannot grow while a system holds a store. ' +
          'Call world.reserve(n) before world.store(...), where n is the most that one system spawns.',
      )
    }
    const filled = this.checked(parts, entity)
    this.tables.growTo(entity + 1)
    this.insert(this.ids.take(), filled)
    return entity
  }

  add(entity: Entity, parts: readonly Part[]): void {
    if (!this.ids.alive(entity)) throw new Error(`Cannot add to entity ${shown(entity)}: it is not alive.`)
    this.insert(entity, this.checked(parts, entity))
  }

  remove(entity: Entity, components: readonly AnyComponent[]): void {
    for (const component of components) {
      const table = this.table(component)
      if (table.members.has(entity)) removeComponent(this.world, entity, table.component)
    }
  }

  /** With `remember`, the entity is still said to have its components while events can name it. */
  despawn(entity: Entity, tick: number, remember: boolean): void {
    if (!this.ids.alive(entity)) return
    const had: string[] = []
    if (remember)
      for (const { members, component } of this.tables.all) if (members.has(entity)) had.push(component.name)
    this.ids.retire(entity, tick, had)
  }

  load({ reserved, ids, tables }: Snapshot): void {
    const formerHighest = this.ids.highest
    this.reserved = reserved
    this.tables.growTo(ids.highest + 1)
    this.ids.load(ids)
    this.tables.load(tables, formerHighest)
  }

  reserve(count: number): void {
    if (!Number.isInteger(count) || count < 0) throw new Error(`reserve needs a count, but got ${shown(count)}.`)
    if (this.ids.highest + count > this.ceiling) {
      throw new Error(`world.reserve(${count}) must come before world.store(...): it replaces the columns.`)
    }
    this.reserved = Math.max(this.reserved, count)
    if (!this.pinned) this.makeHeadroom()
  }

  /** Holds the columns in place until `unpin`. */
  pin(): void {
    if (!this.pinned) this.ceiling = this.makeHeadroom()
  }

  unpin(): void {
    this.ceiling = Number.POSITIVE_INFINITY
  }

  private get pinned(): boolean {
    return this.ceiling !== Number.POSITIVE_INFINITY
  }

  /** Returns the highest id that the headroom covers. */
  private makeHeadroom(): number {
    const { highest } = this.ids
    const ceiling = highest + Math.max(LEAST_HEADROOM, this.reserved, highest >> 2)
    this.tables.growTo(ceiling + 1)
    return ceiling
  }

  /** Finds every fault before anything is changed. */
  private checked(parts: readonly Part[], entity: Entity): Filled[] {
    const filled = parts.map((part) => checkedPart(part, entity))
    for (const { component } of filled) this.table(component)
    return filled
  }

  private insert(entity: Entity, parts: readonly Filled[]): void {
    // All values go in first, so that bitECS observers see the whole entity.
    for (const { component, values } of parts) this.table(component).insert(entity, values)
    for (const { component } of parts) addComponent(this.world, entity, this.table(component).component)
  }
}
