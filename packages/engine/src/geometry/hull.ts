import { Box, Point, pointAt } from './box.ts'
import type { Compound, Hull, SupportPoint } from './pair.ts'
import { measurePolygon, sweepPolygon } from './polygon.ts'
import { TOUCH } from './tolerances.ts'

const ORIGIN = new Point()

/** The hull with these corners, which must be convex and clockwise. One or two will do. */
export function hullOf(points: readonly Point[], offset = ORIGIN): Hull {
  return new ConvexHull(points, offset)
}

/** The hull of an upright box. */
export function boxHull({ left, top, right, bottom }: Pick<Box, 'left' | 'top' | 'right' | 'bottom'>): Hull {
  return hullOf([pointAt(left, top), pointAt(right, top), pointAt(right, bottom), pointAt(left, bottom)])
}

class ConvexHull implements Hull {
  readonly centre: Point
  readonly corners: Point[]
  readonly halfEdges: [down: Point[], up: Point[]] = [[], []]
  readonly bounds = new Box().empty()
  reach = 0
  bend = 0
  compound: Compound | undefined = undefined
  readonly measure = measurePolygon
  readonly sweep = sweepPolygon
  private inner = -1

  constructor(
    readonly points: readonly Point[],
    offset: Point,
  ) {
    let top = 0
    let bottom = 0
    for (let index = 1; index < points.length; index++) {
      if (isAbove(points[index], points[top])) top = index
      if (isAbove(points[bottom], points[index])) bottom = index
    }
    this.centre = pointAt(
      offset.x + (points[top].x + points[bottom].x) / 2,
      offset.y + (points[top].y + points[bottom].y) / 2,
    )
    this.findEdges(top)
    this.corners = walk(...this.halfEdges)
    for (const corner of this.corners) this.include(this.centre.x + corner.x, this.centre.y + corner.y)
  }

  get area(): number {
    const { corners } = this
    let twice = 0
    for (let index = 0, last = corners.length - 1; index < corners.length; last = index++) {
      twice += corners[last].x * corners[index].y - corners[last].y * corners[index].x
    }
    return twice / 2
  }

  get innerRadius(): number {
    if (this.inner < 0) this.inner = this.findInnerRadius()
    return this.inner
  }

  /** From the mean of the corners to the nearest side. */
  private findInnerRadius(): number {
    const { corners } = this
    if (corners.length < 3) return 0
    const mean = new Point()
    for (const { x, y } of corners) {
      mean.x += x / corners.length
      mean.y += y / corners.length
    }
    let least = Number.POSITIVE_INFINITY
    for (let index = 0, last = corners.length - 1; index < corners.length; last = index++) {
      const { x, y } = corners[last]
      const alongX = corners[index].x - x
      const alongY = corners[index].y - y
      least = Math.min(
        least,
        (alongX * (mean.y - y) - alongY * (mean.x - x)) / Math.sqrt(alongX * alongX + alongY * alongY),
      )
    }
    return least
  }

  support(x: number, y: number, found: SupportPoint): void {
    let furthest = Number.NEGATIVE_INFINITY
    for (const corner of this.corners) furthest = Math.max(furthest, corner.x * x + corner.y * y)
    const side = this.corners.filter((corner) => furthest - (corner.x * x + corner.y * y) < 2 * TOUCH)
    const first = side[0] ?? this.centre
    const last = side.at(-1) ?? first
    found.x = (first.x + last.x) / 2
    found.y = (first.y + last.y) / 2
    found.half = Math.abs((last.y - first.y) * x - (last.x - first.x) * y) / 2
  }

  private findEdges(top: number): void {
    const { points } = this
    const [down, up] = this.halfEdges
    for (let index = top, left = points.length; left > 0; index++, left--) {
      const from = points[index % points.length]
      const to = points[(index + 1) % points.length]
      if (isAbove(from, to)) down.push(pointAt((to.x - from.x) / 2, (to.y - from.y) / 2))
      else if (isAbove(to, from)) up.push(pointAt((from.x - to.x) / 2, (from.y - to.y) / 2))
    }
  }

  private include(x: number, y: number): void {
    const { bounds } = this
    bounds.left = Math.min(bounds.left, x)
    bounds.right = Math.max(bounds.right, x)
    bounds.top = Math.min(bounds.top, y)
    bounds.bottom = Math.max(bounds.bottom, y)
    this.reach = Math.max(this.reach, Math.sqrt(x * x + y * y))
  }
}

/** Walking the edges, as a Minkowski sum does, gives corners that agree with it to the bit. */
function walk(down: readonly Point[], up: readonly Point[]): Point[] {
  const corners = [new Point()]
  for (const half of down) {
    corners[0].x -= half.x
    corners[0].y -= half.y
  }
  for (let index = 0; index < down.length + up.length - 1; index++) {
    const half = index < down.length ? down[index] : up[index - down.length]
    const scale = index < down.length ? 2 : -2
    corners.push(pointAt(corners[index].x + scale * half.x, corners[index].y + scale * half.y))
  }
  return corners
}

function isAbove(a: Point, b: Point): boolean {
  return a.y < b.y || (a.y === b.y && a.x < b.x)
}
