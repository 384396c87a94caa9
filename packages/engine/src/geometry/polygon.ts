import { clamp, Point } from './box.ts'
import { sweepDisc } from './disc.ts'
import type { Pair } from './pair.ts'
import { LEAST_CLOSING_SPEED, sideOverrun, TOUCH } from './tolerances.ts'

/** A side of a polygon, from the corner at (x, y). Its outward normal is (unitY, -unitX). */
class Side extends Point {
  unitX = 0
  unitY = 0
  length = 0
}

/** The sides of the last pair that was outlined, and spare ones after them. */
export const sides: Side[] = []
const halves: Point[] = []
const NO_EDGES: readonly Point[] = []

/**
 * Fills `sides` for a pair with a hull in it, and returns how many there are. The sides of a Minkowski sum are those of
 * its parts, in order of angle. The first shape counts turned half round, which swaps its edges down and up.
 */
export function outline(pair: Pair): number {
  const { hull, ownHull } = pair
  const downCount = mergeEdges(pair, 0, hull?.halfEdges[0], ownHull?.halfEdges[1])
  const count = mergeEdges(pair, downCount, hull?.halfEdges[1], ownHull?.halfEdges[0])
  let x = (pair.left + pair.right) / 2
  let y = (pair.top + pair.bottom) / 2
  for (let index = 0; index < downCount; index++) {
    x -= halves[index].x
    y -= halves[index].y
  }
  for (let index = 0; index < count; index++) {
    if (index === sides.length) sides.push(new Side())
    const side = sides[index]
    const dx = (index < downCount ? 2 : -2) * halves[index].x
    const dy = (index < downCount ? 2 : -2) * halves[index].y
    side.x = x
    side.y = y
    side.length = Math.sqrt(dx * dx + dy * dy)
    side.unitX = dx / side.length
    side.unitY = dy / side.length
    x += dx
    y += dy
  }
  return count
}

/** Puts the half edges of the pair's box and of two lists in `halves`, from an index on. Returns the index after them. */
function mergeEdges(pair: Pair, from: number, first = NO_EDGES, second = NO_EDGES): number {
  let end = from
  for (let source = -2; source < first.length + second.length; source++) {
    if (end === halves.length) halves.push(new Point())
    const half = halves[end]
    const edge = source < 0 ? undefined : source < first.length ? first[source] : second[source - first.length]
    half.x = edge ? edge.x : source === -2 ? (pair.right - pair.left) / 2 : 0
    half.y = edge ? edge.y : source === -1 ? (pair.bottom - pair.top) / 2 : 0
    if (half.x !== 0 || half.y !== 0) end = insertByAngle(from, end)
  }
  return end
}

/** Moves the half edge at `end` to its place, or adds it to one that is parallel. Returns the new end. */
function insertByAngle(from: number, end: number): number {
  const half = halves[end]
  // Each hull's edges come in order, so the place is near the end.
  let index = end
  while (index > from && halves[index - 1].x * half.y <= halves[index - 1].y * half.x) index--
  if (index < end && halves[index].x * half.y === halves[index].y * half.x) {
    halves[index].x += half.x
    halves[index].y += half.y
    return end
  }
  for (let later = end; later > index; later--) halves[later] = halves[later - 1]
  halves[index] = half
  return end + 1
}

/** The nearest part of a convex polygon is the side that the point is furthest outside, unless it is past that side's end. */
export function measurePolygon(pair: Pair): void {
  const { radius } = pair
  const count = outline(pair)
  let nearest = 0
  let outside = Number.NEGATIVE_INFINITY
  for (let index = 0; index < count; index++) {
    if (beyond(sides[index], pair) <= outside) continue
    outside = beyond(sides[index], pair)
    nearest = index
  }

  pair.onSharpCorner = false
  if (radius === 0 && Math.abs(outside) <= TOUCH) {
    pair.gap = outside
    faceGentlestSide(pair, count)
    return
  }
  const side = sides[nearest]
  const along = alongside(side, pair)
  if (outside >= -TOUCH && Math.max(-along, along - side.length) > sideOverrun(radius)) {
    measureFromOutline(pair, count)
    // A point in line with a thin polygon is outside none of its sides, however far away it is.
    if (pair.gap + radius > 2 * TOUCH) return
  }
  pair.gap = outside - radius
  pair.normalX = side.unitY + 0
  pair.normalY = 0 - side.unitX
}

