import { DEGREE } from '../rules.ts'
import { turned } from '../scene/pose.ts'
import type { Shape } from '../scene/shape.ts'
import { handlesOf, TURN_STEM } from './handles.ts'
import { INK, type Pen } from './pen.ts'

const PAPER = '#ffffff'
const TURN = '#2457d6'

/** Squares resize or move a corner, a plus adds one, and the knob turns. `corner` is the one that the panel edits. */
export function drawHandles(pen: Pen, shape: Shape, corner: number): void {
  const { list, pixel } = pen
  for (const handle of handlesOf(shape, pen.zoom)) {
    const { x, y, role } = handle
    if (role === 'turn') {
      const stem = turned({ x: TURN_STEM * pixel, y: 0 }, shape.angle)
      // The centre of a polygon or a segment may be anywhere, so the stem shows what they turn about.
      const isOffCentre = shape.form === 'polygon' || shape.form === 'segment'
      pen.line(isOffCentre ? shape : { x: x - stem.x, y: y - stem.y }, handle, 1, TURN, { opacity: 0.6 })
      if (isOffCentre) list.circle(shape.x, shape.y, 2.5 * pixel, TURN)
      list.circle(x, y, 6 * pixel, PAPER)
      list.circle(x, y, 6 * pixel, TURN, { outline: 2 * pixel })
    } else if (role === 'side') {
      list.circle(x, y, 5.5 * pixel, PAPER)
      list.rect(x, y, 8 * pixel, 1.5 * pixel, INK)
      list.rect(x, y, 1.5 * pixel, 8 * pixel, INK)
    } else {
      const rotation = shape.angle * DEGREE
      list.rect(x, y, 8 * pixel, 8 * pixel, handle.corner === corner ? INK : PAPER, { rotation })
      list.rect(x, y, 8 * pixel, 8 * pixel, INK, { rotation, outline: pixel })
    }
  }
}
