// A shape that is not convex is met piece by piece. Its own hull is only the box that holds it.
import { Box, boundsOfPoints, lengthOf, type Point } from './box.ts'
import { boxHull } from './hull.ts'
import { addHulls, copyOfPair, type Hull, measure, overlaps, type Pair, type Pieces } from './pair.ts'
import { SEARCH_MARGIN } from './tolerances.ts'

/** The search for the nearest piece starts this far out, in pixels, and goes this many times as far at each try. */
const FIRST_REACH = 4
const GROWTH = 4

/** `points` are all the corners of its pieces. */
export function compoundOf(points: readonly Point[], surface: Pieces, interior?: Pieces): Hull {
  let reach = 0
  for (const { x, y } of points) reach = Math.max(reach, lengthOf({ x, y }))
  return Object.assign(boxHull(boundsOfPoints(points)), { points, reach, compound: { surface, interior } })
}

export function hasCompound({ hull, ownHull }: Pair): boolean {
  return (hull?.compound ?? ownHull?.compound) !== undefined
}

/** The convex pieces that together fill a hull. */
export function fillOf({ compound }: Hull): Pieces | undefined {
  return compound?.interior ?? compound?.surface
}

/** The pieces of `fillOf`, as a list. A convex hull is its own one piece. */
export function convexPiecesOf(hull: Hull): Hull[] {
  const fill = fillOf(hull)
  return fill ? Array.from({ length: fill.count }, (_, index) => fill.at(index)) : [hull]
}

/** A pair for each two pieces that may come within a margin of each other, as the point moves by its velocity. */
export function piecePairs(pair: Pair, margin = 0): Pair[] {
  const own = pair.ownHull && fillOf(pair.ownHull)
  const halves = own?.search(regionOf(pair, margin, -1)).map((at) => withPieces(pair, own.at(at), undefined)) ?? [pair]
  const other = pair.hull && fillOf(pair.hull)
  if (!other) return halves
  return halves.flatMap((half) =>
    other.search(regionOf(half, margin, 1)).map((at) => withPieces(half, undefined, other.at(at))),
  )
}

/** As `overlaps`, for any shapes. */
export function anyOverlap(pair: Pair): boolean {
  return hasCompound(pair) ? piecePairs(atRest(pair)).some(overlaps) : overlaps(pair)
}

/** The measured pair of the two pieces that are nearest to each other, or deepest in each other. */
export function nearestPieces(pair: Pair): Pair {
  if (!hasCompound(pair)) {
    measure(pair)
    return pair
  }
  for (let reach = FIRST_REACH; ; reach *= GROWTH) {
    const [nearest] = measuredPieces(pair, reach)
    if (nearest || !Number.isFinite(reach)) return nearest ?? pair
  }
}

/** The pairs of pieces that are within a margin of each other, nearest first. */
export function measuredPieces(pair: Pair, margin: number): Pair[] {
  const pairs = piecePairs(atRest(pair), margin)
  for (const each of pairs) measure(each)
  return pairs.filter(({ gap }) => gap <= margin).sort((a, b) => a.gap - b.gap)
}

function atRest(pair: Pair): Pair {
  pair.vx = pair.vy = 0
  return pair
}

/** Where the first shape goes, as measured from the second's `Position`. With a sign of -1, the other way round. */
function regionOf(pair: Pair, margin: number, sign: number): Box {
  const [mover, fixed] = sign > 0 ? [pair.ownHull, pair.hull] : [pair.hull, pair.ownHull]
  const reachX = (pair.right - pair.left) / 2 + pair.radius + margin + SEARCH_MARGIN
  const reachY = (pair.bottom - pair.top) / 2 + pair.radius + margin + SEARCH_MARGIN
  const x = sign * (pair.x - (pair.left + pair.right) / 2) + (fixed?.centre.x ?? 0) - (mover?.centre.x ?? 0)
  const y = sign * (pair.y - (pair.top + pair.bottom) / 2) + (fixed?.centre.y ?? 0) - (mover?.centre.y ?? 0)
  const region = mover ? new Box().copy(mover.bounds) : new Box()
  return region.grow(reachX, reachY).sweep(x, y, sign * pair.vx, sign * pair.vy)
}

/** A copy of a pair, with a piece in place of either whole. */
function withPieces(pair: Pair, own: Hull | undefined, other: Hull | undefined): Pair {
  const copy = copyOfPair(pair)
  const whole = (own ? pair.ownHull : pair.hull) as Hull
  const sign = own ? 1 : -1
  copy.sweep(sign * whole.centre.x, sign * whole.centre.y, 0, 0)
  addHulls(own, other, copy)
  return copy
}
