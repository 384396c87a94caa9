import type { Entity } from './entity.ts'
import { EntitySet } from './entity-set.ts'

/** A game's events can keep an id back for at most this many more ticks. */
const LONGEST_EXTENSION = 10

/** A despawned entity that events may still name. */
interface Departed {
  readonly entity: Entity
  /** The last tick in which a system may read such an event. */
  readonly namedUntil: number
  /** The names of its components, if it was despawned during a step. */
  readonly had: readonly string[]
  /** How many of those ticks it owes to the game's own events. */
  readonly extended?: number
}

export interface IdsData {
  readonly highest: number
  readonly living: Int32Array
  readonly free: readonly Entity[]
  readonly departed: readonly Departed[]
  /** Set in a run from a recording of format 1 or 2, which must be given the ids that it had. */
  readonly holdsByValue?: boolean
}

/** Hands out entity ids, and keeps each back for as long as events can name its last owner. */
export class Ids {
  readonly living = new EntitySet()
  readonly departed = new Map<Entity, Departed>()
  highest = 0
  private free: Entity[] = []
  private holdsByValue: boolean | undefined
  /** The last tick in which an event held back every departed id. */
  private heldAt = -1
  /** How many entities each id has stood for. It only ever goes up, so it is no part of a snapshot. */
  private readonly lives: number[] = []

  /** The id that `take` gives next. */
  get next(): Entity {
    return this.free.length > 0 ? this.free[this.free.length - 1] : this.highest + 1
  }

  take(): Entity {
    const entity = this.free.pop() ?? ++this.highest
    this.admit(entity)
    return entity
  }

  admit(entity: Entity): void {
    while (this.lives.length <= entity) this.lives.push(0)
    this.lives[entity]++
    this.living.add(entity)
  }

  retire(entity: Entity, tick: number, had: readonly string[]): void {
    this.departed.set(entity, { entity, namedUntil: tick + 1, had })
    this.living.delete(entity)
  }

  /** Keeps an id back, if it is departed, until an event that is sent now has gone round. */
  hold(entity: Entity, tick: number): void {
    const departed = this.departed.get(entity)
    if (departed) this.departed.set(entity, { ...departed, namedUntil: tick + 1 })
  }

  /** A game's event may name anything, anywhere in its data, so it keeps back every departed id alike. */
  holdForEvent(data: unknown, tick: number): void {
    if (this.holdsByValue) {
      for (const value of data instanceof Object ? Object.values(data) : [data]) this.hold(value, tick)
    } else if (this.heldAt !== tick) {
      this.heldAt = tick
      for (const { entity, namedUntil, had, extended = 0 } of this.departed.values()) {
        if (namedUntil > tick || extended >= LONGEST_EXTENSION) continue
        this.departed.set(entity, { entity, namedUntil: tick + 1, had, extended: extended + 1 })
      }
    }
  }

  release(tick: number, isAwaited: (entity: Entity) => boolean): void {
    for (const { entity, namedUntil } of this.departed.values()) {
      if (namedUntil >= tick || isAwaited(entity)) continue
      this.departed.delete(entity)
      this.free.push(entity)
    }
  }

  alive(entity: Entity): boolean {
    return this.living.has(entity) && Number.isInteger(entity) && entity <= this.highest
  }

  /** Tells an entity from every other that has had its id; `undefined` unless it is alive. */
  lifeOf(entity: Entity): number | undefined {
    return this.alive(entity) ? this.lives[entity] : undefined
  }

  departedWith(entity: Entity, component: string): boolean {
    return this.departed.size > 0 && this.departed.get(entity)?.had.includes(component) === true
  }

  save(): IdsData {
    const { highest, living, free, departed, holdsByValue } = this
    return { highest, living: living.words.slice(), free: free.slice(), departed: [...departed.values()], holdsByValue }
  }

  /** Restores everything except `living`, which `Storage` brings up to date entity by entity. */
  load({ highest, free, departed, holdsByValue }: IdsData): void {
    this.highest = highest
    this.free = free.slice()
    this.holdsByValue = holdsByValue
    this.heldAt = -1
    this.departed.clear()
    for (const each of departed) this.departed.set(each.entity, each)
  }
}
