import { Checks } from './checks.ts'
import type { Component, Fields, Store } from './component.ts'
import { Events } from './events.ts'
import type { AnySystem, Game } from './game.ts'
import { Controls } from './input.ts'
import { Queries } from './queries.ts'
import { Storage } from './storage.ts'

/** The code that is running in a world. */
export interface Runner {
  readonly phase: 'setup' | 'step' | 'draw'
  /** As an error message names it. */
  readonly name: string
}

/** The parts behind a `World`. The engine's own systems reach them through `kernelOf`; games never do. */
export class Kernel {
  readonly storage: Storage
  readonly queries: Queries
  readonly checks: Checks
  readonly events: Events
  readonly controls: Controls
  tick = 0
  /** The game's `state.phase` as the step began. */
  phase: unknown
  running: Runner | undefined

  constructor(
    world: object,
    game: Game,
    readonly systems: readonly AnySystem[],
    turnsPerStep: number,
  ) {
    this.storage = new Storage(world)
    this.queries = new Queries(this.storage)
    this.checks = new Checks(this.storage, this.queries)
    this.events = new Events(turnsPerStep)
    this.controls = new Controls(game)
    kernels.set(world, this)
  }

  /** A component's columns, for engine code, which writes no bad values and so is not noted as a writer. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    if (this.running && this.running.phase !== 'draw') this.storage.pin()
    this.storage.table(component).makeRoom()
    return this.peek(component)
  }

  /** A component's columns, for its members only. They are not held in place, so take a column again after a spawn. */
  peek<F extends Fields>(component: Component<F>): Store<F> {
    return this.storage.table(component).columns as Store<F>
  }

  /** Runs a game's code, and adds its name and the tick to any error. */
  run(runner: Runner, code: () => void): void {
    this.running = runner
    try {
      code()
    } catch (cause) {
      const when = runner.phase === 'setup' ? '' : ` at tick ${this.tick}`
      throw new Error(`In ${runner.name}${when}: ${cause instanceof Error ? cause.message : cause}`, { cause })
    } finally {
      this.running = undefined
      this.storage.unpin()
    }
  }
}

const kernels = new WeakMap<object, Kernel>()

export function kernelOf(world: object): Kernel {
  const kernel = kernels.get(world)
  if (!kernel) throw new Error('Expected a World.')
  return kernel
}

export function systemRunner(phase: 'step' | 'draw', name: string, index: number): Runner {
  return { phase, name: name ? `system "${name}"` : `systems[${index}]` }
}
