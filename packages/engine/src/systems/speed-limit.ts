import { Velocity } from '../components/motion.ts'
import { component } from '../world/component.ts'
import { named } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

/** The fastest that an entity may go, in pixels per second. */
export const SpeedLimit = component('SpeedLimit', { max: 1000 }, { needs: [Velocity], nonNegative: ['max'] })

/** Slows each entity that is over its `SpeedLimit`, and keeps its direction. */
export function speedLimit(...none: []): System {
  checkNoOptions('speedLimit', none)
  const run = (world: World): void => {
    const { x, y } = world.store(Velocity)
    const { max } = world.store(SpeedLimit)
    for (const e of world.query(SpeedLimit, Velocity)) {
      const speed = Math.sqrt(x[e] * x[e] + y[e] * y[e])
      if (speed <= max[e]) continue
      x[e] *= max[e] / speed
      y[e] *= max[e] / speed
    }
  }
  return named('speedLimit', run, { serves: [SpeedLimit] })
}
