import { BitecsView, beforeFirstUse } from './bitecs-view.ts'
import { type AnyComponent, type Filled, isComponent, type Part } from './component.ts'
import type { Entity } from './entity.ts'
import { Ids, type IdsData } from './ids.ts'
import { Loans } from './loans.ts'
import type { Table, TableData } from './table.ts'
import { Tables } from './tables.ts'
import { checkValues } from './value-checks.ts'
import { shown } from './wording.ts'

export interface StorageData {
  readonly reserved: number
  readonly ids: IdsData
  readonly tables: readonly TableData[]
}

const NO_VALUES = {}
const NOBODY = new Int32Array(0)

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
  readonly ids = new Ids()
  readonly tables = new Tables(this.ids.living, (table) => this.bitecs?.follow(table))
  readonly loans = new Loans(this.tables.all, this.ids)
  private bitecs: BitecsView | undefined
  private reserved = 0
  /** While columns are pinned, the highest id that may be issued. */
  private ceiling = Number.POSITIVE_INFINITY

  /** `despawn` is what bitECS's own `removeEntity` does in this world. */
  constructor(world: object, despawn: (entity: Entity) => void) {
    beforeFirstUse(world, () => {
      this.bitecs = new BitecsView(world, this.ids.living, despawn)
      for (const table of this.tables.all) this.bitecs.follow(table)
    })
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
    this.check(parts, entity)
    this.tables.growTo(entity + 1)
    this.ids.take()
    this.bitecs?.admit(entity)
    this.insert(entity, parts)
    return entity
  }

  add(entity: Entity, parts: readonly Part[]): void {
    if (!this.ids.alive(entity)) throw new Error(`Cannot add to entity ${shown(entity)}: it is not alive.`)
    this.check(parts, entity)
    this.insert(entity, parts)
  }

  remove(entity: Entity, table: Table): void {
    if (!table.members.has(entity)) return
    table.remove(entity)
    this.bitecs?.remove(entity, table)
  }

  /** With `remember`, the entity is still said to have its components while events can name it. */
  despawn(entity: Entity, tick: number, remember: boolean): void {
    if (!this.ids.alive(entity)) return
    const had: string[] = []
    this.ids.retire(entity, tick, had)
    for (const table of this.tables.all) {
      if (!table.members.has(entity)) continue
      table.remove(entity)
      if (remember) had.push(table.name)
    }
    this.loans.noteDeath(entity)
    this.bitecs?.expel(entity)
  }

  save(): StorageData {
    const { reserved, ids, tables } = this
    return { reserved, ids: ids.save(), tables: tables.all.flatMap((table) => table.save(ids.highest + 1) ?? []) }
  }

  load(data: StorageData): void {
    const { ids, tables, bitecs } = this
    const formerCount = ids.highest + 1
    this.reserved = data.reserved
    tables.growTo(data.ids.highest + 1)
    tables.makeFor(data.tables)
    ids.load(data.ids)
    ids.living.forEachDifference(data.ids.living, (entity, joins) => {
      if (joins) ids.admit(entity)
      else ids.living.delete(entity)
      bitecs?.[joins ? 'admit' : 'expel'](entity)
    })
    const joining: [Entity, Table][] = []
    for (const table of tables.all) {
      const saved = data.tables.find(({ name }) => name === table.name)
      table.members.forEachDifference(saved?.members ?? NOBODY, (entity, joins) => {
        if (!joins) return this.remove(entity, table)
        table.admit(entity)
        if (bitecs) joining.push([entity, table])
      })
      table.load(saved, formerCount)
    }
    // All values go in first, so that bitECS observers see the whole entity.
    for (const [entity, table] of joining) bitecs?.add(entity, table)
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

  /** Ends a system's hold on columns. */
  unpin(): void {
    this.loans.end()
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
  private check(parts: readonly Part[], entity: Entity): void {
    for (const part of parts) {
      const component = componentOf(part)
      if (!isComponent(component)) throw new Error(`Entity ${entity} was given ${shown(part)}, not a component.`)
      checkValues(component, valuesOf(part), entity)
      this.table(component)
    }
  }

  private insert(entity: Entity, parts: readonly Part[]): void {
    // All values go in first, so that bitECS observers see the whole entity.
    for (const part of parts) this.table(componentOf(part)).insert(entity, valuesOf(part))
    if (this.bitecs) for (const part of parts) this.bitecs.add(entity, this.table(componentOf(part)))
  }
}

function componentOf(part: Part): AnyComponent {
  return typeof part === 'function' ? part : (part as Filled)?.component
}

function valuesOf(part: Part): Filled['values'] {
  return (typeof part === 'function' ? undefined : (part as Filled).values) ?? NO_VALUES
}
