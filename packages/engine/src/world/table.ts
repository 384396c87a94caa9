import { type AnyComponent, copyOfCell, type FieldKind, type Fields, type Filled, kindOf } from './component.ts'
import type { Entity } from './entity.ts'
import { EntitySet, entitiesIn } from './entity-set.ts'
import { liveRef, noteReferrer, type Referrers } from './refs.ts'

/** A table as a snapshot holds it. A `ref()` column is one of ids, with 0 for none. */
export interface TableData {
  readonly name: string
  readonly defaults: Fields
  readonly members: Int32Array
  readonly columns: Readonly<Record<string, Float64Array | readonly unknown[]>>
}

/** A field and its values, by entity. Those of a number are a `Float64Array`. */
export interface Column {
  readonly field: string
  readonly kind: FieldKind
  /** What a new member gets. */
  readonly fallback: unknown
  cells: Float64Array | unknown[]
  /** Of an array field: the copies that the table has made. Any other array in a cell came through a store. */
  readonly owned: unknown[]
  /** Of a ref, while a system is despawning very many entities. */
  referrers: Referrers | undefined
}

/** Stands in an array field for entities that do not have the component. */
const NO_ITEMS = Object.freeze([])

/** One component's storage in one world: a column per field, and who has it. */
export class Table {
  readonly members = new EntitySet()
  /** What `world.store` returns. The object stays the same when growth replaces its columns. */
  readonly store: Record<string, Column['cells']> = {}
  columns: readonly Column[] = []
  /** Who has taken the store since its values were last checked, and so may have written a bad one. */
  readonly writers = new Set<string>()
  /** Each gets every entity that joins or leaves. */
  readonly memberWatchers: EntitySet[] = []
  /** Each gets every entity that is written through this class. */
  readonly valueWatchers: EntitySet[] = []
  /** Counts the times that any values may have changed unseen, as through a store. NaN while one is out. */
  unseenWrites = 0
  /** Whether a game has ever had the store. */
  wasLent = false
  /** Counts the writes that were seen. */
  writes = 0
  /** Counts the times that `movement` has written the members that have a `Velocity`. Watchers are not told. */
  motions = 0
  /** The least and the greatest id whose values have ever mattered. */
  first = 1e9
  last = 0
  private capacity = 0
  private hasRoom = false
  readonly name: string

  constructor(
    public component: AnyComponent,
    private readonly living: EntitySet,
  ) {
    this.name = component.name
  }

  /** Differs after any value has changed, or is NaN where that cannot be known. */
  get revision(): number {
    return this.writes + this.unseenWrites
  }

  /** Engine code looks at many components that a game never uses, so columns stay empty until they are needed. */
  makeRoom(): void {
    if (this.hasRoom) return
    this.hasRoom = true
    this.grow(this.capacity)
  }

  grow(capacity: number): void {
    this.capacity = capacity
    for (const column of this.columns) {
      const { cells } = column
      const length = this.hasRoom ? capacity : 0
      if (Array.isArray(cells)) while (cells.length < length) cells.push(blankOf(column))
      else if (cells.length < length) {
        column.cells = new Float64Array(length)
        column.cells.set(cells)
      }
      this.store[column.field] = column.cells
    }
  }

  /** Makes the entity a member. Every field is written, because a reused id still holds its last owner's values. */
  insert(entity: Entity, values: Filled['values']): void {
    const { columns } = this
    this.makeRoom()
    for (let index = 0; index < columns.length; index++) {
      const column = columns[index]
      this.put(column, entity, values[column.field] ?? column.fallback)
    }
    this.noteWrite(entity)
    if (!this.members.has(entity)) this.admit(entity)
  }

  admit(entity: Entity): void {
    this.members.add(entity)
    this.include(entity)
    mark(this.memberWatchers, entity)
  }

  remove(entity: Entity): void {
    if (!this.members.has(entity)) return
    this.members.delete(entity)
    mark(this.memberWatchers, entity)
  }

  /** Changes only the fields that are given. `undefined` leaves any alone but a ref, which it clears. */
  write(entity: Entity, values: Filled['values']): void {
    for (const column of this.columns) {
      const value = values[column.field]
      if (value !== undefined || (column.kind === 'ref' && column.field in values)) this.put(column, entity, value)
    }
    this.noteWrite(entity)
  }

  /** For engine code that has written to the columns itself. */
  noteWrite(entity: Entity): void {
    this.writes++
    mark(this.valueWatchers, entity)
  }

