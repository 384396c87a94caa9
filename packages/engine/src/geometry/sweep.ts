import { clamp, Point } from './box.ts'
import { sweepDisc } from './disc.ts'
import type { Pair } from './pair.ts'
import { LEAST_CLOSING_SPEED, sideOverrun, TOUCH } from './tolerances.ts'

const corner = new Point()

/**
 * Whether a point that starts outside the box ever enters it; if so, `pair.time` says when. A path that only grazes
 * the box, slides along it or leads away from it does not enter.
 */
export function sweep(pair: Pair): boolean {
  const { anyHull } = pair
  if (anyHull) return anyHull.sweep(pair)
  if (pair.radius === 0) return sweepSharpBox(pair)
  return sweepTopOrBottom(pair) || sweepLeftOrRight(pair) || sweepCorner(pair)
}

/** Seconds until a gap closes; Infinity when it is not closing, so a body that is leaving is never reflected. */
function timeToClose(gap: number, closingSpeed: number): number {
  return closingSpeed > LEAST_CLOSING_SPEED ? Math.max(gap, 0) / closingSpeed : Number.POSITIVE_INFINITY
}

/** How far the point must go along one axis to be between `low` and `high`. Negative once it is past the near one. */
function gapAhead(at: number, speed: number, low: number, high: number): number {
  return speed > 0 ? low - at : at - high
}

function sweepTopOrBottom(pair: Pair): boolean {
  const gap = gapAhead(pair.y, pair.vy, pair.top, pair.bottom) - pair.radius
  pair.time = timeToClose(gap, Math.abs(pair.vy))
  if (gap < -TOUCH || pair.time === Number.POSITIVE_INFINITY || pair.left === pair.right) return false
  const x = pair.x + pair.vx * pair.time
  return Math.max(pair.left - x, x - pair.right) <= sideOverrun(pair.radius)
}

function sweepLeftOrRight(pair: Pair): boolean {
  const gap = gapAhead(pair.x, pair.vx, pair.left, pair.right) - pair.radius
  pair.time = timeToClose(gap, Math.abs(pair.vx))
  if (gap < -TOUCH || pair.time === Number.POSITIVE_INFINITY || pair.top === pair.bottom) return false
  const y = pair.y + pair.vy * pair.time
  return Math.max(pair.top - y, y - pair.bottom) <= sideOverrun(pair.radius)
}

/** Having missed the sides, the point can only hit the corner nearest to where it enters the shape's bounds. */
function sweepCorner(pair: Pair): boolean {
  const { x, y, vx, vy, left, top, right, bottom, radius } = pair
  const entry = Math.max(
    timeToReach(x, vx, left - radius, right + radius),
    timeToReach(y, vy, top - radius, bottom + radius),
  )
  if (entry === Number.POSITIVE_INFINITY) return false
  corner.x = clamp(x + vx * entry, left, right)
  corner.y = clamp(y + vy * entry, top, bottom)
  return sweepDisc(pair, corner)
}

/** The point is in the box while it is between the sides on both axes, by more than a touch. */
function sweepSharpBox(pair: Pair): boolean {
  // Each axis as if the point were going right or down: how far it is from the near side, and from the far one.
  const { x, y, vx, vy, left, top, right, bottom } = pair
  const nearX = vx > 0 ? left - x : x - right
  const nearY = vy > 0 ? top - y : y - bottom
  const farX = vx > 0 ? right - x : x - left
  const farY = vy > 0 ? bottom - y : y - top
  const speedX = Math.abs(vx) > LEAST_CLOSING_SPEED ? Math.abs(vx) : 0
  const speedY = Math.abs(vy) > LEAST_CLOSING_SPEED ? Math.abs(vy) : 0
  const toEnterX = Math.max(nearX + TOUCH, 0)
  const toEnterY = Math.max(nearY + TOUCH, 0)
  if (farX <= TOUCH || farY <= TOUCH || (speedX === 0 && toEnterX > 0) || (speedY === 0 && toEnterY > 0)) return false

  pair.time = Math.max(nearX > 0 ? nearX / speedX : 0, nearY > 0 ? nearY / speedY : 0)
  // It must enter on each axis before it leaves on the other. The times are compared without dividing.
  const isAlongAxis = speedX === 0 || speedY === 0
  return isAlongAxis || (toEnterX * speedY < (farY - TOUCH) * speedX && toEnterY * speedX < (farX - TOUCH) * speedY)
}

/** Seconds until a coordinate is between `low` and `high`. */
function timeToReach(at: number, speed: number, low: number, high: number): number {
  if (at < low) return timeToClose(low - at, speed)
  return at > high ? timeToClose(at - high, -speed) : 0
}
