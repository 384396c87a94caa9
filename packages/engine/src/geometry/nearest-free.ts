import type { Point } from './box.ts'
import { overlaps, type Pair } from './pair.ts'
import { outline, sides } from './polygon.ts'

export interface Disc extends Point {
  radius: number
}

/** The points whose position along the unit normal (x, y) is `offset`. */
export interface Line extends Point {
  offset: number
}

/**
 * The point nearest to `from` that is inside none of the pairs' boxes, if there is one. It lies on an edge: either at
 * the nearest spot of one side or corner, or where two of those cross.
 */
export function nearestFreePoint(from: Point, pairs: readonly Pair[]): Point | undefined {
  let nearest: Point | undefined
  let leastSquared = Number.POSITIVE_INFINITY
  for (const { x, y } of edgePoints(from, pairs)) {
    const squared = (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y)
    if (!(squared < leastSquared) || pairs.some((pair) => overlaps(Object.assign(pair, { x, y })))) continue
    nearest = { x, y }
    leastSquared = squared
  }
  return nearest
}

/** Where two edges do not cross, the point comes out as NaN or infinite, which is never the nearest. */
function* edgePoints(from: Point, pairs: readonly Pair[]): Generator<Point> {
  const edges = pairs.map(edgesOf)
  const lines = edges.flatMap(({ lines }) => lines).filter(({ offset }) => Number.isFinite(offset))
  const arcs = edges.flatMap(({ arcs }) => arcs).filter(({ x, y, radius }) => radius > 0 && Number.isFinite(x + y))

  for (const [index, line] of lines.entries()) {
    yield lineMeetsLine(line, { x: line.y, y: -line.x, offset: line.y * from.x - line.x * from.y })
    for (const other of lines.slice(index + 1)) yield lineMeetsLine(line, other)
  }
  for (const [index, arc] of arcs.entries()) {
    const scale = arc.radius / distance(arc, from)
    yield { x: arc.x + (from.x - arc.x) * scale, y: arc.y + (from.y - arc.y) * scale }
    for (const line of [...lines, ...arcs.slice(index + 1).map((other) => chordBetween(arc, other))]) {
      yield* lineMeetsArc(line, arc)
    }
  }
}

function edgesOf(pair: Pair): { lines: Line[]; arcs: Disc[] } {
  const { left, top, right, bottom, radius } = pair
  if (pair.anyHull) {
    const own = sides.slice(0, outline(pair))
    return {
      lines: own.map(({ x, y, unitX, unitY }) => ({ x: unitY, y: -unitX, offset: x * unitY - y * unitX + radius })),
      arcs: own.map(({ x, y }) => ({ x, y, radius })),
    }
  }
  return {
    lines: [
      ...[top - radius, bottom + radius].map((offset) => ({ x: 0, y: 1, offset })),
      ...[left - radius, right + radius].map((offset) => ({ x: 1, y: 0, offset })),
    ],
    arcs: [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y, radius }))),
  }
}

function lineMeetsLine(a: Line, b: Line): Point {
  const sine = a.x * b.y - a.y * b.x
  return { x: (a.offset * b.y - b.offset * a.y) / sine, y: (b.offset * a.x - a.offset * b.x) / sine }
}

export function lineMeetsArc(line: Line, arc: Disc): Point[] {
  const away = line.offset - (arc.x * line.x + arc.y * line.y)
  const halfChord = Math.sqrt(arc.radius * arc.radius - away * away)
  return [-halfChord, halfChord].map((along) => ({
    x: arc.x + away * line.x - along * line.y,
    y: arc.y + away * line.y + along * line.x,
  }))
}

/** The line through both points where two circles cross. */
export function chordBetween(a: Disc, b: Disc): Line {
  const apart = distance(a, b)
  const x = (b.x - a.x) / apart
  const y = (b.y - a.y) / apart
  const along = (apart * apart + a.radius * a.radius - b.radius * b.radius) / (2 * apart)
  return { x, y, offset: a.x * x + a.y * y + along }
}

function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))
}
