import { clamp, type Point } from '../geometry/box.ts'
import type { Pair } from '../geometry/pair.ts'
import type { Entity } from '../world/entity.ts'
import type { ShapeSizes } from './shape-sizes.ts'

/** Where a circle or a rect, the first of a measured pair, touches the second shape. */
export function contactPoint(pair: Pair, first: Entity, sizes: ShapeSizes, point: Point): Point {
  const { x, y, normalX, normalY } = pair
  const radius = sizes.radius[first]
  const halfWidth = sizes.halfWidth[first]
  const halfHeight = sizes.halfHeight[first]
  point.x = x - normalX * radius - Math.sign(normalX) * halfWidth
  point.y = y - normalY * radius - Math.sign(normalY) * halfHeight
  if (radius > 0 || (normalX !== 0 && normalY !== 0)) return point

  // A rect's flat side touches along a stretch, so take the middle of it. A segment brings its nearer end, or both.
  const slantX = pair.slanted ? pair.slant.x : 0
  const slantY = pair.slanted ? pair.slant.y : 0
  const end = Math.sign(slantX * normalX + slantY * normalY)
  const alongX = normalX === 0
  const centre = alongX ? x : y
  const halfSize = alongX ? halfWidth : halfHeight
  const slant = alongX ? slantX : slantY
  const low = (alongX ? pair.left : pair.top) + halfSize + (end === 0 ? -Math.abs(slant) : end * slant)
  const high = (alongX ? pair.right : pair.bottom) - halfSize + (end === 0 ? Math.abs(slant) : end * slant)
  const middle = centre + (clamp(low - centre, -halfSize, halfSize) + clamp(high - centre, -halfSize, halfSize)) / 2
  if (alongX) point.x = middle
  else point.y = middle
  return point
}
