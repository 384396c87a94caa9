import { addEntity, type createEntityIndex, entityExists, getEntityComponents, removeEntity } from 'bitecs'
import type { AnyComponent } from './component.ts'
import type { Entity } from './entity.ts'
import { EntitySet } from './entity-set.ts'

/** A despawned entity that events may still name. */
interface Departed {
  /** The last tick in which a system may read such an event. */
  namedUntil: number
  readonly components: readonly AnyComponent[]
}

/** Hands out entity ids. bitECS would reuse one at once, while events still name its last owner. */
export class Ids {
  readonly living = new EntitySet()
  private readonly departed = new Map<Entity, Departed>()
  private readonly free: Entity[] = []
  /** How many entities each id has stood for. */
  private readonly lives: number[] = [0]

  constructor(
    private readonly world: object,
    private readonly index: ReturnType<typeof createEntityIndex>,
  ) {}

  get highest(): number {
    return this.index.maxId
  }

  /** The id that `take` gives next. */
  get next(): Entity {
    return this.free.at(-1) ?? this.highest + 1
  }

  take(): Entity {
    const entity = this.next
    const { dense, sparse, aliveCount } = this.index
    if (this.free.pop() === undefined) sparse[entity] = dense.push(++this.index.maxId) - 1

    // bitECS issues whichever id stands just past the living ones in its index, so swap ours in there.
    const displaced = dense[aliveCount]
    dense[sparse[entity]] = displaced
    sparse[displaced] = sparse[entity]
    dense[aliveCount] = entity
    addEntity(this.world)

    this.living.add(entity)
    this.lives[entity] = (this.lives[entity] ?? 0) + 1
    return entity
  }

  retire(entity: Entity, tick: number, rememberComponents: boolean): void {
    const components = rememberComponents ? getEntityComponents(this.world, entity) : []
    this.departed.set(entity, { namedUntil: tick + 1, components })
    this.living.delete(entity)
    removeEntity(this.world, entity)
  }

  /** Keeps back every departed id that stands in an event's data until that event has gone round. */
  holdNamedIn(data: unknown, tick: number): void {
    if (this.departed.size === 0) return
    for (const value of typeof data === 'object' && data !== null ? Object.values(data) : [data]) {
      const departed = this.departed.get(value)
      if (departed) departed.namedUntil = tick + 1
    }
  }

  release(tick: number): void {
    for (const [entity, { namedUntil }] of this.departed) {
      if (namedUntil >= tick) continue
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

  departedWith(entity: Entity, component: AnyComponent): boolean {
    return this.departed.size > 0 && this.departed.get(entity)?.components.includes(component) === true
  }
}
