import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { ANYTHING, checked, checkedOptions, checkNoMore, ENTITY, OBJECT } from './arguments.ts'
import type { AnyComponent, Component, Fields, Part, ReadonlyStore, Store, Values } from './component.ts'
import type { Entity } from './entity.ts'
import type { EventType } from './events.ts'
import { hashOf } from './hash.ts'
import type { Input, Player, Pointer } from './input.ts'
import { Kernel } from './kernel.ts'
import { type Term, termsText } from './queries.ts'
import {
  type Action,
  type Actions,
  type Axes,
  type Axis,
  checkedSize,
  firstStateOf,
  type GameInfo,
  type Schema,
  type Size,
} from './schema.ts'
import { restoreSnapshot, type Snapshot, takeSnapshot } from './snapshot.ts'
import type { OtherSystem } from './system-list.ts'
import type { Table } from './table.ts'
import { checkValues } from './value-checks.ts'
import { shown } from './wording.ts'

/** The seconds in a tick. */
export const DT = 1 / 60

/** A function that runs once each tick. A bare `System` fits any game. */
export type System<S extends Schema = Schema> = (world: World<S>) => void

/** A game's description. It holds no state, so any number of worlds can be made from it. */
export interface Game<S extends Schema = Schema> extends GameInfo {
  readonly setup?: Bivariant<S>['system']
  readonly systems: readonly (Bivariant<S>['system'] | OtherSystem)[]
  /** Rewrites each input of a recording from an earlier `version`, whose actions had other names or meanings. */
  readonly migrateInput?: (input: Input, version: number) => Input
  readonly players?: number
  readonly state?: S['state']
  readonly actions?: Actions<Action<S>>
  readonly axes?: Axes<Axis<S>>
}

/** TypeScript checks a method's argument loosely, which lets any game be a bare `Game`, as in a list of them. */
interface Bivariant<S extends Schema> {
  system(world: World<S>): void
}

interface WorldOptions {
  /** A whole number. The same seed and input always give the same game. 0 by default. */
  readonly seed?: number
  /** The stage's size at the start, in place of the game's. */
  readonly size?: Size
}

/** One run of a game: its entities, state and clock. It needs no browser. It is also a bitECS world. */
export class World<S extends Schema = Schema> {
  /** The game's own data, starting as a copy of the game's `state`. */
  readonly state: NonNullable<S['state']>
  /** The seconds in a tick: 1/60. */
  readonly dt: number = DT
  readonly #kernel: Kernel

  constructor(game: Game<S>, options: WorldOptions = {}) {
    const { seed = 0, size = checked('The game', game, OBJECT).size } = checkedOptions('World', options, {
      seed: ANYTHING,
      size: ANYTHING,
    })
    if (!Number.isSafeInteger(seed)) throw new Error(`The seed must be a whole number, but is ${shown(seed)}.`)
    this.#kernel = new Kernel(this, game, seed, checkedSize(size))
    this.state = this.#kernel.state
    // A state that was put in its place would be in no snapshot.
    Object.defineProperty(this, 'state', { writable: false })
    this.#kernel.run({ phase: 'setup', name: 'setup' }, () => this.#kernel.setUp())
    this.#kernel.upkeep('start')
    this.#kernel.checks.checkChanges()
    this.#kernel.stateCheck.check(this.state)
  }

  /** How many steps have finished. */
  get tick(): number {
    return this.#kernel.tick
  }

  /** The stage's width and height. */
  get size(): Size {
    return this.#kernel.size
  }

  /** Where the pointer is on the stage. Of several players', it is the one that moved last. */
  get pointer(): Pointer {
    const { all, pointing } = this.#kernel.players
    return (all[pointing] ?? all[0]).pointer
  }

  /** Takes one tick's input and runs each step system once, in order. */
  step(input: Input<S> = {}): void {
    this.#betweenSteps('step').step(input)
  }

