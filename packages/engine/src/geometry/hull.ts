import { Box, Point } from './box.ts'
import type { Hull, Support } from './pair.ts'
import { measurePolygon, sweepPolygon } from './polygon.ts'
import { TOUCH } from './tolerances.ts'

/** The hull with these corners, which must be convex and clockwise. One or two will do. */
export function hullOf(points: readonly Point[], offset = new Point()): Hull {
  const isAbove = (a: Point, b: Point): boolean => a.y < b.y || (a.y === b.y && a.x < b.x)
  const top = points.reduce((best, point) => (isAbove(point, best) ? point : best))
  const bottom = points.reduce((best, point) => (isAbove(best, point) ? point : best))
  const centre = pointAt(offset.x + (top.x + bottom.x) / 2, offset.y + (top.y + bottom.y) / 2)

  const down: Point[] = []
  const up: Point[] = []
  for (let index = points.indexOf(top), left = points.length; left > 0; index++, left--) {
    const [from, to] = [points[index % points.length], points[(index + 1) % points.length]]
    if (isAbove(from, to)) down.push(pointAt((to.x - from.x) / 2, (to.y - from.y) / 2))
    else if (isAbove(to, from)) up.push(pointAt((from.x - to.x) / 2, (from.y - to.y) / 2))
  }

  // Walking the edges, as a Minkowski sum does, gives corners that agree with it to the bit.
  const corners = [down.reduce((at, half) => pointAt(at.x - half.x, at.y - half.y), new Point())]
  for (const [index, half] of [...down, ...up.slice(0, -1)].entries()) {
    const scale = index < down.length ? 2 : -2
    corners.push(pointAt(corners[index].x + scale * half.x, corners[index].y + scale * half.y))
  }
  const bounds = new Box().empty()
  for (const corner of corners) {
    const [x, y] = [centre.x + corner.x, centre.y + corner.y]
    bounds.include({ left: x, right: x, top: y, bottom: y })
  }
  return {
    points,
    centre,
    corners,
    halfEdges: [down, up],
    bounds,
    support,
    measure: measurePolygon,
    sweep: sweepPolygon,
  }
}

function support(this: Hull, x: number, y: number, found: Support): void {
  let furthest = Number.NEGATIVE_INFINITY
  for (const corner of this.corners) furthest = Math.max(furthest, corner.x * x + corner.y * y)
  const side = this.corners.filter((corner) => furthest - (corner.x * x + corner.y * y) < 2 * TOUCH)
  const first = side[0] ?? this.centre
  const last = side.at(-1) ?? first
  found.x = (first.x + last.x) / 2
  found.y = (first.y + last.y) / 2
  found.half = Math.abs((last.y - first.y) * x - (last.x - first.x) * y) / 2
}

function pointAt(x: number, y: number): Point {
  const point = new Point()
  point.x = x
  point.y = y
  return point
}
