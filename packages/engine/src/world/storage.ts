import { addComponent, createEntityIndex, createWorld, observe, onAdd, onRemove, query, removeComponent } from 'bitecs'
import { type AnyComponent, checkedPart, type Filled, isComponent, type Part } from './component.ts'
import type { Entity } from './entity.ts'
import { Ids } from './ids.ts'
import { Table } from './table.ts'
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
  readonly tables: Table[] = []
  /** The length of every column. */
  capacity = 0
  private readonly tableById: (Table | undefined)[] = []
  private reserved = 0
  /** While columns are pinned, the highest id that may be issued. */
  private ceiling = Number.POSITIVE_INFINITY

  constructor(private readonly world: object) {
    const index = createEntityIndex()
    createWorld(world, index)
    this.ids = new Ids(world, index)
    this.makeHeadroom()
  }

  table(component: AnyComponent): Table {
    return this.tableById[component?.id] ?? this.createTable(component)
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
    this.growTo(entity + 1)
    this.insert(this.ids.take(), filled)
    return entity
  }

  add(entity: Entity, parts: readonly Part[]): void {
    if (!this.ids.alive(entity)) throw new Error(`Cannot add to entity ${shown(entity)}: it is not alive.`)
    this.insert(entity, this.checked(parts, entity))
  }

  remove(entity: Entity, components: readonly AnyComponent[]): void {
    for (const component of components) {
      if (this.table(component).members.has(entity)) removeComponent(this.world, entity, component)
    }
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
    this.growTo(ceiling + 1)
    return ceiling
  }

  private growTo(length: number): void {
    if (length <= this.capacity) return
    this.capacity = Math.ceil(length * 1.5)
    for (const table of this.tables) table.grow(this.capacity)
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
    for (const { component } of parts) addComponent(this.world, entity, component)
  }

  private createTable(component: AnyComponent): Table {
    if (!isComponent(component)) throw new Error(`Expected a component, but got ${shown(component)}.`)
    if (this.tables.some((table) => table.component.name === component.name)) {
      throw new Error(`Two different components are both named "${component.name}". Rename one of them.`)
    }
    const table = new Table(component, (entity) => this.ids.lifeOf(entity))
    table.grow(this.capacity)
    this.tables.push(table)
    this.tableById[component.id] = table

    // bitECS owns membership; the table follows it, whichever API makes the change.
    const admit = (entity: Entity): void => {
      if (!table.members.has(entity)) table.insert(entity, {})
    }
    for (const entity of query(this.world, [component])) admit(entity)
    observe(this.world, onAdd(component), admit)
    observe(this.world, onRemove(component), (entity) => table.members.delete(entity))
    return table
  }
}
