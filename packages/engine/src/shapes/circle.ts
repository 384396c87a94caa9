import { Position } from '../components/motion.ts'
import { LEAST_HALF_SIZE } from '../geometry/tolerances.ts'
import { component } from '../world/component.ts'
import { asShape } from './shape.ts'

/** A round shape, centred on `Position`. */
export const Circle = asShape(component('Circle', { radius: 8 }, { needs: [Position], nonNegative: ['radius'] }), {
  decode({ radius }, e, shapes, row) {
    shapes.radius[row] = Math.max(radius[e], LEAST_HALF_SIZE)
  },
  bounds({ radius }, e, box) {
    box.right = box.bottom = radius[e]
    box.left = box.top = -radius[e]
  },
  draw: ({ radius }, e, pen) => pen.circle(radius[e]),
})
