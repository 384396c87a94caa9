import type { Point } from '../answers/run.ts'
import type { Shape } from '../scene/shape.ts'

/** Something to drag, and what dragging it to a point changes. */
export interface Handle extends Point {
  readonly drag: (to: Point) => Partial<Shape>
}

export function handlesOf(shape: Shape): Handle[] {
  const { x, y, x1, y1, x2, y2, width, height, radius } = shape
  if (shape.form === 'circle') return [{ x: x + radius, y, drag: (to) => ({ radius: Math.abs(to.x - x) }) }]
  if (shape.form === 'segment') {
    return [
      { x: x + x1, y: y + y1, drag: (to) => ({ x1: to.x - x, y1: to.y - y }) },
      { x: x + x2, y: y + y2, drag: (to) => ({ x2: to.x - x, y2: to.y - y }) },
    ]
  }
  // The opposite corner stays where it is.
  const corner = (across: number, down: number): Handle => {
    const fixed = { x: x - (across * width) / 2, y: y - (down * height) / 2 }
    return {
      x: fixed.x + across * width,
      y: fixed.y + down * height,
      drag: (to) => ({
        x: (fixed.x + to.x) / 2,
        y: (fixed.y + to.y) / 2,
        width: Math.abs(to.x - fixed.x),
        height: Math.abs(to.y - fixed.y),
      }),
    }
  }
  return [corner(1, 1), corner(-1, 1), corner(1, -1), corner(-1, -1)]
}
