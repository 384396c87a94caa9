import { Position } from '../components/motion.ts'
import type { Point } from '../geometry/box.ts'
import { boundsOfPoints, pointAt } from '../geometry/box.ts'
import { cornersOf, crossingIn, isConvex, outlineHull } from '../geometry/outline.ts'
import type { Hull } from '../geometry/pair.ts'
import { component } from '../world/component.ts'
import { shown } from '../world/wording.ts'
import { Arc } from './arc.ts'
import { Circle } from './circle.ts'
import { Rect } from './rect.ts'
import { Segment } from './segment.ts'
import { asShape, refuseMover } from './shape.ts'

const MOST_POINTS = 10_000

const RULES = { needs: [Position], excludes: [Circle, Rect, Segment, Arc] }
const TRIANGLE: readonly Readonly<Point>[] = [
  { x: 0, y: -8 },
  { x: 8, y: 8 },
  { x: -8, y: 8 },
]

/**
 * An outline that does not cross itself. Its points are measured from `Position`, in either winding. That of a mover
 * must be convex.
 */
export const Polygon = asShape(
  Object.assign(component('Polygon', { points: TRIANGLE }, RULES), { faultInArray: faultInOutline }),
  {
    checkMovers(movers, { points }) {
      const concave = movers.find((e) => !read(points[e]).isConvex)
      refuseMover(concave, 'a Polygon that is not convex', ', or a convex outline')
    },
    decode({ points }, e, shapes, row) {
      const reading = read(points[e])
      if (!reading.fault) reading.hull ??= outlineHull(reading.corners)
      shapes.hulls[row] = reading.hull
    },
    bounds({ points }, e, box) {
      const { corners, fault } = read(points[e])
      // Empty bounds tell the caller that the outline is invalid.
      boundsOfPoints(fault ? [] : corners, box)
    },
    draw: ({ points }, e, pen) => pen.polygon(points[e]),
  },
)

/** What has been worked out from some points. */
interface Reading {
  /** A copy, since a game can change them in place. */
  readonly points: readonly Point[]
  readonly corners: readonly Point[]
  readonly isConvex?: boolean
  readonly fault?: string
  hull?: Hull
}

const readings = new WeakMap<readonly unknown[], Reading>()
/** Each entity has its own copy of its points, but a thousand rocks of a few shapes can share those shapes' hulls. */
const recent: Reading[] = []
const MOST_SHARED = 16

/** What is wrong with an outline, as the end of a sentence. */
export function faultInOutline(points: readonly unknown[]): string | undefined {
  return read(points).fault
}

function read(given: readonly unknown[]): Reading {
  if (!Array.isArray(given)) return { points: [], corners: [], fault: `is ${shown(given)}, but must be an array` }
  const known = readings.get(given)
  if (known && areSame(known.points, given)) return known
  const reading = recent.find(({ points }) => areSame(points, given)) ?? readAnew(given)
  if (reading.points.length > 0) readings.set(given, reading)
  return reading
}

function readAnew(given: readonly unknown[]): Reading {
  const fault = faultInPoints(given)
  if (fault) return { points: [], corners: [], fault }
  const points = (given as Point[]).map(({ x, y }) => pointAt(x, y))
  const corners = cornersOf(points)
  const convex = isConvex(corners)
  const reading = { points, corners, isConvex: convex, fault: faultInCorners(corners, convex) }
  recent.splice(MOST_SHARED - 1)
  recent.unshift(reading)
  return reading
}

function areSame(points: readonly Point[], given: readonly (Point | undefined)[]): boolean {
  if (points.length !== given.length) return false
  for (let at = 0; at < points.length; at++) {
    if (!Object.is(points[at].x, given[at]?.x) || !Object.is(points[at].y, given[at]?.y)) return false
  }
  return true
}

function faultInPoints(points: readonly unknown[]): string | undefined {
  if (points.length < 3) return `has ${points.length} point${points.length === 1 ? '' : 's'}, but needs at least 3`
  if (points.length > MOST_POINTS) return `has ${points.length} points, but may have at most ${MOST_POINTS}`
  const bad = points.findIndex(
    (point) => !(Number.isFinite((point as Point)?.x) && Number.isFinite((point as Point).y)),
  )
  return bad < 0
    ? undefined
    : `has ${shown(points[bad])} at index ${bad}, but each point must be { x, y } with finite numbers`
}

function faultInCorners(corners: readonly Point[], convex: boolean): string | undefined {
  if (corners.length < 3) return 'has no area, since its points are all in one line. For a line, use a Segment'
  const sides = convex ? undefined : crossingIn(corners)
  const [first, second] = sides?.map(({ points }) => points.map(({ x, y }) => `(${x}, ${y})`).join(' to ')) ?? []
  return sides && `crosses or touches itself, where the side from ${first} meets that from ${second}`
}
