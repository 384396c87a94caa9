import type { ShapeFields } from '../components/extents.ts'
import { Position, Velocity } from '../components/motion.ts'
import { Circle, Rect, Segment } from '../components/shapes.ts'
import type { Box, Point } from '../geometry/box.ts'
import { copied, lengthened } from '../geometry/lengthened.ts'
import type { Pair } from '../geometry/pair.ts'
import { LEAST_HALF_SIZE } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import type { Kernel } from '../world/kernel.ts'

export const GEOMETRY = [Position, Velocity, Circle, Rect, Segment]

const CIRCLES = [Circle]
const RECTS = [Rect]
const SEGMENTS = [Segment]

/** Every shape as a box, a slant and a radius, by entity, so that contact code need not ask which kind it is. */
export class ShapeSizes {
  halfWidth = new Float64Array(0)
  halfHeight = new Float64Array(0)
  radius = new Float64Array(0)
  /** For a circle or a rect, the furthest that it reaches from its centre along either axis. */
  extent = new Float64Array(0)
  segments: readonly Entity[] = []
  /** For each entity, a segment's middle as measured from `Position`, and the way from there to one end. */
  private slants = new Float64Array(0)
  private revision = Number.NaN
  private count = 0

  load(kernel: Kernel): void {
    const { storage } = kernel
    const count = storage.ids.highest + 1
    const revision = storage.table(Circle).revision + storage.table(Rect).revision + storage.table(Segment).revision
    this.segments = kernel.queries.find(SEGMENTS)
    if (revision === this.revision && count === this.count) return
    this.count = count
    this.revision = revision
    this.halfWidth = lengthened(this.halfWidth, count).fill(0, 0, count)
    this.halfHeight = lengthened(this.halfHeight, count).fill(0, 0, count)
    this.radius = copied(this.radius, kernel.store(Circle).radius, count)
    const circlesAreFine = this.loadCircles(kernel.queries.find(CIRCLES))
    this.extent = copied(this.extent, this.radius, count)
    const rectsAreFine = this.loadRects(kernel.queries.find(RECTS), kernel.peek(Rect))
    if (!(circlesAreFine && rectsAreFine)) kernel.checks.check(GEOMETRY)
    if (this.segments.length > 0) this.loadSegments(kernel, count)
  }

  numbersOf(e: Entity): number[] {
    const slant = this.segments.length > 0 ? this.slants.subarray(4 * e, 4 * e + 4) : [0, 0, 0, 0]
    return [this.halfWidth[e], this.halfHeight[e], this.radius[e], ...slant]
  }

  /** Takes rows of an entity and its `numbersOf`, until the next `load`. */
  recall(rows: readonly (readonly number[])[], count: number): void {
    for (const name of ['halfWidth', 'halfHeight', 'radius'] as const) this[name] = new Float64Array(count)
    this.slants = new Float64Array(4 * count)
    this.segments = rows.map(([e]) => e)
    this.revision = Number.NaN
    for (const [e, halfWidth, halfHeight, radius, ...slant] of rows) {
      this.halfWidth[e] = halfWidth
      this.halfHeight[e] = halfHeight
      this.radius[e] = radius
      this.slants.set(slant, 4 * e)
    }
  }

  /** Holds just these shapes, numbered from 0. */
  describe(shapes: readonly ShapeFields[]): void {
    const half = (size: number | undefined): number => (size === undefined ? 0 : Math.max(size / 2, LEAST_HALF_SIZE))
    this.halfWidth = Float64Array.from(shapes, ({ width }) => half(width))
    this.halfHeight = Float64Array.from(shapes, ({ height }) => half(height))
    this.radius = Float64Array.from(shapes, ({ width, x1, radius = 0 }) =>
      (width ?? x1) === undefined ? half(2 * radius) : radius,
    )
    this.slants = Float64Array.from(
      shapes.flatMap(({ x1 = 0, y1 = 0, x2 = 0, y2 = 0 }) =>
        [x1 + x2, y1 + y2, x2 - x1, y2 - y1].map((sum) => sum / 2),
      ),
    )
    this.segments = [...shapes.keys()]
  }

