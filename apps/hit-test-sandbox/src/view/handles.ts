import type { Point } from '@carom/engine'
import { DEGREE } from '../rules.ts'
import { midpointAfter } from '../scene/polygon.ts'
import { inScene, inShape } from '../scene/pose.ts'
import { MOST_CORNERS, type Shape } from '../scene/shape.ts'
import { decimalsAt } from './viewer.ts'

/** How far the handle that turns a shape stands off from it, in pixels of the screen. */
export const TURN_STEM = 30
/** A side that is shorter than this on the screen has no room for a handle in its middle. */
const LEAST_SIDE = 36

/** Something to drag, and what dragging it to a point changes. A `side` gains a corner when it is pressed. */
export interface Handle extends Point {
  readonly role: 'size' | 'turn' | 'corner' | 'side'
  /** Which corner of a polygon it is, or comes after. */
  readonly corner?: number
  readonly drag: (to: Point) => Partial<Shape>
}

/** Each form gives its handles in the shape's own axes, and they are then put in the scene. */
export function handlesOf(shape: Shape, zoom: number): Handle[] {
  const handles = { box: boxHandles, circle: circleHandles, segment: segmentHandles, polygon: polygonHandles }[
    shape.form
  ](shape, zoom)
  const placed = handles.map(
    (handle): Handle => ({
      ...handle,
      ...inScene(handle, shape),
      drag: (to) => handle.drag(tidied(inShape(to, shape), shape, zoom)),
    }),
  )
  const edge = Math.max(0, ...handles.map(({ x }) => x)) + (shape.form === 'segment' ? shape.radius : 0)
  const turn = (to: Point): Partial<Shape> => ({
    angle: Math.round(Math.atan2(to.y - shape.y, to.x - shape.x) / DEGREE) + 0,
  })
  return [...placed, { ...inScene({ x: edge + TURN_STEM / zoom, y: 0 }, shape), role: 'turn', drag: turn }]
}

/** Turning leaves long fractions, which are rounded to what the pointer can tell apart. */
function tidied({ x, y }: Point, { angle }: Shape, zoom: number): Point {
  const digits = angle === 0 ? 8 : decimalsAt(zoom)
  return { x: Number(x.toFixed(digits)) + 0, y: Number(y.toFixed(digits)) + 0 }
}

function circleHandles({ radius }: Shape): Handle[] {
  return [{ x: radius, y: 0, role: 'size', drag: ({ x }) => ({ radius: Math.abs(x) }) }]
}

function segmentHandles({ x1, y1, x2, y2 }: Shape): Handle[] {
  return [
    { x: x1, y: y1, role: 'size', drag: ({ x, y }) => ({ x1: x, y1: y }) },
    { x: x2, y: y2, role: 'size', drag: ({ x, y }) => ({ x2: x, y2: y }) },
  ]
}

/** The opposite corner stays where it is. */
function boxHandles(shape: Shape): Handle[] {
  const corner = (across: number, down: number): Handle => {
    const [x, y] = [(across * shape.width) / 2, (down * shape.height) / 2]
    const drag = (to: Point): Partial<Shape> => {
      const centre = inScene({ x: (to.x - x) / 2, y: (to.y - y) / 2 }, shape)
      const tidy = (value: number): number => Number(value.toFixed(shape.angle === 0 ? 8 : 3))
      return { x: tidy(centre.x), y: tidy(centre.y), width: Math.abs(to.x + x), height: Math.abs(to.y + y) }
    }
    return { x, y, role: 'size', drag }
  }
  return [corner(1, 1), corner(-1, 1), corner(1, -1), corner(-1, -1)]
}

function polygonHandles({ points }: Shape, zoom: number): Handle[] {
  return points.flatMap((point, corner): Handle[] => {
    const own: Handle = { ...point, role: 'corner', corner, drag: (to) => ({ points: points.with(corner, to) }) }
    const middle = midpointAfter(points, corner)
    const side = 2 * Math.hypot(middle.x - point.x, middle.y - point.y) * zoom
    if (side < LEAST_SIDE || points.length >= MOST_CORNERS) return [own]
    return [own, { ...middle, role: 'side', corner, drag: (to) => ({ points: points.toSpliced(corner + 1, 0, to) }) }]
  })
}
