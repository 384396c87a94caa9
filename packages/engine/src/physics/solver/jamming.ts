import type { Entity } from '../../world/entity.ts'
import { type Bodies, LEAST_RESTING_SPEED } from '../state/bodies.ts'
import type { Jams } from '../state/jams.ts'
import type { Constraints } from './constraints.ts'
import type { SolverHistory } from './history.ts'
import type { Motion } from './motion.ts'
import { FASTEST_SINKING, LINEAR_SLOP } from './resting.ts'

/** A contact that changes a velocity by less than this in a sub-step, in pixels per second, bears no load. */
const LEAST_LOAD = 0.01

/** Left alone, elastic movers that chatter keep their energy. Steered, they have none of their own to keep. */
export function jamSteered(jams: Jams, { velocity, isMover }: Bodies, { vx, vy }: SolverHistory): void {
  const steering = (e: Entity): number => Math.abs(velocity.x[e] - vx[e]) + Math.abs(velocity.y[e] - vy[e])
  for (const e of jams.chatter.last.entities) if (isMover[e] === 1 && steering(e) > FASTEST_SINKING) jams.add(e)
}

/** A jam lasts while its contacts bear a load, or its movers are still knocking about in it. */
export function jamLoaded(jams: Jams, constraints: Constraints, { vx, vy }: Motion): void {
  const { pairCount, slots, slotA, slotB, normalX, normalY, gap, normalImpulse, mass } = constraints
  for (let at = 0; at < pairCount; at++) {
    const a = slotA[at]
    const b = slotB[at]
    if (normalImpulse[at] < LEAST_LOAD * mass[at]) {
      const speed = Math.abs((vx[a] - vx[b]) * normalX[at] + (vy[a] - vy[b]) * normalY[at])
      const isKnocking = gap[at] < LINEAR_SLOP && speed > LEAST_RESTING_SPEED
      if (!(isKnocking && jams.has(slots.entity[a]) && jams.has(slots.entity[b]))) continue
    }
    jams.add(slots.entity[a])
    jams.add(slots.entity[b])
  }
}
