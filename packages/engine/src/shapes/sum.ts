import type { Point } from '../geometry/box.ts'
import { addHulls, type Hull, type Pair } from '../geometry/pair.ts'
import type { Entity } from '../world/entity.ts'
import type { ShapeTable } from './shape-table.ts'

/**
 * Sets up the Minkowski sum of two shapes, the second of which is one of `others`, with its `Position` `at` a point.
 * A `piece` stands in for that one's box and hull.
 */
export function sumShapes(
  shapes: ShapeTable,
  first: Entity,
  second: Entity,
  at: Point,
  pair: Pair,
  others = shapes,
  piece?: Hull,
): void {
  const halfWidth = shapes.halfWidthOf(first) + (piece ? 0 : others.halfWidth[second])
  const halfHeight = shapes.halfHeightOf(first) + (piece ? 0 : others.halfHeight[second])
  pair.left = at.x - halfWidth
  pair.right = at.x + halfWidth
  pair.top = at.y - halfHeight
  pair.bottom = at.y + halfHeight
  pair.radius = shapes.radius[first] + others.radius[second]
  pair.hull = pair.ownHull = undefined
  if (shapes.anyHulls || others.anyHulls || piece) addHulls(shapes.hulls[first], piece ?? others.hulls[second], pair)
}
