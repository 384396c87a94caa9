import { component } from '../world/component.ts'
import { named } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

/** The time that an entity has left. */
export const Lifetime = component('Lifetime', { seconds: 1 })

/** Sixty sixtieths do not add up to exactly one, and the difference must not buy another tick. */
const ROUNDING = 1e-7

/** Counts each `Lifetime` down, and despawns its entity at zero. */
export function lifetime(...none: []): System {
  checkNoOptions('lifetime', none)
  const run = (world: World): void => {
    const { seconds } = world.store(Lifetime)
    for (const e of world.query(Lifetime)) {
      seconds[e] -= world.dt
      if (seconds[e] < ROUNDING) world.despawn(e)
    }
  }
  return named('lifetime', run, { serves: [Lifetime] })
}
