import { atan2, boundsOf, type Nearest, nearest, overlapsOf, type Point } from '@carom/engine'
import { DEGREE } from '../rules.ts'
import { probeOf } from '../scene/parts.ts'
import { hullOf, isConcave } from '../scene/polygon.ts'
import { turned } from '../scene/pose.ts'
import type { Shape } from '../scene/shape.ts'
import { TOUCH_TOLERANCE } from './pair.ts'
import { worldWith } from './scratch-world.ts'

/** A shape's bounds in an axis's frame. From left to right is its projection; top and bottom are across the axis. */
type Projection = ReturnType<typeof boundsOf>

/** The axis that best explains a pair. It points from the second shape towards the first. */
export interface Axis {
  readonly direction: Point
  readonly degrees: number
  readonly shapes: readonly [Shape, Shape]
  readonly projections: readonly [Projection, Projection]
  /** From the end of the second projection to the start of the first: below zero if they overlap. */
  readonly gap: number
  /** `interlocked` shapes do not overlap, and yet no axis separates them. That takes a concave one. */
  readonly finding: 'separated' | 'touching' | 'interlocked' | 'overlapping'
  /** Between the shapes themselves: their distance, or the depth of their overlap. */
  readonly distance: number
  /** The point of the second shape that is nearest to the first, and the way from there, unless they overlap. */
  readonly closest?: Nearest
}

/** Upright boxes, circles and segments are explained by their bounds. */
export function needsAxis(...shapes: Shape[]): boolean {
  return shapes.some(({ form, angle, spin }) => form === 'polygon' || angle !== 0 || spin !== 0)
}

export function axisOf(a: Shape, b: Shape): Axis {
  const [overlap] = overlapsOf(worldWith(b), probeOf(a))
  if (overlap) return { ...along(overlap, a, b), finding: 'overlapping', distance: overlap.depth }

  const closest = nearest(worldWith(b), probeOf(a)) as Nearest
  // An axis separates two shapes just when it separates their convex hulls, whose nearest points show the best one.
  const [own, theirs] = [convexHullOf(a), convexHullOf(b)]
  const isInterlocked = overlapsOf(worldWith(theirs), probeOf(own)).length > 0
  const axis = along(isInterlocked ? closest : (nearest(worldWith(theirs), probeOf(own)) as Nearest), a, b)
  const finding = isInterlocked ? 'interlocked' : axis.gap > TOUCH_TOLERANCE ? 'separated' : 'touching'
  return { ...axis, finding, distance: closest.distance, closest }
}

function convexHullOf(shape: Shape): Shape {
  return isConcave(shape) ? { ...shape, points: hullOf(shape.points) } : shape
}

/** With the scene turned so that the axis lies along x, a shape's bounds are its projection. */
function along(
  { normalX, normalY }: Pick<Nearest, 'normalX' | 'normalY'>,
  a: Shape,
  b: Shape,
): Omit<Axis, 'finding' | 'distance'> {
  const degrees = atan2(normalY, normalX) / DEGREE
  const project = (shape: Shape): Projection =>
    boundsOf(worldWith(b), probeOf({ ...shape, ...turned(shape, -degrees), angle: shape.angle - degrees }))
  const projections = [project(a), project(b)] as const
  const gap = projections[0].left - projections[1].right
  return { direction: { x: normalX, y: normalY }, degrees, shapes: [a, b], projections, gap }
}
