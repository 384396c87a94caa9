import { $internal, addEntity, type createEntityIndex, entityExists, type InternalWorld, removeEntity } from 'bitecs'
import type { Entity } from './entity.ts'
import { EntitySet } from './entity-set.ts'
import type { Memory } from './memory.ts'

/** A despawned entity that events may still name. */
interface Departed {
  readonly entity: Entity
  /** The last tick in which a system may read such an event. */
  readonly namedUntil: number
  /** The names of its components, if it was despawned during a step. */
  readonly had: readonly string[]
}

export interface IdsData {
  readonly highest: number
  readonly living: Int32Array
  readonly free: readonly Entity[]
  readonly departed: readonly Departed[]
}

/** Hands out entity ids. bitECS would reuse one at once, while events still name its last owner. */
export class Ids {
  readonly living = new EntitySet()
  readonly departed = new Map<Entity, Departed>()
  highest = 0
  private free: Entity[] = []
  /** How many entities each id has stood for. It only ever goes up, so it is no part of a snapshot. */
  private readonly lives: number[] = [0]
  private isAdmitting = false

  constructor(
    private readonly world: object,
    private readonly index: ReturnType<typeof createEntityIndex>,
    despawn: (entity: Entity) => void,
  ) {
    // bitECS has no hooks for entities. These are the first call that only addEntity makes, and only removeEntity.
    const { notQueries, entitiesWithRelations } = (world as InternalWorld)[$internal]
    notQueries.forEach = (visit) => {
      if (!this.isAdmitting) this.refuseLastAdded()
      this.isAdmitting = false
      Set.prototype.forEach.call(notQueries, visit)
    }
    entitiesWithRelations.has = (entity) => {
      if (this.living.has(entity)) despawn(entity)
      return Set.prototype.has.call(entitiesWithRelations, entity)
    }
  }

  /** The id that `take` gives next. */
  get next(): Entity {
    return this.free.at(-1) ?? this.highest + 1
  }

  take(): Entity {
    const entity = this.free.pop() ?? ++this.highest
    this.admit(entity)
    return entity
  }

  retire(entity: Entity, tick: number, had: readonly string[]): void {
    this.departed.set(entity, { entity, namedUntil: tick + 1, had })
    this.expel(entity)
  }

  /** Keeps back every departed id that stands in an event's data until that event has gone round. */
  holdNamedIn(data: unknown, tick: number): void {
    if (this.departed.size === 0) return
    for (const value of typeof data === 'object' && data !== null ? Object.values(data) : [data]) {
      const departed = this.departed.get(value)
      if (departed) this.departed.set(value, { ...departed, namedUntil: tick + 1 })
    }
  }

  release(tick: number, memory: Memory): void {
    for (const { entity, namedUntil } of this.departed.values()) {
      if (namedUntil >= tick || memory.awaits(entity)) continue
      this.departed.delete(entity)
      this.free.push(entity)
    }
  }

  alive(entity: Entity): boolean {
    return entityExists(this.world, entity)
  }

  /** Tells an entity from every other that has had its id; `undefined` unless it is alive. */
  lifeOf(entity: Entity): number | undefined {
    return this.alive(entity) ? this.lives[entity] : undefined
  }

  departedWith(entity: Entity, component: string): boolean {
    return this.departed.size > 0 && this.departed.get(entity)?.had.includes(component) === true
  }

  save(): IdsData {
    const { highest, living, free, departed } = this
    return { highest, living: living.words.slice(), free: free.slice(), departed: [...departed.values()] }
  }

  load({ highest, living, free, departed }: IdsData): void {
    this.living.forEachDifference(living, (entity, joins) => (joins ? this.admit(entity) : this.expel(entity)))
    this.highest = highest
    this.free = free.slice()
    this.departed.clear()
    for (const each of departed) this.departed.set(each.entity, each)
  }

  private admit(entity: Entity): void {
    const { index } = this
    const { dense, sparse, aliveCount } = index
    while (index.maxId < entity) {
      const id = ++index.maxId
      sparse[id] = dense.push(id) - 1
      this.lives[id] = 0
    }

    // bitECS issues whichever id stands just past the living ones in its index, so swap ours in there.
    const displaced = dense[aliveCount]
    dense[sparse[entity]] = displaced
    sparse[displaced] = sparse[entity]
    dense[aliveCount] = entity
    this.isAdmitting = true
    addEntity(this.world)
    this.living.add(entity)
    this.lives[entity]++
  }

  /** bitECS has chosen the id by now, by a rule that a restore would not repeat. */
  private refuseLastAdded(): never {
    this.lives[this.index.dense[--this.index.aliveCount]] ??= 0
    throw new Error(
      "bitECS's addEntity cannot be used on a Carom world, which hands out its own ids. Use world.spawn().",
    )
  }

  private expel(entity: Entity): void {
    this.living.delete(entity)
    removeEntity(this.world, entity)
  }
}
