import { Velocity } from '../components/motion.ts'
import { component } from '../world/component.ts'
import { named } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

/**
 * Slows an entity. `rate` acts like air, in proportion to speed: it then coasts its speed divided by `rate`. `brake`
 * acts like a cloth, taking that many pixels per second from the speed each second until it stops.
 */
export const Drag = component('Drag', { rate: 1, brake: 0 }, { needs: [Velocity], nonNegative: ['rate', 'brake'] })

/** Applies each `Drag`. List it before `movement`. */
export function drag(...none: []): System {
  checkNoOptions('drag', none)
  const run = (world: World): void => {
    const { x, y } = world.store(Velocity)
    const { rate, brake } = world.store(Drag)
    for (const e of world.query(Drag, Velocity)) {
      const speed = Math.sqrt(x[e] * x[e] + y[e] * y[e])
      const slowed = speed / (1 + rate[e] * world.dt) - brake[e] * world.dt
      x[e] = slowed <= 0 ? 0 : x[e] * (slowed / speed)
      y[e] = slowed <= 0 ? 0 : y[e] * (slowed / speed)
    }
  }
  return named('drag', run, { serves: [Drag] })
}
