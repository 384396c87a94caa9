import { Position } from '../components/motion.ts'
import { hullOf } from '../geometry/hull.ts'
import { component } from '../world/component.ts'
import { Circle } from './circle.ts'
import { Rect } from './rect.ts'
import { asShape, refuseMover } from './shape.ts'

const RULES = { needs: [Position], excludes: [Circle, Rect], nonNegative: ['radius'] }

/** A line with no thickness still has to show. */
export const LEAST_LINE_WIDTH = 1

/**
 * A line with round ends, for slanted walls. Its ends are measured from `Position`. It can be a `Solid`, a `Breakable`
 * or a `HitArea`, but not a mover.
 */
export const Segment = asShape(component('Segment', { x1: 0, y1: 0, x2: 0, y2: 0, radius: 0 }, RULES), {
  checkMovers: ([e]) => refuseMover(e, 'a Segment'),
  decode({ x1, y1, x2, y2, radius }, e, shapes, row) {
    shapes.radius[row] = radius[e]
    shapes.hulls[row] = hullOf([
      { x: x1[e], y: y1[e] },
      { x: x2[e], y: y2[e] },
    ])
  },
  bounds({ x1, y1, x2, y2, radius }, e, box) {
    box.left = Math.min(x1[e], x2[e]) - radius[e]
    box.right = Math.max(x1[e], x2[e]) + radius[e]
    box.top = Math.min(y1[e], y2[e]) - radius[e]
    box.bottom = Math.max(y1[e], y2[e]) + radius[e]
  },
  draw({ x1, y1, x2, y2, radius }, e, pen) {
    pen.line(x1[e], y1[e], x2[e], y2[e], Math.max(radius[e], LEAST_LINE_WIDTH / 2))
  },
})
