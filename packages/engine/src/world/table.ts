import type { AnyComponent, Fields, Filled } from './component.ts'
import type { Entity } from './entity.ts'
import { EntitySet, entitiesIn } from './entity-set.ts'
import type { Ids } from './ids.ts'

type Cells = Record<number, unknown>

/** A table as a snapshot holds it. A `ref()` column is one of ids, with 0 for none. */
export interface TableData {
  readonly name: string
  readonly defaults: Fields
  readonly members: Int32Array
  readonly columns: Readonly<Record<string, Float64Array | readonly unknown[]>>
}

/** One component's storage in one world: a column per field, and who has it. */
export class Table {
  readonly members = new EntitySet()
  /** What `world.store` returns. The object stays the same when growth replaces its columns. */
  readonly columns: Record<string, Cells> = {}
  numberFields: string[] = []
  /** Who has taken the store since its values were last checked, and so may have written a bad one. */
  readonly writers = new Set<string>()
  /** Whether a game has ever had the store. Until then, values change only through this class. */
  lent = false
  private changes = 0
  private capacity = 0
  private hasRoom = false

  constructor(
    public component: AnyComponent,
    private readonly lifeOf: (entity: Entity) => number | undefined,
  ) {
    this.fitColumns({})
  }

  /** Differs after any value has changed, or is NaN where that cannot be known. */
  get revision(): number {
    return this.lent ? Number.NaN : this.changes
  }

  numbers(field: string): Float64Array {
    return this.columns[field] as Float64Array
  }

  /** Engine code looks at many components that a game never uses, so columns stay empty until they are needed. */
  makeRoom(): void {
    if (this.hasRoom) return
    this.hasRoom = true
    this.grow(this.capacity)
  }

  grow(capacity: number): void {
    this.capacity = capacity
    if (!this.hasRoom) return
    for (const [field, fallback] of Object.entries(this.component.defaults)) {
      const column = this.columns[field]
      if (column instanceof Float64Array && column.length < capacity) {
        const grown = new Float64Array(capacity)
        grown.set(column)
        this.columns[field] = grown
      } else if (Array.isArray(column)) {
        while (column.length < capacity) column.push(fallback)
      }
    }
  }

  /** Makes the entity a member. Every field is written, because a reused id still holds its last owner's values. */
  insert(entity: Entity, values: Filled['values']): void {
    const { defaults } = this.component
    this.makeRoom()
    this.changes++
    for (const field in defaults) {
      const fallback = defaults[field]
      this.columns[field][entity] = values[field] ?? (typeof fallback === 'object' ? undefined : fallback)
    }
    if (!this.members.has(entity)) this.members.add(entity)
  }

  write(entity: Entity, field: string, value: unknown): void {
    this.changes++
    this.columns[field][entity] = value
  }

  /** Takes another declaration of the component. A field that keeps its name and kind keeps its values. */
  become(component: AnyComponent): void {
    const former = this.component.defaults
    this.component = component
    this.changes++
    for (const field of this.fitColumns(former)) this.reset(field, entitiesIn(this.members.words))
  }

  save(ids: Ids): TableData | undefined {
    if (!this.hasRoom) return undefined
    const { name, defaults } = this.component
    const columns = Object.entries(this.columns).map(([field, column]) => {
      if (column instanceof Float64Array || Array.isArray(column)) return [field, column.slice(0, ids.highest + 1)]
      const targets = new Float64Array(ids.highest + 1)
      for (const holder of Object.keys(column).map(Number)) targets[holder] = Number(column[holder] ?? 0)
      return [field, targets]
    })
    return { name, defaults, members: this.members.words.slice(), columns: Object.fromEntries(columns) }
  }

  /** Puts values back, and blanks the rest up to an id. Membership and the ids must have been restored already. */
  load(data: TableData | undefined, formerHighest: number): void {
    if (data) this.makeRoom()
    if (!this.hasRoom) return
    this.changes++
    for (const [field, fallback] of Object.entries(this.component.defaults)) {
      const column = this.columns[field]
      const isSaved = typeof data?.defaults[field] === typeof fallback
      const saved = (isSaved && data?.columns[field]) || []
      if (column instanceof Float64Array) {
        column.fill(0, saved.length, formerHighest + 1).set(saved as Float64Array)
      } else if (Array.isArray(column)) {
        for (let e = 0; e < saved.length; e++) column[e] = saved[e]
        column.fill(fallback, saved.length, formerHighest + 1)
      } else {
        for (const holder of Object.keys(column)) Reflect.deleteProperty(column, holder)
        for (let e = 0; e < saved.length; e++) if (saved[e] !== 0) column[e] = saved[e]
      }
      if (!isSaved) this.reset(field, entitiesIn(this.members.words))
    }
  }

  private reset(field: string, entities: readonly Entity[]): void {
    const fallback = this.component.defaults[field]
    if (typeof fallback !== 'object') for (const e of entities) this.columns[field][e] = fallback
  }

  /** Gives each field a column of its kind, and returns the fields whose columns are new. */
  private fitColumns(former: Fields): string[] {
    const { defaults } = this.component
    const fields = Object.keys(defaults)
    const added = fields.filter((field) => typeof former[field] !== typeof defaults[field])
    for (const field of Object.keys(former)) if (!fields.includes(field)) delete this.columns[field]
    for (const field of added) {
      const kind = typeof defaults[field]
      this.columns[field] = kind === 'object' ? refColumn(this.lifeOf) : kind === 'number' ? new Float64Array(0) : []
    }
    this.numberFields = fields.filter((field) => typeof defaults[field] === 'number')
    this.grow(this.capacity)
    return added
  }
}

/** A column of entities that remembers which life of each id it was given, and reads `undefined` once that is over. */
function refColumn(lifeOf: (entity: Entity) => number | undefined): Cells {
  type Link = { target: Entity; life: number }
  return new Proxy<Record<string | symbol, Link | undefined>>(Object.create(null), {
    get(links, holder) {
      const link = links[holder]
      return link && lifeOf(link.target) === link.life ? link.target : undefined
    },
    set(links, holder, target: Entity) {
      const life = lifeOf(target)
      links[holder] = life === undefined ? undefined : { target, life }
      return true
    },
  })
}
