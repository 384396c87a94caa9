import { ticksIn } from '../world/duration.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import type { Schema } from '../world/schema.ts'
import {
  flattened,
  group,
  type ListedSystem,
  type Moment,
  type OtherSystem,
  runStepSystem,
  type StepSystem,
  type UpkeepSystem,
} from '../world/system-list.ts'
import { listed, shown } from '../world/wording.ts'
import type { System, World } from '../world/world.ts'
import { checkedPhase, type Phases, phaseNames } from './phases.ts'
import { withRunCondition } from './run-condition.ts'

/** Systems that run as the game comes into some phases, or goes out of them. */
interface Handler extends UpkeepSystem {
  readonly way: 'onEnter' | 'onLeave'
  readonly phases: readonly string[]
  readonly systems: readonly StepSystem[]
}

/** Handlers may change the phase again, but so many times in a row means that they go round and round. */
const MOST_CHANGES = 100
const NOT_ENTERED = -1

/**
 * The phase that was last entered, and the first tick in it. A game that has just been set up has entered none. One
 * that has only now gained a handler, by a reload or since it was saved, has no record, and is in its phase already.
 */
const recordOf = perWorld((world) => {
  const record: { phase?: string; since?: number } = {}
  kernelOf(world).memory.keep('phase', {
    save: ({ phase = '', since } = record) =>
      since === undefined ? [] : [since, ...phase.split('').map((unit) => unit.charCodeAt(0))],
    load([since, ...codes]) {
      record.since = since
      record.phase = since > NOT_ENTERED ? String.fromCharCode(...codes) : undefined
    },
  })
  return record
})

/**
 * Runs systems once each time that `state.phase` becomes one of these from some other, and after `setup` if it starts
 * as one. That is at the end of the step that changed it, so no step or frame of the phase comes before.
 */
export function onEnter<S extends Schema = Schema>(
  phases: NoInfer<Phases<S>>,
  ...systems: NoInfer<System<S>>[]
): System<S> {
  return handler('onEnter', phases, systems)
}

/** Runs systems once each time that `state.phase` stops being one of these, before any `onEnter`. */
export function onLeave<S extends Schema = Schema>(
  phases: NoInfer<Phases<S>>,
  ...systems: NoInfer<System<S>>[]
): System<S> {
  return handler('onLeave', phases, systems)
}

/** Makes systems run only once `state.phase` has stayed the same for some seconds. */
export function after<S extends Schema = Schema>(
  seconds: number,
  ...systems: NoInfer<System<S> | OtherSystem>[]
): System<S> {
  const ticks = ticksIn(seconds)
  const stray = flattened(systems).find((system) => (system as Handler)?.way)
  if (stray) throw new Error(`after cannot put off ${stray.name}. Start a sequence there, which can wait.`)
  const isOn = (world: World): boolean => {
    const { phase, since = world.tick } = recordOf(world)
    return phase !== undefined && world.tick - since >= ticks
  }
  const clock: UpkeepSystem = { kind: 'upkeep', name: 'after', run: followPhase }
  return group('after', [clock, ...withRunCondition(systems, { name: 'after', isOn, isShown: isOn })])
}

function handler(way: Handler['way'], given: unknown, list: readonly ListedSystem[]): System {
  const phases = phaseNames(way, given)
  const systems = flattened(list).map((system) => {
    if (typeof system === 'function' && !system.runsContacts) return system
    throw new Error(`${way} runs step systems once, so it cannot take ${system?.name ?? shown(system)}. Use during.`)
  })
  const entry: Handler = { kind: 'upkeep', name: `${way}(${listed(phases)})`, run: followPhase, way, phases, systems }
  return group(way, [entry])
}

/** Every handler calls this, and the first does the work of all. */
function followPhase(world: World, moment: Moment): void {
  if (moment === 'system') return
  const kernel = kernelOf(world)
  const record = recordOf(world)
  if (moment === 'setup') return void Object.assign(record, { phase: undefined, since: NOT_ENTERED })

  for (let changes = 0; ; changes++) {
    const phase = checkedPhase('Each of onEnter, onLeave and after', (world.state as { phase?: unknown }).phase)
    const from = record.since === undefined ? phase : record.phase
    if (phase === record.phase) return
    if (changes === MOST_CHANGES) throw new Error(`onEnter and onLeave never stop changing the phase to "${phase}".`)
    Object.assign(record, { phase, since: world.tick + Number(moment === 'end') })
    for (const [{ name }, system] of [...due(kernel, 'onLeave', from, phase), ...due(kernel, 'onEnter', phase, from)]) {
      // A handler has restarted the game.
      if (record.phase !== phase) break
      kernel.run({ phase: 'step', name, system }, () => runStepSystem(system, world))
      kernel.upkeep('system')
    }
  }
}

/** The systems of the handlers whose phases hold one phase and not another. */
function due(kernel: Kernel, way: Handler['way'], inside?: string, outside?: string): [Handler, StepSystem][] {
  const holds = ({ phases }: Handler, phase?: string): boolean => phases.includes(phase as string)
  return (kernel.systems as readonly Handler[])
    .filter((entry) => entry.way === way && holds(entry, inside) && !holds(entry, outside))
    .flatMap((entry) => entry.systems.map((system): [Handler, StepSystem] => [entry, system]))
}
