import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import { Checks } from './checks.ts'
import type { Component, Fields, Store } from './component.ts'
import type { Entity } from './entity.ts'
import { Events } from './events.ts'
import { seededGenerator } from './generator.ts'
import type { Input } from './input.ts'
import { Memory } from './memory.ts'
import { addNewFields } from './new-state-fields.ts'
import { Players } from './players.ts'
import { Queries } from './queries.ts'
import { checkedSize, firstStateOf, type GameInfo, type Schema, type Size } from './schema.ts'
import { StateCheck } from './state-check.ts'
import { Storage } from './storage.ts'
import {
  checkedSystems,
  flattened,
  type ListedSystem,
  labelsOf,
  type Moment,
  runStepSystem,
  stepSystemsIn,
  type UpkeepSystem,
} from './system-list.ts'

/** A game, as far as the kernel looks into it. */
export interface Program extends GameInfo, Schema {
  readonly setup?: (world: never) => void
  readonly systems: readonly ListedSystem[]
}

/** Hears of each step. `afterStep` is not called for one that throws. */
export interface Watcher {
  beforeStep(input: Input): void
  afterStep(): void
}

/** The code that is running in a world. */
export interface Runner {
  readonly phase: 'setup' | 'step' | 'draw'
  /** As an error message names it. */
  readonly name: string
  readonly system?: ListedSystem
  /** Its system's place in the game's list. */
  readonly index?: number
}

/** The parts behind a `World`. The engine's own systems reach them through `kernelOf`; games never do. */
export class Kernel {
  readonly storage: Storage
  readonly queries: Queries
  readonly checks: Checks
  readonly stateCheck = new StateCheck()
  readonly events = new Events()
  readonly players = new Players(() => this.running?.phase === 'step')
  readonly memory = new Memory()
  readonly watchers = new Set<Watcher>()
  readonly state: object
  generator: RandomGenerator
  /** The game's, with its groups spread out, less the contact systems that are off. A new array means a change. */
  systems: readonly ListedSystem[] = []
  /** The labels of the step and contact systems that have been switched off. */
  off: readonly string[] = []
  /** Wraps each run of a system. The inspector uses it for timing. */
  around: ((runner: Runner, code: () => void) => void) | undefined
  tick = 0
  /** The game's `state.phase` as the step began. */
  phase: unknown
  /** These count the times that the world has been changed by something other than a step. */
  edits = 0
  restores = 0
  /** Whether a step threw, and so left the world part of the way through it. */
  halfStepped = false
  running: Runner | undefined
  /** Counts the beginnings and ends of runs. */
  runs = 0
  private steps: { readonly runner: Runner; readonly run: () => void }[] = []
  private upkeepers: readonly UpkeepSystem[] = []

  constructor(
    private readonly world: { despawn(entity: Entity): void },
    public game: Program,
    readonly seed: number,
    public size: Size,
  ) {
    this.storage = new Storage(world, (entity) => world.despawn(entity))
    this.queries = new Queries(this.storage)
    this.checks = new Checks(this.storage, this.queries)
    this.generator = seededGenerator(seed)
    this.state = firstStateOf(game)
    kernels.set(world, this)
    this.useGame(game)
  }

  /** Goes on with another version of the game. Any state that it has gained gets its first value. */
  useGame(game: Program): void {
    const steps = stepSystemsIn(checkedSystems(game.systems))
    this.players.useSchema(game)
    addNewFields(this.state, this.game.state ?? {}, game.state)
    this.game = game
    this.switchOff(this.off)
    this.events.useSystems(steps.map(({ name }) => name))
    for (const { attach } of steps) attach?.(this.world as never)
    this.edits++
  }

  /** Leaves these systems out, and all others in. A step system that is off keeps its turn, so events keep theirs. */
  switchOff(off: readonly string[]): void {
    const systems = flattened(this.game.systems)
    const isOn = labelsOf(systems).map((label) => !off.includes(label))
    this.off = off
    this.systems = systems.filter((system, index) => isOn[index] || typeof system === 'function')
    this.upkeepers = this.systems.filter(({ kind }) => kind === 'upkeep') as UpkeepSystem[]
    this.steps = systems.flatMap((system, index) => {
      if (typeof system !== 'function') return []
      return {
        runner: systemRunner('step', system, index),
        run: () => isOn[index] && runStepSystem(system, this.world),
      }
    })
  }

  step(input: Input): void {
    const { events, watchers } = this
    this.players.check(input)
    const size = input.size ? checkedSize(input.size) : this.size
    for (const watcher of watchers) watcher.beforeStep(input)
    this.halfStepped = true
    this.players.accept(input, (type, data) => events.emit(type, data))
    this.size = size
    this.storage.loans.end()
    this.storage.ids.release(this.tick, (entity) => this.memory.awaits(entity))
    this.upkeep('start')
    this.phase = (this.state as { phase?: unknown }).phase

    this.steps.forEach(({ runner, run }, index) => {
      events.beginTurn(index)
      this.run(runner, run)
      this.upkeep('system')
    })
    events.endStep()
    this.upkeep('end')
    for (const { component } of this.storage.tables.all) component.afterStep?.(this.world)
    this.tick++
    this.checks.checkChanges()
    this.stateCheck.afterStep(this.state)
    this.halfStepped = false
    for (const watcher of watchers) watcher.afterStep()
  }

  upkeep(moment: Moment): void {
    for (const { run } of this.upkeepers) run(this.world as never, moment)
  }

  setUp(): void {
    this.game.setup?.(this.world as never)
    this.upkeep('setup')
  }

  /** The state is refilled rather than replaced, since a page may be holding it. */
  refillState(state: object): void {
    for (const key of Object.keys(this.state)) Reflect.deleteProperty(this.state, key)
    Object.assign(this.state, state)
  }

  /** A component's columns, for engine code, which writes no bad values and so is not noted as a writer. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    if (this.running && this.running.phase !== 'draw') this.storage.pin()
    this.storage.table(component).makeRoom()
    return this.peek(component)
  }

  /** A component's columns, for its members only. They are not held in place, so take a column again after a spawn. */
  peek<F extends Fields>(component: Component<F>): Store<F> {
    return this.storage.table(component).store as Store<F>
  }

  /** A component's columns, for a game. */
  lend<F extends Fields>(component: Component<F>, isWritable: boolean): Store<F> {
    const { running, storage } = this
    const table = storage.table(component)
    storage.loans.lend(table, isWritable, !running || running.phase === 'setup')
    if (isWritable && running?.phase !== 'draw') table.writers.add(running?.name ?? 'code outside the step')
    return this.store(component)
  }

  /** Runs a game's code, and adds its name and the tick to any error. */
  run(runner: Runner, code: () => void): void {
    this.running = runner
    this.runs++
    try {
      if (this.around) this.around(runner, code)
      else code()
    } catch (cause) {
      const when = runner.phase === 'setup' ? '' : ` at tick ${this.tick}`
      throw new Error(`In ${runner.name}${when}: ${cause instanceof Error ? cause.message : cause}`, { cause })
    } finally {
      this.running = undefined
      this.runs++
      this.storage.unpin()
    }
  }
}

const kernels = new WeakMap<object, Kernel>()

export function isWorld(value: object): boolean {
  return kernels.has(value)
}

export function kernelOf(world: object): Kernel {
  const kernel = kernels.get(world)
  if (!kernel) throw new Error('Expected a World.')
  return kernel
}

export function systemRunner(phase: 'step' | 'draw', system: ListedSystem, index: number): Runner {
  return { phase, name: system.name ? `system "${system.name}"` : `systems[${index}]`, system, index }
}
