// Outlines as people give them: in either winding, and perhaps with points to spare.
import earcut from 'earcut'
import type { Point } from './box.ts'
import { compoundOf } from './compound.ts'
import { hullOf } from './hull.ts'
import type { Hull } from './pair.ts'
import { PieceTree } from './piece-tree.ts'

/** A corner whose sine is below this is in the middle of a side, give or take rounding. */
const STRAIGHT = 1e-12

/** Whether an outline turns only one way, and goes round once. */
export function isConvex(points: readonly Point[]): boolean {
  const corners = cornersOf(points)
  const rises = corners.map(({ y }, at) => Math.sign(corners[(at + 1) % corners.length].y - y)).filter(Boolean)
  const reversals = rises.filter((sign, at) => sign !== rises[(at + 1) % rises.length]).length
  return corners.length < 3 || (reversals <= 2 && corners.every((_, at) => turnAt(corners, at) > 0))
}

/** The corners of an outline, clockwise, with none twice and none in the middle of a side. A flat one has its two ends. */
export function cornersOf(points: readonly Point[]): Point[] {
  const distinct = withoutRepeats(points)
  const corners = distinct.filter((_, at) => turnAt(distinct, at) !== 0 || doublesBack(distinct, at))
  if (corners.every((_, at) => turnAt(corners, at) === 0)) {
    const along = [...distinct].sort((a, b) => a.x - b.x || a.y - b.y)
    return along.filter((_, at) => at === 0 || at === along.length - 1)
  }
  const [first] = corners
  const area = corners.reduce((sum, corner, at) => sum + cross(first, corner, corners[(at + 1) % corners.length]), 0)
  return area < 0 ? corners.reverse() : corners
}

/** Two sides that cross or touch, if any do. */
export function crossingIn(corners: readonly Point[]): [Hull, Hull] | undefined {
  const { length } = corners
  const sides = sidesOf(corners)
  for (let at = 0; at < length; at++) {
    if (turnAt(corners, at) === 0) return [sides.at((at + length - 1) % length), sides.at(at)]
    const isCrossed = (other: number): boolean =>
      other > at + 1 &&
      other - at < length - 1 &&
      straddles(sides.at(at), sides.at(other)) &&
      straddles(sides.at(other), sides.at(at))
    const other = sides.search(sides.at(at).bounds).find(isCrossed)
    if (other !== undefined) return [sides.at(at), sides.at(other)]
  }
  return undefined
}

/** The hull of a simple outline, from its corners. */
export function outlineHull(corners: readonly Point[]): Hull {
  if (isConvex(corners)) return hullOf(corners)
  const indexes = earcut(corners.flatMap(({ x, y }) => [x, y]))
  const triangles = Array.from({ length: indexes.length / 3 }, (_, at) =>
    cornersOf(indexes.slice(3 * at, 3 * at + 3).map((index) => corners[index])),
  )
  return compoundOf(corners, sidesOf(corners), new PieceTree(triangles.map((triangle) => hullOf(triangle))))
}

function sidesOf(corners: readonly Point[]): PieceTree {
  return new PieceTree(corners.map((corner, at) => hullOf([corner, corners[(at + 1) % corners.length]])))
}

/** Whether the first segment's ends are on opposite sides of the line through the second, or on it. */
function straddles({ points: [from, to] }: Hull, { points: [first, second] }: Hull): boolean {
  return Math.sign(cross(first, second, from)) * Math.sign(cross(first, second, to)) <= 0
}

function withoutRepeats(points: readonly Point[]): Point[] {
  // A curve that is closed by its own formula ends only nearly where it began.
  const isSame = (a: Point, b: Point | undefined): boolean =>
    b !== undefined && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1e-9
  const distinct = points.filter((point, at) => !isSame(point, points[at + 1]))
  return distinct.length > 1 && isSame(distinct[0], distinct.at(-1)) ? distinct.slice(0, -1) : distinct
}

/** Above zero for a clockwise turn, and 0 for none. */
function turnAt(points: readonly Point[], at: number): number {
  const [a, b, c] = around(points, at)
  const turn = cross(a, b, c)
  return Math.abs(turn) > STRAIGHT * Math.abs(dot(a, b, c)) ? turn : 0
}

function doublesBack(points: readonly Point[], at: number): boolean {
  return dot(...around(points, at)) < 0
}

function around(points: readonly Point[], at: number): [Point, Point, Point] {
  return [points[(at + points.length - 1) % points.length], points[at], points[(at + 1) % points.length]]
}

function cross(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)
}

function dot(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)
}
