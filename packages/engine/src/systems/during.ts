import { type DrawSystem, isDrawSystem } from '../drawing/draw.ts'
import { type AnySystem, asSystem, named, runStepSystem, type Schema, type System } from '../world/game.ts'
import { kernelOf } from '../world/kernel.ts'
import { shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'

type Phase<S extends Schema> = NonNullable<S['state']> extends { phase: infer Name } ? Name : string

/**
 * Makes systems run only while `state.phase` is one of these. A step keeps the phase that it began with, so the press
 * that starts a game is not also its first shot.
 */
export function during<S extends Schema = Schema>(
  phases: NoInfer<Phase<S> | readonly Phase<S>[]>,
  ...systems: NoInfer<AnySystem<S>>[]
): System<S> {
  const names: unknown[] = [phases].flat()
  if (names.some((name) => typeof name !== 'string')) {
    throw new Error(`during takes a phase or a list of them first, but got ${shown(phases)}.`)
  }
  const isOn = (world: World): boolean => {
    const { running, phase } = kernelOf(world)
    const now = running?.phase === 'step' ? phase : (world.state as { phase?: unknown }).phase
    if (typeof now !== 'string') throw new Error(`during() needs state.phase to be a string, but it is ${shown(now)}.`)
    return names.includes(now)
  }

  const group = systems.flat() as AnySystem[]
  const guarded = group.map((system): AnySystem => {
    if (typeof system === 'function') return named(system.name, (world) => isOn(world) && runStepSystem(system, world))
    if (system?.kind !== 'contact') return system && isDrawSystem(system) ? drawnWhile(isOn, system) : system
    if (group.some(({ name }) => name === 'movement')) return system
    throw new Error(`${system.name}() runs whenever movement() does, so it can be in during() only along with it.`)
  })
  return asSystem(guarded)
}

function drawnWhile(isOn: (world: World) => boolean, system: DrawSystem): DrawSystem {
  return {
    ...system,
    run: (world, list, picture) => isOn(world) && system.run(world, list, picture),
    prepare: (picture) => isOn(picture.world) && system.prepare?.(picture),
    listen: (world) => isOn(world) && system.listen?.(world),
  }
}
