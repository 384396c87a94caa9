import earcut, { deviation } from 'earcut'
import type { Point } from '../geometry/box.ts'
import { isConvex } from '../geometry/outline.ts'
import { cos, sin } from '../geometry/trigonometry.ts'
import type { TileShape } from '../shapes/tile-piece.ts'
import type { Figure } from './game-map.ts'

/** An ellipse or a capsule becomes a polygon with about this many sides. */
const CURVE_SIDES = 16
/** A triangulation that misses more than this share of an outline's area shows that it crosses itself. */
const MOST_DEVIATION = 1e-6

export type Mapping = (point: Point) => Point

export function turned({ x, y }: Point, angle: number): Point {
  return angle === 0 ? { x, y } : { x: x * cos(angle) - y * sin(angle), y: x * sin(angle) + y * cos(angle) }
}

/** Takes off what rounding has added, so that a quarter turn is exact. */
export function roundedPoint({ x, y }: Point): Point {
  return { x: Math.round(x * 1e6) / 1e6 + 0, y: Math.round(y * 1e6) / 1e6 + 0 }
}

/** A figure as convex pieces, after a mapping that keeps lines straight. `snap` moves its corners before that. */
export function piecesOf(figure: Figure, mapping: Mapping, snap: Mapping = (point) => point): TileShape[] {
  const { shape, width, height, rotation } = figure
  const placed = (point: Point): Point => {
    const { x, y } = turned(point, rotation)
    return { x: x + figure.x, y: y + figure.y }
  }
  const corner = (point: Point): Point => roundedPoint(mapping(snap(placed(point))))
  if (shape === 'point') return []
  if (shape === 'polyline') return linesAlong(figure.points.map(corner))
  if (shape === 'polygon') return convexPieces(figure.points.map(corner))
  if (shape === 'rect') return convexPieces(cornersOf(width, height).map(corner))

  const curve = (point: Point): Point => roundedPoint(mapping(placed(point)))
  const middle = curve({ x: 0, y: 0 })
  const outline = curveOf(figure).map(curve)
  const radii = outline.map(({ x, y }) => Math.sqrt((x - middle.x) * (x - middle.x) + (y - middle.y) * (y - middle.y)))
  const isRound = Math.max(...radii) - Math.min(...radii) < 1e-5
  return isRound ? [{ ...middle, radius: roundedPoint({ x: radii[0], y: 0 }).x }] : convexPieces(outline)
}

/** A piece as a figure again, to be turned further. */
export function asFigure(piece: TileShape): Figure {
  const blank = { x: 0, y: 0, width: 0, height: 0, rotation: 0, points: [] }
  if ('points' in piece) return { ...blank, shape: 'polygon', points: [...piece.points] }
  if ('width' in piece) return { ...blank, ...piece, shape: 'rect' }
  return { ...blank, ...piece, shape: 'ellipse', width: 2 * piece.radius, height: 2 * piece.radius }
}

/** The corners of a piece. A disc has none. */
export function outlineOf(piece: TileShape): readonly Point[] {
  if (!('width' in piece)) return 'points' in piece ? piece.points : []
  return cornersOf(piece.width, piece.height).map(({ x, y }) => ({ x: x + (piece.x ?? 0), y: y + (piece.y ?? 0) }))
}

function cornersOf(width: number, height: number): Point[] {
  return [-1, 1, 1, -1].map((side, at) => ({ x: (side * width) / 2, y: at < 2 ? -height / 2 : height / 2 }))
}

function curveOf({ shape, width, height }: Figure): Point[] {
  const radius = Math.min(width, height) / 2
  const [radiusX, radiusY] = shape === 'capsule' ? [radius, radius] : [width / 2, height / 2]
  return Array.from({ length: CURVE_SIDES }, (_, at) =>
    roundedPoint(turned({ x: 1, y: 0 }, (2 * Math.PI * at) / CURVE_SIDES)),
  ).map(({ x, y }) => ({
    x: x * radiusX + Math.sign(x) * (width / 2 - radiusX),
    y: y * radiusY + Math.sign(y) * (height / 2 - radiusY),
  }))
}

function linesAlong(points: readonly Point[]): TileShape[] {
  return points.slice(1).map((point, at) => ({ points: [points[at], point] }))
}

/** An outline that crosses itself has no clear inside, so its edges stand for it. */
function convexPieces(points: readonly Point[]): TileShape[] {
  if (points.length < 2) return []
  if (isConvex(points)) return [boxOf(points) ?? { points }]
  const numbers = points.flatMap(({ x, y }) => [x, y])
  const corners = earcut(numbers)
  if (!(deviation(numbers, null, 2, corners) <= MOST_DEVIATION)) return linesAlong([...points, points[0]])
  return Array.from({ length: corners.length / 3 }, (_, at) => ({
    points: corners.slice(3 * at, 3 * at + 3).map((index) => points[index]),
  }))
}

function boxOf(points: readonly Point[]): TileShape | undefined {
  const isUpright = ({ x, y }: Point, at: number): boolean =>
    x === points[(at + 1) % 4].x || y === points[(at + 1) % 4].y
  if (points.length !== 4 || !points.every(isUpright)) return undefined
  const [first, , opposite] = points
  const middle = roundedPoint({ x: (first.x + opposite.x) / 2, y: (first.y + opposite.y) / 2 })
  return { ...middle, width: Math.abs(opposite.x - first.x), height: Math.abs(opposite.y - first.y) }
}
