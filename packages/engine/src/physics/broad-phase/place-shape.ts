import { Box, clamp } from '../../geometry/box.ts'
import { SEARCH_MARGIN } from '../../geometry/tolerances.ts'
import type { ShapeTable } from '../../shapes/shape-table.ts'
import type { Entity } from '../../world/entity.ts'
import type { Grid } from './grid.ts'

/** A slanted line is cut into pieces whose boxes are about this wide, and into no more than so many. */
const PIECE_SIZE = 16
const MOST_PIECES = 64

const box = new Box()

/** Puts a shape that is at rest in a grid. One box round a long slanted line would be nearly all empty, so it gets many. */
export function placeShape(
  grid: Grid,
  shapes: ShapeTable,
  e: Entity,
  position: { readonly x: Float64Array; readonly y: Float64Array },
): void {
  const hull = shapes.hulls[e]
  if (hull?.corners.length !== 2 || hull.compound) {
    grid.place(e, shapes.boundsAt(e, position, box))
    return
  }
  const [, half] = hull.corners
  const reach = shapes.radius[e] + SEARCH_MARGIN
  const emptySpan = 2 * Math.min(Math.abs(half.x), Math.abs(half.y))
  const pieces = clamp(Math.floor(emptySpan / (PIECE_SIZE + 2 * reach)), 1, MOST_PIECES)
  const [reachX, reachY] = [Math.abs(half.x) / pieces + reach, Math.abs(half.y) / pieces + reach]
  grid.remove(e)
  for (let piece = 0; piece < pieces; piece++) {
    const along = (2 * piece + 1) / pieces - 1
    const x = position.x[e] + hull.centre.x + half.x * along
    const y = position.y[e] + hull.centre.y + half.y * along
    box.left = x - reachX
    box.right = x + reachX
    box.top = y - reachY
    box.bottom = y + reachY
    grid.insert(e, box)
  }
}
