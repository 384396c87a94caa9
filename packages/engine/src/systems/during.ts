import { kernelOf } from '../world/kernel.ts'
import type { Schema } from '../world/schema.ts'
import { group, type OtherSystem } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { checkedPhase, type Phases, phaseNames } from './phases.ts'
import { withRunCondition } from './run-condition.ts'

/**
 * Makes systems run only while `state.phase` is one of these. A step keeps the phase that it began with, so the press
 * that starts a game is not also its first shot.
 */
export function during<S extends Schema = Schema>(
  phases: NoInfer<Phases<S>>,
  ...systems: NoInfer<System<S> | OtherSystem>[]
): System<S> {
  const names = phaseNames('during', phases)
  const isIn = (phase: unknown): boolean => names.includes(checkedPhase('during()', phase))
  const isOn = (world: World): boolean => isIn(kernelOf(world).phase)
  const isShown = (world: World): boolean => isIn((world.state as { phase?: unknown }).phase)
  return group('during', withRunCondition(systems, { name: 'during', isOn, isShown, phases: names }))
}
