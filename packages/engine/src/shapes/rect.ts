import { Position } from '../components/motion.ts'
import { LEAST_HALF_SIZE } from '../geometry/tolerances.ts'
import { component } from '../world/component.ts'
import { Circle } from './circle.ts'
import { asShape } from './shape.ts'

const RULES = { needs: [Position], excludes: [Circle], nonNegative: ['width', 'height'] }

/** A box, centred on `Position`. */
export const Rect = asShape(component('Rect', { width: 16, height: 16 }, RULES), {
  decode({ width, height }, e, shapes, row) {
    shapes.halfWidth[row] = Math.max(width[e] / 2, LEAST_HALF_SIZE)
    shapes.halfHeight[row] = Math.max(height[e] / 2, LEAST_HALF_SIZE)
  },
  bounds({ width, height }, e, box) {
    box.right = width[e] / 2
    box.bottom = height[e] / 2
    box.left = -box.right
    box.top = -box.bottom
  },
  draw: ({ width, height }, e, pen) => pen.rect(width[e], height[e]),
})
