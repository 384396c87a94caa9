import { Point } from '../geometry/box.ts'
import { LEAST_CLOSING_SPEED } from '../geometry/tolerances.ts'
import type { Touch, Touches } from './touches.ts'

/** Below this sine of the angle between them, two surfaces are parallel. */
export const PARALLEL = 1e-9

type Facing = Pick<Touch, 'normalX' | 'normalY'>

/** A velocity that leads into none of the obstacles that block a mover, and the pushes that it took to make it so. */
export class Allowed extends Point {
  first: Touch | undefined
  second: Touch | undefined
  firstPush = 0
  secondPush = 0

  /**
   * Becomes the allowed velocity nearest to `wanted`. False if there is none, which means that the obstacles are
   * closing in. Each allows a half-plane, so the answer is on one edge or where two cross.
   */
  find(touches: Touches, wanted: Point): boolean {
    const { list, count } = touches
    this.first = this.second = undefined
    for (let index = 0; index < count; index++) {
      if (list[index].blocks && this.slideAlong(list[index], wanted) && allows(touches, this)) return true
    }
    if (!this.first) {
      this.x = wanted.x
      this.y = wanted.y
      return true
    }
    for (let a = 0; a < count; a++) {
      for (let b = a + 1; b < count; b++) if (this.wedge(list[a], list[b], wanted) && allows(touches, this)) return true
    }
    // Rounding can hide the tip of a very narrow wedge. Between fixed solids, that tip is standing still.
    this.first = this.second = undefined
    this.x = this.y = 0
    return allows(touches, this)
  }

  /** Becomes a velocity less whatever leads into one obstacle. False, and unchanged, if nothing does. */
  slideAlong(touch: Touch, wanted: Point): boolean {
    const closing = closingSpeed(touch, wanted)
    if (!(closing > 0)) return false
    this.x = wanted.x + closing * touch.normalX
    this.y = wanted.y + closing * touch.normalY
    this.first = touch
    this.firstPush = closing
    return true
  }

  /** Becomes the velocity that slides along both obstacles. False unless both must push, and not pull, for that. */
  private wedge(a: Touch, b: Touch, wanted: Point): boolean {
    const sine = sineBetween(a, b)
    if (!a.blocks || !b.blocks || Math.abs(sine) < PARALLEL) return false
    this.x = (a.push * b.normalY - b.push * a.normalY) / sine + 0
    this.y = (b.push * a.normalX - a.push * b.normalX) / sine + 0
    const changeX = this.x - wanted.x
    const changeY = this.y - wanted.y
    this.first = a
    this.second = b
    this.firstPush = (changeX * b.normalY - changeY * b.normalX) / sine
    this.secondPush = (changeY * a.normalX - changeX * a.normalY) / sine
    return this.firstPush >= -LEAST_CLOSING_SPEED && this.secondPush >= -LEAST_CLOSING_SPEED
  }
}

/** Whether two blocking obstacles face each other squarely, leaving the mover no room to bounce between them. */
export function isSnug({ list, count }: Touches): boolean {
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; second < count; second++) {
      const a = list[first]
      const b = list[second]
      if (a.blocks && b.blocks && Math.abs(sineBetween(a, b)) < PARALLEL && !isAlongside(a, b)) return true
    }
  }
  return false
}

/** Whether two obstacles face the same way. */
export function isAlongside(a: Facing, b: Facing): boolean {
  return Math.abs(sineBetween(a, b)) < PARALLEL && a.normalX * b.normalX + a.normalY * b.normalY > 0
}

export function closingSpeed(touch: Touch, velocity: Point): number {
  return (touch.obstacleVx - velocity.x) * touch.normalX + (touch.obstacleVy - velocity.y) * touch.normalY
}

function allows({ list, count }: Touches, velocity: Point): boolean {
  const rounding = LEAST_CLOSING_SPEED + 4 * Number.EPSILON * (Math.abs(velocity.x) + Math.abs(velocity.y))
  for (let index = 0; index < count; index++) {
    if (list[index].blocks && closingSpeed(list[index], velocity) > rounding) return false
  }
  return true
}

function sineBetween(a: Facing, b: Facing): number {
  return a.normalX * b.normalY - a.normalY * b.normalX
}
