import type { Point } from './box.ts'
import type { Pair } from './pair.ts'
import { LEAST_CLOSING_SPEED, TOUCH } from './tolerances.ts'

/** Sweeps the pair's point against a disc of the pair's radius: a ball, or one rounded corner. */
export function sweepDisc(pair: Pair, centre: Point): boolean {
  const { vx, vy, radius } = pair
  const dx = pair.x - centre.x
  const dy = pair.y - centre.y

  // Solves |d + v·t| = radius in a form that subtracts no nearly equal numbers.
  const closing = -(dx * vx + dy * vy)
  const speedSquared = vx * vx + vy * vy
  const aside = dx * vy - dy * vx
  const skin = radius - TOUCH
  if (closing <= LEAST_CLOSING_SPEED * radius || aside * aside >= speedSquared * skin * skin) return false
  const root = Math.sqrt(speedSquared * radius * radius - aside * aside)
  pair.time = Math.max(dx * dx + dy * dy - radius * radius, 0) / (closing + root)
  return true
}
