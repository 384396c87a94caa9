import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import type { AnyComponent, Component, Fields, Part, Store } from './component.ts'
import type { Entity } from './entity.ts'
import type { EventType } from './events.ts'
import {
  type Action,
  type Axis,
  checkedSize,
  checkedSystems,
  type Game,
  runStepSystem,
  type Schema,
  type Size,
} from './game.ts'
import type { Input, Pointer } from './input.ts'
import { Kernel, type Runner, systemRunner } from './kernel.ts'
import type { Term } from './queries.ts'
import { shown } from './wording.ts'

declare function structuredClone<Data>(data: Data): Data

/** The seconds in a tick. */
export const DT = 1 / 60

export interface WorldOptions {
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
  readonly #steps: { runner: Runner; run: () => void }[] = []
  readonly #generator: RandomGenerator
  #size: Size

  constructor(game: Game<S>, { seed = 0, size = game.size }: WorldOptions = {}) {
    if (!Number.isSafeInteger(seed)) throw new Error(`The seed must be a whole number, but is ${shown(seed)}.`)
    const systems = checkedSystems((game as Game).systems)
    systems.forEach((system, index) => {
      if (typeof system !== 'function') return
      this.#steps.push({
        runner: systemRunner('step', system.name, index),
        run: () => runStepSystem(system, this as World),
      })
    })
    this.#kernel = new Kernel(this, game as Game, systems, this.#steps.length + 1)
    this.#size = checkedSize(size)
    this.state = structuredClone(game.state ?? {})

    // A jump keeps neighbouring seeds from starting with nearly the same numbers.
    const generator = xoroshiro128plus(seed)
    generator.jump()
    this.#generator = generator

    this.#kernel.run({ phase: 'setup', name: 'setup' }, () => game.setup?.(this))
    this.#kernel.checks.checkChanges()
  }

  /** How many steps have finished. */
  get tick(): number {
    return this.#kernel.tick
  }

  /** The stage's width and height. */
  get size(): Size {
    return this.#size
  }

  /** Where the pointer is on the stage. */
  get pointer(): Pointer {
    return this.#kernel.controls.pointer
  }

  /** Takes one tick's input and runs each step system once, in order. */
  step(input: Input<S> = {}): void {
    const kernel = this.#kernel
    if (kernel.running) throw new Error('world.step() cannot be called from a system or from setup.')
    const size = input.size ? checkedSize(input.size) : this.#size
    kernel.controls.accept(input)
    this.#size = size
    kernel.phase = (this.state as { phase?: unknown }).phase
    kernel.storage.ids.release(kernel.tick)

    this.#steps.forEach(({ runner, run }, index) => {
      kernel.events.beginTurn(kernel.tick, index)
      kernel.run(runner, run)
    })
    kernel.events.beginTurn(++kernel.tick, -1)
    kernel.checks.checkChanges()
  }

  /** Makes an entity from components. */
  spawn(...parts: Part[]): Entity {
    return this.#changing('spawn').storage.spawn(parts)
  }

  /**
   * Removes an entity, if it is alive. It leaves queries at once. Its columns stay readable and its id unused while
   * events can name it; if it is despawned during a step, `has` also answers as before for that long.
   */
  despawn(entity: Entity): void {
    const { storage, tick, running } = this.#changing('despawn')
    if (storage.ids.alive(entity)) storage.ids.retire(entity, tick, running?.phase === 'step')
  }

  /** Despawns every entity that meets the terms, such as all of a level's. With no terms, that is all of them. */
  despawnAll(...terms: Term[]): void {
    for (const entity of this.query(...terms)) this.despawn(entity)
  }

  /** Whether an entity has been spawned and not despawned. `undefined`, as in a wall's `Hit`, is not alive. */
  alive(entity: Entity | undefined): boolean {
    return entity !== undefined && this.#kernel.storage.ids.alive(entity)
  }

  /** Gives an entity components. One that it already has is replaced whole. */
  add(entity: Entity, ...parts: Part[]): void {
    this.#changing('add').storage.add(entity, parts)
  }

  /** Takes components from an entity, if it has them. */
  remove(entity: Entity, ...components: AnyComponent[]): void {
    this.#changing('remove').storage.remove(entity, components)
  }

  /** Whether an entity has a component. `undefined`, as in a wall's `Hit`, has none. */
  has(entity: Entity | undefined, component: AnyComponent): boolean {
    const { storage } = this.#kernel
    const { members } = storage.table(component)
    return entity !== undefined && (members.has(entity) || storage.ids.departedWith(entity, component))
  }

  /** A component's columns, to read and write by entity. Take it afresh in each run of a system. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    const { running, storage } = this.#kernel
    const table = storage.table(component)
    table.lent = true
    if (running?.phase !== 'draw') table.writers.add(running?.name ?? 'code outside the step')
    return this.#kernel.store(component)
  }

  /** Lets any one system spawn this many entities after it has taken a store. The default allows at least 4,096. */
  reserve(count: number): void {
    this.#changing('reserve').storage.reserve(count)
  }

  /** The entities that meet every term, in ascending order. Later spawns and despawns do not change the array. */
  query(...terms: Term[]): readonly Entity[] {
    return this.#kernel.queries.find(terms)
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
    storage.ids.holdNamedIn(data, tick)
  }

  /** Whether an action is down in this tick. */
  held(action: Action<S>): boolean {
    return this.#kernel.controls.held(action)
  }

  /** Whether an action was pressed in this tick. Each press is seen by exactly one tick. */
  pressed(action: Action<S>): boolean {
    return this.#kernel.controls.pressed(action)
  }

  /** An axis in this tick, from -1 to 1. */
  axis(name: Axis<S>): number {
    return this.#kernel.controls.axis(name)
  }

  /** The next seeded random number, from 0 up to but not including 1. */
  random(): number {
    this.#changing('random')
    return uniformFloat64(this.#generator)
  }

  /** Frames come at the display's rate, so a change made while drawing would differ from run to run. */
  #changing(method: string): Kernel {
    if (this.#kernel.running?.phase === 'draw') throw new Error(`A draw system cannot call world.${method}().`)
    return this.#kernel
  }
}
