import type { Point } from '../geometry/box.ts'
import { LEAST_CLOSING_SPEED } from '../geometry/tolerances.ts'
import type { Touch, Touches } from './touches.ts'

/** Below this sine of the angle between them, two surfaces are parallel. */
const PARALLEL = 1e-9

/**
 * Finds the velocity nearest to `wanted` that leads into none of the blocking obstacles. False if there is none, which
 * means that they are closing in. Each obstacle allows a half-plane, so the answer is on one edge or where two cross.
 */
export function nearestAllowed(touches: Touches, wanted: Point, result: Point): boolean {
  const { list, count } = touches
  result.x = wanted.x
  result.y = wanted.y
  if (isAllowed(touches, result)) return true

  for (let index = 0; index < count; index++) {
    if (list[index].blocks && slideAlong(list[index], wanted, result) && isAllowed(touches, result)) return true
  }
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; second < count; second++) {
      if (wedgeBetween(list[first], list[second], wanted, result) && isAllowed(touches, result)) return true
    }
  }
  // Rounding can hide the tip of a very narrow wedge. Between fixed solids, that tip is standing still.
  result.x = result.y = 0
  return isAllowed(touches, result)
}

/** Takes from a velocity whatever leads into one obstacle. False if nothing does. */
export function slideAlong(touch: Touch, wanted: Point, result: Point): boolean {
  const closing = Math.max(closingSpeed(touch, wanted), 0)
  result.x = wanted.x + closing * touch.normalX
  result.y = wanted.y + closing * touch.normalY
  return closing > 0
}

/** Whether two blocking obstacles face each other squarely, leaving the mover no room to bounce between them. */
export function isSnug({ list, count }: Touches): boolean {
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; second < count; second++) {
      const a = list[first]
      const b = list[second]
      const opposed = a.normalX * b.normalX + a.normalY * b.normalY < 0
      if (a.blocks && b.blocks && opposed && Math.abs(sineBetween(a, b)) < PARALLEL) return true
    }
  }
  return false
}

export function closingSpeed(touch: Touch, velocity: Point): number {
  return (touch.obstacleVx - velocity.x) * touch.normalX + (touch.obstacleVy - velocity.y) * touch.normalY
}

function isAllowed({ list, count }: Touches, velocity: Point): boolean {
  const rounding = LEAST_CLOSING_SPEED + 4 * Number.EPSILON * (Math.abs(velocity.x) + Math.abs(velocity.y))
  for (let index = 0; index < count; index++) {
    if (list[index].blocks && closingSpeed(list[index], velocity) > rounding) return false
  }
  return true
}

/** The velocity that slides along both obstacles. False unless both must push, and not pull, to bring it about. */
function wedgeBetween(a: Touch, b: Touch, wanted: Point, result: Point): boolean {
  const sine = sineBetween(a, b)
  if (!a.blocks || !b.blocks || Math.abs(sine) < PARALLEL) return false
  result.x = (a.push * b.normalY - b.push * a.normalY) / sine + 0
  result.y = (b.push * a.normalX - a.push * b.normalX) / sine + 0
  const changeX = result.x - wanted.x
  const changeY = result.y - wanted.y
  const fromA = (changeX * b.normalY - changeY * b.normalX) / sine
  const fromB = (changeY * a.normalX - changeX * a.normalY) / sine
  return fromA >= -LEAST_CLOSING_SPEED && fromB >= -LEAST_CLOSING_SPEED
}

function sineBetween(a: Touch, b: Touch): number {
  return a.normalX * b.normalY - a.normalY * b.normalX
}
