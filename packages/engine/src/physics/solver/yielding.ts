import type { Bodies } from '../state/bodies.ts'
import { pairHash, yieldDepth } from '../state/mover-geometry.ts'
import type { Constraints } from './constraints.ts'
import type { Islands } from './islands.ts'

/** The most that a normal is turned, in radians. */
const MOST_TILT = 0.15

/**
 * Lets a jam give way where it is forced together. Balls here cannot roll, so friction would lock them into an arch, and
 * a row that is exactly straight would never buckle. As an overlap nears its yield depth, its contact therefore loses its
 * friction, and if a kinematic body is pushing, its normal turns a little.
 */
export function letYield(constraints: Constraints, { of, touchesKinematic }: Islands, bodies: Bodies): void {
  const { pairCount, slots, slotA, slotB, gap, normalX, normalY, friction } = constraints
  for (let at = 0; at < pairCount; at++) {
    const isForced = touchesKinematic[of[slotA[at]]] === 1
    if (gap[at] >= 0 || !(isForced || friction[at] > 0)) continue
    const a = slots.entity[slotA[at]]
    const b = slots.entity[slotB[at]]
    // Flat sides do neither.
    if (bodies.shapes.isRound[a] + bodies.shapes.isRound[b] === 0) continue
    const strain = Math.min((-4 * gap[at]) / yieldDepth(bodies, a, b) - 1, 1)
    if (strain <= 0) continue
    friction[at] *= 1 - strain
    if (!isForced) continue
    const tilt = (pairHash(a, b) < 0 ? MOST_TILT : -MOST_TILT) * strain
    const x = normalX[at]
    const length = Math.sqrt(1 + tilt * tilt)
    normalX[at] = (x - tilt * normalY[at]) / length
    normalY[at] = (normalY[at] + tilt * x) / length
  }
}
