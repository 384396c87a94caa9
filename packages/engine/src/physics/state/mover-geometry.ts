import { Point } from '../../geometry/box.ts'
import { sweepDisc } from '../../geometry/disc.ts'
import { measure, type Pair } from '../../geometry/pair.ts'
import { sweep } from '../../geometry/sweep.ts'
import { LEAST_CLOSING_SPEED } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from './bodies.ts'
import { pairBodies } from './body-pairs.ts'
import type { ContactPoint, Manifold } from './manifold.ts'

const YIELD_DEPTH = 2
const CORNER_SLOP = 0.5
/** Two boxes are corner to corner if they are this nearly as far apart, in pixels, on each axis. */
const CORNER_TIE = 0.01
const LEAST_SLANT_SPEED = 1

const ORIGIN = new Point()
const place = new Point()

/** Finds the gap between two movers now, the normal from the second to the first, and the first one's place. */
export function measureMovers(bodies: Bodies, a: Entity, b: Entity, pair: Pair): void {
  if (!areRound(bodies, a, b)) {
    setUp(bodies, a, b, pair)
    measureSides(bodies, pair)
    return
  }
  const { x, y, vx, vy, clock, now, shapes } = bodies
  pair.x = x[a] + vx[a] * (now - clock[a])
  pair.y = y[a] + vy[a] * (now - clock[a])
  let dx = pair.x - (x[b] + vx[b] * (now - clock[b]))
  let dy = pair.y - (y[b] + vy[b] * (now - clock[b]))
  const isApart = dx !== 0 || dy !== 0
  if (!isApart) {
    // Discs on one spot have no normal, so their ids choose one, scattered enough to spread a heap every way.
    const scatter = pairHash(a, b)
    dx = (scatter >> 24) + 0.5
    dy = ((scatter << 8) >> 24) + 0.5
  }
  const length = Math.sqrt(dx * dx + dy * dy)
  pair.normalX = dx / length
  pair.normalY = dy / length
  pair.gap = (isApart ? length : 0) - shapes.radius[a] - shapes.radius[b]
}

/** Whether a mover that is up to `now` meets another on their courses. If so, the pair has the time and the normal. */
export function sweepMovers(bodies: Bodies, a: Entity, b: Entity, pair: Pair): boolean {
  const { x, y, vx, vy, clock, now, shapes } = bodies
  if (!areRound(bodies, a, b)) {
    setUp(bodies, a, b, pair)
    if (!sweep(pair)) return false
    pair.x += pair.vx * pair.time
    pair.y += pair.vy * pair.time
    measureSides(bodies, pair)
    // Two that overlap a little may be sliding along each other, or parting.
    return pair.vx * pair.normalX + pair.vy * pair.normalY < -LEAST_CLOSING_SPEED
  }
  pair.x = x[a] - (x[b] + vx[b] * (now - clock[b]))
  pair.y = y[a] - (y[b] + vy[b] * (now - clock[b]))
  pair.vx = vx[a] - vx[b]
  pair.vy = vy[a] - vy[b]
  pair.radius = shapes.radius[a] + shapes.radius[b]
  if (!sweepDisc(pair, ORIGIN)) return false
  pair.normalX = (pair.x + pair.vx * pair.time) / pair.radius
  pair.normalY = (pair.y + pair.vy * pair.time) / pair.radius
  return true
}

/** Offers another mover to a mover's manifold, as a surface that keeps to its course. */
export function offerMover(
  bodies: Bodies,
  mover: Entity,
  other: Entity,
  manifold: Manifold,
  skin = 0,
): ContactPoint | undefined {
  const { draft } = manifold
  pairBodies(bodies, mover, other, draft)
  draft.surfaceVx = bodies.vx[other]
  draft.surfaceVy = bodies.vy[other]
  return manifold.keepIfTouching(other, skin) ? draft : undefined
}

/**
 * Whether two boxes meet only at their corners, for some seconds from where their pair has them. Boxes in a stack sink a
 * little, so those that should be flush are not, and the ghost edges between them must not count.
 */
export function onlyCornersMeet(bodies: Bodies, a: Entity, b: Entity, pair: Pair, seconds: number): boolean {
  if (areRound(bodies, a, b) || pair.radius > 0 || pair.anyHull) return false
  const { x, y, vx, vy, left, top, right, bottom, normalX } = pair
  const slop = Math.min(CORNER_SLOP, leastHalfSize(bodies, a, b) / 4)
  const along = normalX === 0 ? vx : vy
  const closing = -(vx * normalX + vy * pair.normalY)
  const fromLow = normalX === 0 ? x - left : y - top
  const fromHigh = normalX === 0 ? right - x : bottom - y
  const inwards = fromLow < fromHigh ? along : -along
  // One that comes in at a slant, as up a slope of 45°, is not sliding past.
  const isAslant = closing > LEAST_SLANT_SPEED && inwards > closing / 2
  return !isAslant && Math.min(fromLow, fromHigh) + Math.max(inwards, 0) * seconds < slop
}

/** Half the width of the thinner of two movers. */
export function leastHalfSize({ shapes }: Bodies, a: Entity, b: Entity): number {
  return Math.min(shapes.innerRadius[a], shapes.innerRadius[b])
}

/** Beyond this overlap, two movers in a jam are being forced together harder than the solver can hold. */
export function yieldDepth(bodies: Bodies, a: Entity, b: Entity): number {
  return Math.min(YIELD_DEPTH, leastHalfSize(bodies, a, b) / 2)
}

/** A hash of two ids, to break a tie the same way in every run. */
export function pairHash(a: Entity, b: Entity): number {
  return Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b)
}

function areRound({ shapes }: Bodies, a: Entity, b: Entity): boolean {
  return shapes.isRound[a] + shapes.isRound[b] === 2
}

function setUp(bodies: Bodies, a: Entity, b: Entity, pair: Pair): void {
  pairBodies(bodies, a, b, pair)
  bodies.placeNow(a, place)
  pair.x = place.x
  pair.y = place.y
}

/** Equal boxes on a slope of 45° meet corner to corner. They count as side by side, or one would climb on to the other. */
function measureSides({ hasGravity, gravity }: Bodies, pair: Pair): void {
  measure(pair)
  if (!hasGravity || pair.radius > 0 || pair.anyHull) return
  const { x, y, left, top, right, bottom } = pair
  const pastX = Math.max(left - x, x - right)
  const pastY = Math.max(top - y, y - bottom)
  if (Math.abs(pastX - pastY) > CORNER_TIE || pastX < -YIELD_DEPTH) return
  const isAcross = Math.abs(gravity.y) >= Math.abs(gravity.x)
  pair.gap = isAcross ? pastX : pastY
  pair.normalX = isAcross ? Math.sign(2 * x - left - right) || 1 : 0
  pair.normalY = isAcross ? 0 : Math.sign(2 * y - top - bottom) || 1
}
