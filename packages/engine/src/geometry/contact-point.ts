import { clamp } from './box.ts'
import { type Hull, type Pair, SupportPoint } from './pair.ts'

/** Shapes by number, each the Minkowski sum of an upright box, a disc and perhaps a hull. */
interface Sizes {
  readonly halfWidth: Float64Array
  readonly halfHeight: Float64Array
  readonly radius: Float64Array
  readonly hulls: readonly (Hull | undefined)[]
  readonly anyHulls: boolean
}

const own = new SupportPoint()
const other = new SupportPoint()

/** Where the first shape of a measured pair, whose `Position` is the pair's point, touches the second. */
export function contactPoint(pair: Pair, first: number, sizes: Sizes, point: SupportPoint): SupportPoint {
  const radius = sizes.radius[first]
  point.x = pair.x - pair.normalX * radius
  point.y = pair.y - pair.normalY * radius
  point.half = 0
  if (radius === 0 || (sizes.anyHulls && sizes.hulls[first])) moveToEdge(pair, first, sizes, point)
  return point
}

/** A corner or an end touches at a point. A flat side touches along a stretch, so take the middle of that. */
function moveToEdge(pair: Pair, first: number, sizes: Sizes, point: SupportPoint): void {
  const { normalX, normalY } = pair
  const halfWidth = sizes.halfWidth[first]
  const halfHeight = sizes.halfHeight[first]
  // A pair with a wall leaves the hull out.
  const ownHull = pair.ownHull ?? sizes.hulls[first]
  findSupport(ownHull, pair, -1, own)
  findSupport(pair.hull, pair, 1, other)
  point.x -= Math.sign(normalX) * halfWidth - own.x - (ownHull?.centre.x ?? 0)
  point.y -= Math.sign(normalY) * halfHeight - own.y - (ownHull?.centre.y ?? 0)

  // From here on, lengths are along the surface and from the middle of the first shape's side.
  const ownHalf = (normalX === 0 ? halfWidth : 0) + (normalY === 0 ? halfHeight : 0) + own.half
  if (ownHalf === 0) return
  const fromX = normalY === 0 ? 0 : normalY * (pair.x - (normalX > 0 ? pair.right : pair.left))
  const toX = normalY === 0 ? 0 : normalY * (pair.x - (normalX < 0 ? pair.left : pair.right))
  const fromY = normalX === 0 ? 0 : normalX * ((normalY > 0 ? pair.bottom : pair.top) - pair.y)
  const toY = normalX === 0 ? 0 : normalX * ((normalY < 0 ? pair.top : pair.bottom) - pair.y)
  const ends = (other.y - own.y) * normalX - (other.x - own.x) * normalY
  const spare = own.half + other.half - ownHalf
  const low = Math.min(fromX + fromY, toX + toY) + ends - spare
  const high = Math.max(fromX + fromY, toX + toY) + ends + spare
  const middle = (clamp(low, -ownHalf, ownHalf) + clamp(high, -ownHalf, ownHalf)) / 2
  point.half = clamp(high, -ownHalf, ownHalf) - middle
  point.x -= middle * normalY
  point.y += middle * normalX
}

function findSupport(hull: Hull | undefined, { normalX, normalY }: Pair, sign: number, support: SupportPoint): void {
  if (hull) hull.support(sign * normalX, sign * normalY, support)
  else support.x = support.y = support.half = 0
}
