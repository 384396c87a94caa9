import { Box, Point } from './box.ts'
import { LEAST_HALF_SIZE, sideOverrun, TOUCH } from './tolerances.ts'

/** The part of a hull that is furthest in some direction: its middle, and half its length, which is 0 for a corner. */
export class SupportPoint extends Point {
  half = 0
}

/** Convex pieces, by index, each measured from `Position`. */
export interface Pieces {
  readonly count: number
  at(index: number): Hull
  /** Those whose bounds may meet a box. */
  search(box: Box): number[]
}

/** A shape that is not convex. Movers meet only its sides, so there are no ghost edges between its pieces. */
export interface Compound {
  /** Clockwise, if it has an interior. */
  readonly surface: Pieces
  readonly interior: Pieces | undefined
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
  /** The furthest that it is from `Position`. */
  readonly reach: number
  readonly innerRadius: number
  readonly area: number
  /** If it is a side of a curve, the sine of the turn to the next. Otherwise 0. */
  readonly bend: number
  /** If it only stands for a shape that is not convex, that shape. */
  readonly compound: Compound | undefined
  support(x: number, y: number, support: SupportPoint): void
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

/** Adds the hulls of the first shape and the second to a pair's sum. */
export function addHulls(own: Hull | undefined, other: Hull | undefined, pair: Pair): void {
  const x = (other ? other.centre.x : 0) - (own ? own.centre.x : 0)
  const y = (other ? other.centre.y : 0) - (own ? own.centre.y : 0)
  pair.left += x
  pair.right += x
  pair.top += y
  pair.bottom += y
  if (own && own.corners.length > 1) pair.ownHull = own
  if (other && other.corners.length > 1) pair.hull = other
  // Bare lines must have two sides.
  const mostCorners = Math.max(pair.hull?.corners.length ?? 0, pair.ownHull?.corners.length ?? 0)
  if (mostCorners === 2 && pair.left === pair.right) pair.radius = Math.max(pair.radius, LEAST_HALF_SIZE)
}

/** A copy of a pair's shapes, place and velocity. */
export function copyOfPair(pair: Pair): Pair {
  const copy = new Pair().copy(pair)
  copy.radius = pair.radius
  copy.hull = pair.hull
  copy.ownHull = pair.ownHull
  copy.x = pair.x
  copy.y = pair.y
  copy.vx = pair.vx
  copy.vy = pair.vy
  return copy
}

/** How far the point must go along a unit direction to be past the whole sum. Infinite into a wall. */
export function reachAlong({ x, y, left, top, right, bottom, radius, hull, ownHull }: Pair, way: Point): number {
  const furthest = (of: Hull | undefined, sign: number): number =>
    of?.corners.reduce((most, corner) => Math.max(most, sign * (corner.x * way.x + corner.y * way.y)), 0) ?? 0
  const across = way.x === 0 ? 0 : way.x * ((way.x > 0 ? right : left) - x)
  const down = way.y === 0 ? 0 : way.y * ((way.y > 0 ? bottom : top) - y)
  return radius + furthest(hull, 1) + furthest(ownHull, -1) + (across + down)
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
