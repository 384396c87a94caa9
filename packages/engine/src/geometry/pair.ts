import { Box, Point } from './box.ts'
import { measurePolygon } from './polygon.ts'
import { sideOverrun, TOUCH } from './tolerances.ts'

/**
 * Two shapes, reduced to a point and a rounded box: the first shape shrinks to its centre, and the second grows by
 * as much. One sweep then serves circles, rects and walls.
 *
 *      .-"""""""-.
 *     |  +-----+  |   <--- o  (x, y), moving at (vx, vy) relative to the box
 *     |  +-----+  |
 *      `-._____.-'
 *
 * Questions and answers pass through its fields, because V8 would put every fractional argument on the heap.
 */
export class Pair extends Box {
  /** How far the shape reaches beyond the box all round: a rect has no radius, and a circle has no box. */
  radius = 0
  /** Whether either shape is a segment. The box is then also dragged both ways along half of each segment. */
  slanted = false
  readonly slant = new Point()
  readonly ownSlant = new Point()
  x = 0
  y = 0
  vx = 0
  vy = 0
  /** From `sweep`: seconds until the point enters the box. */
  time = 0
  /** From `measure`: how far the point is from the box, negative when inside. */
  gap = 0
  /** From `measure`: the unit direction from the box to the point. */
  normalX = 0
  normalY = 0
  /** From `measure`: the point is on a corner that is not rounded, where no normal is the true one. */
  onSharpCorner = false

  /** A copy of the box, for code that runs rarely. */
  copy(): Pair {
    const { left, top, right, bottom, radius, slanted } = this
    const copy = Object.assign(new Pair(), { left, top, right, bottom, radius, slanted })
    Object.assign(copy.slant, this.slant)
    Object.assign(copy.ownSlant, this.ownSlant)
    return copy
  }
}

/** Finds the gap between the two shapes, and its direction. */
export function measure(pair: Pair): void {
  if (pair.slanted) measurePolygon(pair)
  else measureBox(pair)
}

function measureBox(pair: Pair): void {
  const { x, y, left, top, right, bottom, radius } = pair
  const pastX = Math.max(left - x, x - right)
  const pastY = Math.max(top - y, y - bottom)
  const signX = left - x > x - right ? -1 : 1
  const signY = top - y >= y - bottom ? -1 : 1
  pair.onSharpCorner = radius === 0 && Math.abs(pastX) <= TOUCH && Math.abs(pastY) <= TOUCH

  const overrun = sideOverrun(radius)
  const overTopOrBottom = right > left && pastX <= overrun && pastY >= pastX
  const besideLeftOrRight = bottom > top && pastY <= overrun && pastX > pastY
  const distance = Math.sqrt(pastX * pastX + pastY * pastY)
  if (overTopOrBottom || distance === 0) {
    pair.gap = pastY - radius
    pair.normalX = 0
    pair.normalY = signY
  } else if (besideLeftOrRight) {
    pair.gap = pastX - radius
    pair.normalX = signX
    pair.normalY = 0
  } else {
    pair.gap = distance - radius
    pair.normalX = (signX * pastX) / distance + 0
    pair.normalY = (signY * pastY) / distance + 0
  }
}

/** Whether the two shapes overlap by more than a touch. */
export function overlaps(pair: Pair): boolean {
  const { x, y, left, top, right, bottom, radius } = pair
  if (!pair.slanted && Math.max(left - x, x - right, top - y, y - bottom) >= radius) return false
  measure(pair)
  return pair.gap < -TOUCH
}
