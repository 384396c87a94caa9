import { Box, Point } from './box.ts'
import { sideOverrun, TOUCH } from './tolerances.ts'

/** The part of a hull that is furthest in some direction: its middle, and half its length, which is 0 for a corner. */
export class Support extends Point {
  half = 0
}

/** A convex polygon, which may be as thin as a line or a point. It brings the code for any pair that it is part of. */
export interface Hull {
  /** What it was made from. */
  readonly points: readonly Point[]
  /** Halfway between its top corner and its bottom one, as measured from `Position`. */
  readonly centre: Point
  /** Clockwise from the top, as measured from `centre`. */
  readonly corners: readonly Point[]
  /** Half of each edge, by angle: those that lead down from the top, and then, reversed, those that lead back. */
  readonly halfEdges: readonly [down: readonly Point[], up: readonly Point[]]
  /** As measured from `Position`. */
  readonly bounds: Box
  support(x: number, y: number, support: Support): void
  measure(pair: Pair): void
  sweep(pair: Pair): boolean
}

/**
 * Two shapes, reduced to a point and their Minkowski sum: the first shape shrinks to its centre, and the second grows
 * by as much. For circles, rects and walls that is a rounded box, so one sweep serves them all.
 *
 *      .-"""""""-.
 *     |  +-----+  |   <--- o  (x, y), moving at (vx, vy) relative to the box
 *     |  +-----+  |
 *      `-._____.-'
 *
 * Arguments and results pass through its fields, because V8 would put every fractional argument on the heap.
 */
export class Pair extends Box {
  /** How far the shape reaches beyond the box all round: a rect has no radius, and a circle has no box. */
  radius = 0
  /** The hulls of the first shape and the second, where they have edges. With either, the sum is a polygon. */
  ownHull: Hull | undefined
  hull: Hull | undefined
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

  get anyHull(): Hull | undefined {
    return this.hull ?? this.ownHull
  }
}

/** Finds the gap between the two shapes, and its direction. */
export function measure(pair: Pair): void {
  const { anyHull } = pair
  if (anyHull) anyHull.measure(pair)
  else measureBox(pair)
}

function measureBox(pair: Pair): void {
  const { x, y, left, top, right, bottom, radius } = pair
  const pastX = Math.max(left - x, x - right)
  const pastY = Math.max(top - y, y - bottom)
  const signX = left - x > x - right ? -1 : 1
  const signY = top - y >= y - bottom ? -1 : 1
  pair.onSharpCorner = radius === 0 && Math.abs(pastX) <= TOUCH && Math.abs(pastY) <= TOUCH

  const overrun = radius === 0 ? 0 : sideOverrun(radius)
  const overTopOrBottom = right > left && pastX <= overrun && pastY >= pastX
  const besideLeftOrRight = bottom > top && pastY <= overrun && pastX > pastY
  const squared = pastX * pastX + pastY * pastY
  if (overTopOrBottom || squared === 0) {
    pair.gap = pastY - radius
    pair.normalX = 0
    pair.normalY = signY
  } else if (besideLeftOrRight) {
    pair.gap = pastX - radius
    pair.normalX = signX
    pair.normalY = 0
  } else {
    const distance = Math.sqrt(squared)
    pair.gap = distance - radius
    pair.normalX = (signX * pastX) / distance + 0
    pair.normalY = (signY * pastY) / distance + 0
  }
}

/** Whether the two shapes overlap by more than a touch. */
export function overlaps(pair: Pair): boolean {
  const { x, y, left, top, right, bottom, radius } = pair
  if (!pair.anyHull && Math.max(left - x, x - right, top - y, y - bottom) >= radius) return false
  measure(pair)
  return pair.gap < -TOUCH
}
