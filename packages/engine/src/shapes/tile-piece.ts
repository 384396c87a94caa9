import { Box, boundsOfPoints, type Point } from '../geometry/box.ts'
import { hullOf } from '../geometry/hull.ts'
import { cornersOf } from '../geometry/outline.ts'
import { LEAST_HALF_SIZE } from '../geometry/tolerances.ts'
import type { ShapeKind } from './shape.ts'
import type { ShapeTable } from './shape-table.ts'

/** Part of a tile's shape, measured from the middle of its cell: a box, a disc, a line or a convex polygon. */
export type TileShape = Readonly<
  | { x?: number; y?: number; width: number; height: number }
  | { x?: number; y?: number; radius: number }
  | { points: readonly Readonly<Point>[] }
>

const PIECE: Pick<ShapeKind<TileShape>, 'decode'> = {
  decode(shape, _, shapes, row) {
    if ('points' in shape) shapes.hulls[row] = hullOf(cornersOf(shape.points))
    else if ('radius' in shape) shapes.radius[row] = Math.max(shape.radius, LEAST_HALF_SIZE)
    else {
      shapes.halfWidth[row] = Math.max(shape.width / 2, LEAST_HALF_SIZE)
      shapes.halfHeight[row] = Math.max(shape.height / 2, LEAST_HALF_SIZE)
    }
  },
}

export function decodePiece(shape: TileShape, shapes: ShapeTable, row: number): void {
  shapes.reserve(row + 1)
  shapes.decode(row, PIECE, shape)
}

export function middleOfPiece(shape: TileShape): Point {
  return 'points' in shape ? { x: 0, y: 0 } : { x: shape.x ?? 0, y: shape.y ?? 0 }
}

export function boundsOfPiece(shape: TileShape): Box {
  if ('points' in shape) return boundsOfPoints(shape.points)
  const box = new Box().empty()
  const { x, y } = middleOfPiece(shape)
  const [across, down] = 'radius' in shape ? [shape.radius, shape.radius] : [shape.width / 2, shape.height / 2]
  box.include({ left: x - across, right: x + across, top: y - down, bottom: y + down })
  return box
}