  /** All of the world as it is now. */
  snapshot(): Snapshot {
    return takeSnapshot(this.#betweenSteps('snapshot'))
  }

  /** Goes back, or on, to a snapshot of this or another world of the same game. From there it goes on bit for bit. */
  restore(snapshot: Snapshot): void {
    restoreSnapshot(this.#betweenSteps('restore'), snapshot)
    this.#kernel.restores++
  }

  /** A short text that is the same for two worlds that will go on alike. */
  hash(): string {
    return hashOf(takeSnapshot(this.#betweenSteps('hash')))
  }

  /** Makes an entity from components. */
  spawn(...parts: Part[]): Entity {
    return this.#changing('spawn').storage.spawn(parts)
  }

  /**
   * Removes an entity, if it is alive. It leaves queries at once. Its columns stay readable and its id unused while
   * events can name it; if it is despawned during a step, `has` also answers as before for that long.
   */
  despawn(entity: Entity, ...more: []): void {
    checkNoMore('despawn', 'one entity', more, 'number')
    const { storage, tick, running } = this.#changing('despawn')
    storage.despawn(checked('What despawn was given', entity, ENTITY), tick, running?.phase === 'step')
  }

  /** Despawns every entity that meets the terms, such as all of a level's. With no terms, that is all of them. */
  despawnAll(...terms: Term[]): void {
    for (const entity of this.query(...terms)) this.despawn(entity)
  }

  /** Starts the game again: no entities, the first state, and then `setup`. The clock and randomness go on. */
  restart(): void {
    const kernel = this.#changing('restart')
    if (kernel.running?.phase === 'setup') throw new Error('world.restart() runs setup, so setup cannot call it.')
    this.despawnAll()
    kernel.refillState(firstStateOf(kernel.game))
    kernel.setUp()
    if (!kernel.running) kernel.upkeep('start')
  }

  /** Whether an entity has been spawned and not despawned. `undefined`, as in a wall's `Hit`, is not alive. */
  alive(entity: Entity | undefined): boolean {
    checked('What alive was given', entity, ENTITY)
    return entity !== undefined && this.#kernel.storage.ids.alive(entity)
  }

  /** Gives an entity components. One that it already has is replaced whole. */
  add(entity: Entity, ...parts: Part[]): void {
    this.#changing('add').storage.add(checked('What add was given', entity, ENTITY), parts)
  }

  /** Takes components from an entity, if it has them. */
  remove(entity: Entity, ...components: AnyComponent[]): void {
    const { storage } = this.#changing('remove')
    checked('What remove was given', entity, ENTITY)
    for (const component of components) storage.remove(entity, storage.table(component))
  }

  /** Whether an entity has a component. `undefined`, as in a wall's `Hit`, has none. */
  has(entity: Entity | undefined, component: AnyComponent, ...more: []): boolean {
    if (more.length > 0) checkNoMore('has', 'an entity and one component', more, 'function')
    const { storage } = this.#kernel
    const { members } = storage.table(component)
    if (typeof entity !== 'number') checked('What has was given', entity, ENTITY)
    return entity !== undefined && (members.has(entity) || storage.ids.departedWith(entity, component.name))
  }

  /** A copy of an entity's fields. It is an error if the entity lacks the component. */
  get<F extends Fields>(entity: Entity, component: Component<F>): Values<F> {
    return this.#tableWith('get', entity, component).valuesOf(entity) as Values<F>
  }

  /** Changes only these fields, with the checks of `add`. It is an error if the entity lacks the component. */
  set<F extends Fields>(entity: Entity, component: Component<F>, values: NoInfer<Partial<Values<F>>>): void {
    const { ids } = this.#changing('set').storage
    const table = this.#tableWith('set', entity, component)
    if (!ids.alive(entity)) throw new Error(`Cannot set the ${component.name} of entity ${entity}: it is not alive.`)
    checkValues(component, checked('The third argument of set', values, OBJECT), entity)
    table.write(entity, values)
  }

  /** A component's columns, to read and write by entity. Take it afresh in each run of a system. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    return this.#kernel.lend(component, true)
  }

  /** A component's columns, only to read. Unlike `store`, it leaves the engine no changes to look for. */
  read<F extends Fields>(component: Component<F>): ReadonlyStore<F> {
    return this.#kernel.lend(component, false) as ReadonlyStore<F>
  }

  /** Lets any one system spawn this many entities after it has taken a store. The default allows at least 4,096. */
  reserve(count: number): void {
    this.#changing('reserve').storage.reserve(count)
  }

  /** The entities that meet every term, in ascending order. Later spawns and despawns do not change the array. */
  query(...terms: Term[]): readonly Entity[] {
    return this.#kernel.queries.of(terms).resultIn(this.#kernel.runs)
  }

  /** The only entity that meets the terms. None, or several, is an error. */
  one(...terms: Term[]): Entity {
    const found = this.#kernel.queries.find(terms)
    if (found.length === 1) return found[0]
    throw new Error(`world.one(${termsText(terms)}) found ${found.length} entities, not one.`)
  }

  /** In a system, the events since its last run began. Elsewhere, those of the last step. */
  events<Data>(type: EventType<Data>): readonly Data[] {
    return this.#kernel.events.read(type)
  }

  /** Sends an event, which every system will see once. */
  emit<Data>(
    type: EventType<Data>,
    ...[data]: undefined extends Data ? [data?: NoInfer<Data>] : [data: NoInfer<Data>]
  ): void {
    const { events, storage, tick } = this.#changing('emit')
    events.emit(type, data as Data)
    storage.ids.holdForEvent(data, tick)
  }

  /** One player's controls, counting from 0. The world's own `held` and the like answer for any player. */
  player(player: number): Player<Action<S>, Axis<S>> {
    return this.#kernel.players.at(player)
  }

  /** Whether an action is down in this tick. */
  held(action: Action<S>, ...more: []): boolean {
    checkNoMore('held', 'one action', more, 'string')
    return this.#kernel.players.all.some((player) => player.held(action))
  }

  /** Whether an action was pressed in this tick. Each press is seen by exactly one tick. */
  pressed(action: Action<S>, ...more: []): boolean {
    checkNoMore('pressed', 'one action', more, 'string')
    return this.#kernel.players.all.some((player) => player.pressed(action))
  }

  /** Whether an action was let go in this tick. */
  released(action: Action<S>, ...more: []): boolean {
    // No short cut with `some`: asking makes each player start to track releases.
    return this.#kernel.players.all.map((player) => player.released(action, ...more)).includes(true)
  }

  /** An axis in this tick, from -1 to 1. Of several players', it is the first that is not at rest. */
  axis(name: Axis<S>): number {
    return this.#kernel.players.all.reduce((value, player) => value || player.axis(name), 0)
  }

  /** The next seeded random number, from 0 up to but not including 1. */
  random(...none: []): number {
    checkNoMore('random', 'no range, unlike randomBetween', none, 'number')
    return uniformFloat64(this.#changing('random').generator)
  }

  #tableWith(method: string, entity: Entity, component: AnyComponent): Table {
    if (Number.isInteger(entity) && this.has(entity, component)) return this.#kernel.storage.table(component)
    checked(`What ${method} was given`, entity, ENTITY)
    const why = this.alive(entity) ? `it has no ${component.name}` : 'it is not alive'
    throw new Error(`Cannot ${method} the ${component.name} of entity ${entity}: ${why}.`)
  }

  #betweenSteps(method: string): Kernel {
    if (this.#kernel.running) throw new Error(`world.${method}() cannot be called from a system or from setup.`)
    return this.#kernel
  }

  /** Frames come at the display's rate, so a change made while drawing would differ from run to run. */
  #changing(method: string): Kernel {
    if (this.#kernel.running?.phase === 'draw') throw new Error(`A draw system cannot call world.${method}().`)
    return this.#kernel
  }
}
