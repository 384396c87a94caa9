import { Box, type Point } from '../geometry/box.ts'
import { hullOf } from '../geometry/hull.ts'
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
    if ('points' in shape) shapes.hulls[row] = hullOf(clockwise(shape.points))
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

export function middleOf(shape: TileShape): Point {
  return 'points' in shape ? { x: 0, y: 0 } : { x: shape.x ?? 0, y: shape.y ?? 0 }
}

export function boundsOfPiece(shape: TileShape): Box {
  const box = new Box().empty()
  if ('points' in shape) {
    for (const { x, y } of shape.points) box.include({ left: x, right: x, top: y, bottom: y })
    return box
  }
  const { x, y } = middleOf(shape)
  const [across, down] = 'radius' in shape ? [shape.radius, shape.radius] : [shape.width / 2, shape.height / 2]
  box.include({ left: x - across, right: x + across, top: y - down, bottom: y + down })
  return box
}

/** Whether an outline turns only one way, and goes round once. */
export function isConvex(points: readonly Point[]): boolean {
  const corners = clockwise(points)
  const rises = corners.map(({ y }, at) => Math.sign(corners[(at + 1) % corners.length].y - y)).filter(Boolean)
  const reversals = rises.filter((sign, at) => sign !== rises[(at + 1) % rises.length]).length
  return reversals <= 2 && corners.every((_, at) => turnAt(corners, at) >= 0)
}

/** The corners of a convex outline, with none twice and none in the middle of a side. */
function clockwise(points: readonly Point[]): Point[] {
  const distinct = points.filter(({ x, y }, at) => x !== points[at + 1]?.x || y !== points[at + 1]?.y)
  const corners = distinct.filter(({ x, y }, at) => at === 0 || x !== distinct[0].x || y !== distinct[0].y)
  const turning = corners.filter((_, at) => turnAt(corners, at) !== 0)
  if (turning.length < 3) {
    const along = [...corners].sort((a, b) => a.x - b.x || a.y - b.y)
    return along.filter((_, at) => at === 0 || at === along.length - 1)
  }
  return turning.reduce((sum, _, at) => sum + Math.sign(turnAt(turning, at)), 0) < 0 ? turning.reverse() : turning
}

/** Above zero for a clockwise turn. */
function turnAt(points: readonly Point[], at: number): number {
  const [a, b, c] = [points.length - 1, 0, 1].map((offset) => points[(at + offset) % points.length])
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)
}
