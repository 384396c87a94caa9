import type { AnyComponent, Filled } from './component.ts'
import type { Entity } from './entity.ts'
import { EntitySet } from './entity-set.ts'

type Cells = Record<number, unknown>

/** One component's storage in one world: a column per field, and who has it. */
export class Table {
  readonly members = new EntitySet()
  /** What `world.store` returns. The object stays the same when growth replaces its columns. */
  readonly columns: Record<string, Cells> = {}
  readonly numberFields: string[] = []
  /** Who has taken the store since its values were last checked, and so may have written a bad one. */
  readonly writers = new Set<string>()
  /** Whether a game has ever had the store. Until then, values change only by `insert`. */
  lent = false
  private inserts = 0
  private capacity = 0
  private hasRoom = false

  constructor(
    readonly component: AnyComponent,
    lifeOf: (entity: Entity) => number | undefined,
  ) {
    for (const [field, fallback] of Object.entries(component.defaults)) {
      if (typeof fallback === 'number') this.numberFields.push(field)
      this.columns[field] =
        typeof fallback === 'object' ? refColumn(lifeOf) : typeof fallback === 'number' ? new Float64Array(0) : []
    }
  }

  /** Differs after any value has changed, or is NaN where that cannot be known. */
  get revision(): number {
    return this.lent ? Number.NaN : this.inserts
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
      if (typeof fallback === 'number') {
        const grown = new Float64Array(capacity)
        grown.set(column as Float64Array)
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
    this.inserts++
    for (const field in defaults) {
      const fallback = defaults[field]
      this.columns[field][entity] = values[field] ?? (typeof fallback === 'object' ? undefined : fallback)
    }
    if (!this.members.has(entity)) this.members.add(entity)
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