/** Looks at every side, since rounding decides which of two that are nearly in line a point is further outside. */
function measureFromOutline(pair: Pair, count: number): void {
  let least = Number.POSITIVE_INFINITY
  for (let index = 0; index < count; index++) {
    const side = sides[index]
    const along = clamp(alongside(side, pair), 0, side.length)
    const dx = pair.x - side.x - along * side.unitX
    const dy = pair.y - side.y - along * side.unitY
    const distance = Math.sqrt(dx * dx + dy * dy)
    if (distance >= least) continue
    least = distance
    pair.normalX = dx / distance
    pair.normalY = dy / distance
  }
  pair.gap = least - pair.radius
}

/**
 * On a sharp corner, two sides touch. The one that is in the point's way least lets a box walk on to a flush ramp. If it
 * runs into both alike, the normal is between them, as it must be for a mirror image to agree.
 */
function faceGentlestSide(pair: Pair, count: number): void {
  let least = Number.POSITIVE_INFINITY
  for (let index = 0; index < count; index++) {
    const side = sides[index]
    if (beyond(side, pair) < -TOUCH) continue
    const closing = closingOn(side, pair)
    const isTie = closing > LEAST_CLOSING_SPEED && Math.abs(closing - least) <= LEAST_CLOSING_SPEED
    if (!isTie && closing >= least) continue
    const x = side.unitY + (isTie ? pair.normalX : 0)
    const y = (isTie ? pair.normalY : 0) - side.unitX
    const length = isTie ? Math.sqrt(x * x + y * y) : 1
    pair.normalX = x / length
    pair.normalY = y / length
    least = closing
  }
}

/** A side that a point is on, and whether it runs on before and after that point. */
interface Face {
  readonly normalX: number
  readonly normalY: number
  readonly before: boolean
  readonly after: boolean
}

/** The sides of a polygon without a radius that its point is on: two at a corner. */
export function facesOf(pair: Pair): Face[] {
  const touched = sides.slice(0, outline(pair)).filter((side) => beyond(side, pair) >= -TOUCH)
  return touched.map((side) => ({
    normalX: side.unitY + 0,
    normalY: 0 - side.unitX,
    before: alongside(side, pair) > 2 * TOUCH,
    after: alongside(side, pair) < side.length - 2 * TOUCH,
  }))
}

export function beyond(side: Side, { x, y }: Pair): number {
  return (x - side.x) * side.unitY - (y - side.y) * side.unitX
}

export function alongside(side: Side, { x, y }: Pair): number {
  return (x - side.x) * side.unitX + (y - side.y) * side.unitY
}

function closingOn(side: Side, { vx, vy }: Pair): number {
  return vy * side.unitX - vx * side.unitY
}

/** The point is in the polygon while it is behind every side, by more than a touch. */
function sweepSharp(pair: Pair, count: number): boolean {
  let entry = 0
  let exit = Number.POSITIVE_INFINITY
  pair.time = 0
  for (let index = 0; index < count; index++) {
    const gap = beyond(sides[index], pair)
    const closing = closingOn(sides[index], pair)
    if (closing > LEAST_CLOSING_SPEED) {
      entry = Math.max(entry, (gap + TOUCH) / closing)
      pair.time = Math.max(pair.time, gap / closing)
    } else if (gap >= -TOUCH) return false
    else if (closing < 0) exit = Math.min(exit, (gap + TOUCH) / closing)
  }
  return entry < exit
}

export function sweepPolygon(pair: Pair): boolean {
  const count = outline(pair)
  if (pair.radius === 0) return sweepSharp(pair, count)
  for (let index = 0; index < count; index++) if (sweepSide(pair, sides[index])) return true
  let earliest = Number.POSITIVE_INFINITY
  for (let index = 0; index < count; index++)
    if (sweepDisc(pair, sides[index])) earliest = Math.min(earliest, pair.time)
  pair.time = earliest
  return earliest < Number.POSITIVE_INFINITY
}

function sweepSide(pair: Pair, side: Side): boolean {
  const { x, y, vx, vy, radius } = pair
  const gap = beyond(side, pair) - radius
  const closing = closingOn(side, pair)
  if (gap < -TOUCH || closing <= LEAST_CLOSING_SPEED) return false
  pair.time = Math.max(gap, 0) / closing
  const along = (x + vx * pair.time - side.x) * side.unitX + (y + vy * pair.time - side.y) * side.unitY
  return Math.max(-along, along - side.length) <= sideOverrun(radius)
}
