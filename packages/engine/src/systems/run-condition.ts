import { type DrawSystem, isDrawSystem } from '../drawing/draw-system.ts'
import { flattened, type ListedSystem, named, runStepSystem, stepSystemsIn } from '../world/system-list.ts'
import type { World } from '../world/world.ts'

/** When some systems run. */
interface RunCondition {
  /** Of the call that sets it. */
  readonly name: string
  /** For a step, and for a frame. */
  readonly isOn: (world: World) => boolean
  readonly isShown: (world: World) => boolean
  /** The phases that it allows, if it goes by those. */
  readonly phases?: readonly string[]
}

/** The same systems, with their groups spread out, each running only while a condition holds. */
export function withRunCondition(systems: readonly ListedSystem[], condition: RunCondition): ListedSystem[] {
  const { name, isOn } = condition
  const parts = flattened(systems)
  return parts.map((system) => {
    if (typeof system === 'function') {
      const phases = condition.phases?.filter((phase) => system.phases?.includes(phase) ?? true) ?? system.phases
      const areAllOn = (world: World): boolean => isOn(world) && (system.isOn?.(world as never) ?? true)
      const traits = { ...system, phases, isOn: areAllOn }
      return named(system.name, (world: World) => isOn(world) && runStepSystem(system, world), traits)
    }
    if (system?.kind !== 'contact') return system && isDrawSystem(system) ? drawnWhile(condition, system) : system
    if (stepSystemsIn(parts).some(({ runsContacts }) => runsContacts)) return system
    throw new Error(`${system.name}() runs whenever movement() does, so it can be in ${name}() only along with it.`)
  })
}

function drawnWhile({ isOn, isShown }: RunCondition, system: DrawSystem): DrawSystem {
  // Effects are started only while it holds, but play to their end.
  if (system.listen) return { ...system, listen: (world) => isOn(world) && system.listen?.(world) }
  return {
    ...system,
    run: (world, picture) => isShown(world) && system.run(world, picture),
    prepare: (picture) => isShown(picture.world) && system.prepare?.(picture),
  }
}
