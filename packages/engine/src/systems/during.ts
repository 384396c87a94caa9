import { type DrawSystem, isDrawSystem } from '../drawing/draw-system.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Schema } from '../world/schema.ts'
import {
  flattened,
  group,
  type ListedSystem,
  named,
  type OtherSystem,
  runStepSystem,
  stepSystemsIn,
} from '../world/system-list.ts'
import { shown } from '../world/wording.ts'
import type { System, World } from '../world/world.ts'

type Phase<S extends Schema> = NonNullable<S['state']> extends { phase: infer Name } ? Name : string

/**
 * Makes systems run only while `state.phase` is one of these. A step keeps the phase that it began with, so the press
 * that starts a game is not also its first shot.
 */
export function during<S extends Schema = Schema>(
  phases: NoInfer<Phase<S> | readonly Phase<S>[]>,
  ...systems: NoInfer<System<S> | OtherSystem>[]
): System<S> {
  const names = [phases].flat() as string[]
  if (names.some((name) => typeof name !== 'string')) {
    throw new Error(`during takes a phase or a list of them first, but got ${shown(phases)}.`)
  }
  const isIn = (phase: unknown): boolean => {
    if (typeof phase !== 'string')
      throw new Error(`during() needs state.phase to be a string, but it is ${shown(phase)}.`)
    return names.includes(phase)
  }
  const isOn = (world: World): boolean => isIn(kernelOf(world).phase)
  const isShown = (world: World): boolean => isIn((world.state as { phase?: unknown }).phase)

  const parts = flattened(systems)
  const guarded = parts.map((system): ListedSystem => {
    if (typeof system === 'function') {
      const phases = names.filter((name) => system.phases?.includes(name) ?? true)
      return named(system.name, (world: World) => isOn(world) && runStepSystem(system, world), { ...system, phases })
    }
    if (system?.kind !== 'contact') return system && isDrawSystem(system) ? drawnWhile(isOn, isShown, system) : system
    if (stepSystemsIn(parts).some(({ runsContacts }) => runsContacts)) return system
    throw new Error(`${system.name}() runs whenever movement() does, so it can be in during() only along with it.`)
  })
  return group('during', guarded)
}

type Test = (world: World) => boolean

function drawnWhile(isOn: Test, isShown: Test, system: DrawSystem): DrawSystem {
  // Effects are started only in their phase, but play to their end.
  if (system.listen) return { ...system, listen: (world) => isOn(world) && system.listen?.(world) }
  return {
    ...system,
    run: (world, picture) => isShown(world) && system.run(world, picture),
    prepare: (picture) => isShown(picture.world) && system.prepare?.(picture),
  }
}
