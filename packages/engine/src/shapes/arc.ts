import { Position } from '../components/motion.ts'
import type { Point } from '../geometry/box.ts'
import { clamp, pointAt } from '../geometry/box.ts'
import { compoundOf } from '../geometry/compound.ts'
import { chordAngle } from '../geometry/convex.ts'
import { hullOf } from '../geometry/hull.ts'
import type { Hull } from '../geometry/pair.ts'
import { PieceTree } from '../geometry/piece-tree.ts'
import { cos, sin } from '../geometry/trigonometry.ts'
import { turnOf } from '../geometry/turn.ts'
import { component, type Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { Circle } from './circle.ts'
import { Rect } from './rect.ts'
import { LEAST_LINE_WIDTH, Segment } from './segment.ts'
import { asShape, refuseMover } from './shape.ts'

/** An arc is a chain of tangents: the most pixels that they stray from it, and the limits on each one's turn. */
const TOLERANCE = 0.02
const MOST_BEND = Math.PI / 90
const LEAST_BEND = Math.PI / 2000
/** Its picture may be coarser. */
const SIDES_PER_DRAWN_SIDE = 2
const CAP_SIDES = 6

const DEFAULTS = { radius: 64, start: 0, end: Math.PI, thickness: 0 }
const RULES = { needs: [Position], excludes: [Circle, Rect, Segment], nonNegative: ['radius', 'thickness'] }

/**
 * Part of a circle about `Position`, between two angles in radians clockwise from the x axis: a smooth wall with round
 * ends. It can be a `Solid`, a `Breakable` or a `HitArea`, but not a mover.
 */
export const Arc = asShape(component('Arc', DEFAULTS, RULES), {
  checkMovers: ([e]) => refuseMover(e, 'an Arc'),
  decode(store, e, shapes, row) {
    shapes.radius[row] = store.thickness[e] / 2
    shapes.hulls[row] = curveOf(store, e).hull
  },
  bounds(store, e, box) {
    box.copy(curveOf(store, e).hull.bounds).grow(store.thickness[e] / 2, store.thickness[e] / 2)
    // A negative size must show in the bounds.
    if (!(store.radius[e] >= 0 && store.thickness[e] >= 0)) box.empty()
  },
  draw: (store, e, pen) => pen.polygon(curveOf(store, e).picture),
})

/** An arc's fields, and what has been made of them. */
class Curve {
  readonly hull: Hull
  readonly picture: Point[]

  constructor(readonly fields: readonly number[]) {
    const [radius, start, end, thickness] = fields
    const from = Math.min(start, end)
    const span = Math.min(Math.abs(end - start), 2 * Math.PI)
    const bends = Math.ceil(span / clamp(chordAngle(radius, TOLERANCE), LEAST_BEND, MOST_BEND)) || 1
    this.hull = chainOf(radius, from, span, bends)
    this.picture = bandOf(radius, from, span, Math.ceil(bends / SIDES_PER_DRAWN_SIDE), thickness)
  }
}

/** By store, and then by entity. */
const curves = new WeakMap<object, Map<Entity, Curve>>()

function curveOf(store: Store<typeof DEFAULTS>, e: Entity): Curve {
  const own = curves.get(store) ?? new Map<Entity, Curve>()
  const fields = [store.radius[e], store.start[e], store.end[e], store.thickness[e]]
  const known = own.get(e)
  const curve = known?.fields.every((value, at) => value === fields[at]) ? known : new Curve(fields)
  curves.set(store, own.set(e, curve))
  return curve
}

/** It starts and ends along the true tangents, so a straight wall can join it with no corner. */
function chainOf(radius: number, from: number, span: number, bends: number): Hull {
  const bend = span / bends
  const corners = Array.from({ length: bends }, (_, at) => polar(radius / cos(bend / 2), from + (at + 0.5) * bend))
  const points = [polar(radius, from), ...corners, polar(radius, from + span)]
  if (radius * span === 0) return hullOf([points[0]])
  const sides = points.slice(1).map((point, at) => Object.assign(hullOf([points[at], point]), { bend: sin(bend) }))
  return compoundOf(points, new PieceTree(sides))
}

/** The outline of the wall: out along one side, round the end, and back. */
function bandOf(radius: number, from: number, span: number, sides: number, thickness: number): Point[] {
  const half = Math.max(thickness, LEAST_LINE_WIDTH) / 2
  const along = (distance: number): Point[] =>
    Array.from({ length: sides + 1 }, (_, at) => polar(distance, from + (span * at) / sides))
  const cap = (angle: number, facing: number): Point[] =>
    Array.from({ length: CAP_SIDES - 1 }, (_, at) => {
      const [middle, way] = [polar(radius, angle), polar(half, facing + (Math.PI * (at + 1)) / CAP_SIDES)]
      return pointAt(middle.x + way.x, middle.y + way.y)
    })
  const inner = along(Math.max(radius - half, 0)).reverse()
  return [...along(radius + half), ...cap(from + span, from + span), ...inner, ...cap(from, from + Math.PI)]
}

function polar(distance: number, angle: number): Point {
  const { x, y } = turnOf(angle)
  return pointAt(distance * x, distance * y)
}
