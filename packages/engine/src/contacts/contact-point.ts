import { clamp, Point } from '../geometry/box.ts'
import type { Pair } from '../geometry/pair.ts'
import { TOUCH } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import type { ShapeSizes } from './shape-sizes.ts'

const NO_SLANT = new Point()

/** Where the first shape of a measured pair, which is centred on the pair's point, touches the second. */
export function contactPoint(pair: Pair, first: Entity, sizes: ShapeSizes, point: Point): Point {
  const radius = sizes.radius[first]
  point.x = pair.x - pair.normalX * radius
  point.y = pair.y - pair.normalY * radius
  if (pair.slanted || radius === 0) moveToEdge(pair, first, sizes, point)
  return point
}

/** A corner or an end touches at a point. A flat side touches along a stretch, so take the middle of that. */
function moveToEdge(pair: Pair, first: Entity, sizes: ShapeSizes, point: Point): void {
  const { normalX, normalY } = pair
  const halfWidth = sizes.halfWidth[first]
  const halfHeight = sizes.halfHeight[first]
  const own = pair.slanted ? pair.ownSlant : NO_SLANT
  const other = pair.slanted ? pair.slant : NO_SLANT
  point.x -= Math.sign(normalX) * halfWidth + leadingEnd(own, pair) * own.x
  point.y -= Math.sign(normalY) * halfHeight + leadingEnd(own, pair) * own.y

  // From here on, lengths are along the surface and from the first shape's centre.
  const ownHalf = (normalX === 0 ? halfWidth : 0) + (normalY === 0 ? halfHeight : 0) + flatHalf(own, pair)
  if (ownHalf === 0) return
  const fromX = normalY === 0 ? 0 : normalY * (pair.x - (normalX > 0 ? pair.right : pair.left))
  const toX = normalY === 0 ? 0 : normalY * (pair.x - (normalX < 0 ? pair.left : pair.right))
  const fromY = normalX === 0 ? 0 : normalX * ((normalY > 0 ? pair.bottom : pair.top) - pair.y)
  const toY = normalX === 0 ? 0 : normalX * ((normalY < 0 ? pair.top : pair.bottom) - pair.y)
  const ends = leadingEnd(own, pair) * along(own, pair) + leadingEnd(other, pair) * along(other, pair)
  const spare = flatHalf(own, pair) + flatHalf(other, pair) - ownHalf
  const low = Math.min(fromX + fromY, toX + toY) + ends - spare
  const high = Math.max(fromX + fromY, toX + toY) + ends + spare
  const middle = (clamp(low, -ownHalf, ownHalf) + clamp(high, -ownHalf, ownHalf)) / 2
  point.x -= middle * normalY
  point.y += middle * normalX
}

/** Which end of a slant is further along the normal; 0 if it lies flat. */
function leadingEnd(slant: Point, { normalX, normalY }: Pair): number {
  const rise = slant.x * normalX + slant.y * normalY
  return Math.abs(rise) < TOUCH ? 0 : Math.sign(rise)
}

function along(slant: Point, { normalX, normalY }: Pair): number {
  return slant.y * normalX - slant.x * normalY
}

function flatHalf(slant: Point, pair: Pair): number {
  return leadingEnd(slant, pair) === 0 ? Math.abs(along(slant, pair)) : 0
}