  /** Sets up the box of a pair whose second shape's `Position` is `at`. */
  grow(first: Entity, second: Entity, at: Point, pair: Pair): void {
    const halfWidth = this.halfWidth[first] + this.halfWidth[second]
    const halfHeight = this.halfHeight[first] + this.halfHeight[second]
    pair.left = at.x - halfWidth
    pair.right = at.x + halfWidth
    pair.top = at.y - halfHeight
    pair.bottom = at.y + halfHeight
    pair.radius = this.radius[first] + this.radius[second]
    pair.slanted = false
    if (this.segments.length > 0) this.slant(4 * first, 4 * second, pair)
  }

  /** Widens a box of places that an entity's `Position` takes to hold its shape there. */
  widen(e: Entity, box: Box): void {
    const reachX = this.halfWidth[e] + this.radius[e]
    const reachY = this.halfHeight[e] + this.radius[e]
    box.left -= reachX
    box.right += reachX
    box.top -= reachY
    box.bottom += reachY
    if (this.segments.length > 0) this.widenBySlant(e, box)
  }

  private widenBySlant(e: Entity, box: Box): void {
    const { slants } = this
    box.left += slants[4 * e] - Math.abs(slants[4 * e + 2])
    box.right += slants[4 * e] + Math.abs(slants[4 * e + 2])
    box.top += slants[4 * e + 1] - Math.abs(slants[4 * e + 3])
    box.bottom += slants[4 * e + 1] + Math.abs(slants[4 * e + 3])
  }

  private slant(first: number, second: number, pair: Pair): void {
    const { slants } = this
    const { slant, ownSlant } = pair
    pair.left += slants[second] - slants[first]
    pair.right += slants[second] - slants[first]
    pair.top += slants[second + 1] - slants[first + 1]
    pair.bottom += slants[second + 1] - slants[first + 1]
    slant.x = slants[second + 2]
    slant.y = slants[second + 3]
    ownSlant.x = slants[first + 2]
    ownSlant.y = slants[first + 3]
    pair.slanted = slant.x !== 0 || slant.y !== 0 || ownSlant.x !== 0 || ownSlant.y !== 0
    // A bare line must have two sides.
    if (pair.slanted && pair.left === pair.right) pair.radius = Math.max(pair.radius, LEAST_HALF_SIZE)
  }

  private loadCircles(circles: readonly Entity[]): boolean {
    const { radius } = this
    for (let index = 0; index < circles.length; index++) {
      const e = circles[index]
      if (radius[e] >= LEAST_HALF_SIZE) continue
      if (!(radius[e] >= 0)) return false
      radius[e] = LEAST_HALF_SIZE
    }
    return true
  }

  private loadRects(rects: readonly Entity[], rect: { width: Float64Array; height: Float64Array }): boolean {
    const { halfWidth, halfHeight, radius, extent } = this
    const { width, height } = rect
    for (let index = 0; index < rects.length; index++) {
      const e = rects[index]
      if (!(width[e] >= 0 && height[e] >= 0)) return false
      halfWidth[e] = Math.max(width[e] / 2, LEAST_HALF_SIZE)
      halfHeight[e] = Math.max(height[e] / 2, LEAST_HALF_SIZE)
      extent[e] = Math.max(halfWidth[e], halfHeight[e])
      radius[e] = 0
    }
    return true
  }

  private loadSegments(kernel: Kernel, count: number): void {
    kernel.checks.check(SEGMENTS)
    this.slants = lengthened(this.slants, 4 * count).fill(0, 0, 4 * count)
    const { slants, segments } = this
    const { x1, y1, x2, y2, radius } = kernel.store(Segment)
    for (let index = 0; index < segments.length; index++) {
      const e = segments[index]
      slants[4 * e] = (x1[e] + x2[e]) / 2
      slants[4 * e + 1] = (y1[e] + y2[e]) / 2
      slants[4 * e + 2] = (x2[e] - x1[e]) / 2
      slants[4 * e + 3] = (y2[e] - y1[e]) / 2
      this.radius[e] = radius[e]
    }
  }
}