  /** Copies each array that has come through a store. One that was shared would not be so after a restore. */
  ownArrays(): void {
    for (const column of this.columns) {
      const { kind, cells, owned } = column
      if (kind !== 'array') continue
      for (const e of entitiesIn(this.members.words)) if (cells[e] !== owned[e]) this.put(column, e, cells[e])
    }
  }

  /** A copy of an entity's fields. */
  valuesOf(entity: Entity): Record<string, unknown> {
    const values: Record<string, unknown> = {}
    for (const column of this.columns) values[column.field] = this.own(column, column.cells[entity])
    return values
  }

  /** Takes another declaration of the component. A field that keeps its name and kind keeps its values. */
  become(component: AnyComponent): void {
    const former = this.columns
    const added: Column[] = []
    this.component = component
    this.unseenWrites++
    for (const { field } of former) delete this.store[field]
    this.columns = Object.entries(component.defaults).map(([field, fallback]) => {
      const kind = kindOf(fallback)
      const kept = former.find((column) => column.field === field && column.kind === kind)
      const cells = kept?.cells ?? (kind === 'number' ? new Float64Array(0) : [])
      const column = {
        field,
        kind,
        fallback: kind === 'ref' ? undefined : fallback,
        cells,
        owned: [],
        referrers: undefined,
      }
      if (!kept) added.push(column)
      return column
    })
    this.grow(this.capacity)
    for (const column of added) this.reset(column)
  }

  /** `count` is one more than the highest id. */
  save(count: number): TableData | undefined {
    if (!this.hasRoom) return undefined
    const { name, defaults } = this.component
    const columns = this.columns.map((column) => {
      const { field, kind, cells } = column
      if (kind === 'array') return [field, (cells.slice(0, count) as unknown[]).map((cell) => this.own(column, cell))]
      if (kind !== 'ref') return [field, cells.slice(0, count)]
      const targets = new Float64Array(count)
      for (let e = 0; e < count; e++) targets[e] = liveRef(cells[e], this.living) ?? 0
      return [field, targets]
    })
    return { name, defaults, members: this.members.words.slice(), columns: Object.fromEntries(columns) }
  }

  /** Puts values back, and blanks the rest below an id. Membership and the ids must have been restored already. */
  load(data: TableData | undefined, formerCount: number): void {
    if (data) this.makeRoom()
    if (!this.hasRoom) return
    this.unseenWrites++
    for (const column of this.columns) {
      const { field, kind, cells } = column
      const isSaved = kindOf(data?.defaults[field]) === kind
      const saved = (isSaved && data?.columns[field]) || []
      if (Array.isArray(cells)) {
        for (let e = 0; e < saved.length; e++) {
          this.put(column, e, saved[e])
          // A former member's ref can still be read, and so must still be cleared.
          if (kind === 'ref' && cells[e]) this.include(e)
        }
        cells.fill(blankOf(column), saved.length, formerCount)
      } else cells.fill(0, saved.length, formerCount).set(saved as Float64Array)
      if (!isSaved) this.reset(column)
    }
  }

  /** Widens the range from `first` to `last`. */
  private include(entity: Entity): void {
    this.first = Math.min(this.first, entity)
    this.last = Math.max(this.last, entity)
  }

  private reset(column: Column): void {
    for (const e of entitiesIn(this.members.words)) this.put(column, e, column.fallback)
  }

  private put(column: Column, entity: Entity, value: unknown): void {
    const { kind, cells, referrers } = column
    // A line for each kind of array keeps both fast.
    if (kind === 'number') cells[entity] = value
    else cells[entity] = this.own(column, value)
    if (kind === 'array') column.owned[entity] = cells[entity]
    if (referrers) noteReferrer(referrers, cells[entity], entity)
  }

  /** A value that is safe to keep: an array is copied, and a ref to what has died is none. */
  private own({ kind, field }: Column, value: unknown): unknown {
    if (kind === 'ref') return liveRef(value, this.living)
    return kind === 'array' && value !== NO_ITEMS ? copyOfCell(value, this.component, field) : value
  }
}

function blankOf({ kind, fallback }: Column): unknown {
  return kind === 'array' ? NO_ITEMS : fallback
}

function mark(watchers: readonly EntitySet[], entity: Entity): void {
  for (let index = 0; index < watchers.length; index++) watchers[index].add(entity)
}
