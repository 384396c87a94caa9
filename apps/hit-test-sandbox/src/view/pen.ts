import type { DrawList, Point, Style } from '@carom/engine'
import { DEGREE, drawLabel } from '../rules.ts'
import { inScene, type Pose } from '../scene/pose.ts'
import type { Shape } from '../scene/shape.ts'

export const INK = '#111111'
export const SHADE = '#ffd400'
export const IGNORED = '#b9bec6'

const ARROWHEAD = [
  { x: 1, y: 0 },
  { x: -8, y: 5 },
  { x: -8, y: -5 },
]

/** Draws marks that keep their size on the screen at any zoom, for one frame. */
export class Pen {
  /** One pixel of the screen, in the scene. */
  readonly pixel: number

  constructor(
    readonly list: DrawList,
    readonly zoom: number,
  ) {
    this.pixel = 1 / zoom
  }

  /** `width` is on the screen. */
  line(from: Point, to: Point, width: number, color: string, style?: Partial<Style>): void {
    this.list.line(from.x, from.y, to.x, to.y, width * this.pixel, color, style)
  }

  label(text: string, at: Point, color: string): void {
    drawLabel(this.list, text, at, color, 13, this.zoom)
  }

  arrow(from: Point, to: Point, color: string): void {
    const { list, pixel } = this
    if (from.x === to.x && from.y === to.y) return
    const rotation = Math.atan2(to.y - from.y, to.x - from.x)
    this.line(from, to, 2, color)
    list.polygon(to.x, to.y, ARROWHEAD, color, { rotation, scaleX: pixel, scaleY: pixel })
  }

  /** A shape's outline, somewhere else. */
  ghost(shape: Shape, pose: Pose, color: string, style?: Partial<Style>): void {
    const { list } = this
    const { form, width, height, radius, x1, y1, x2, y2, points } = shape
    const thin = { outline: this.pixel, ...style }
    const turned = { ...thin, rotation: pose.angle * DEGREE }
    if (form === 'box') list.rect(pose.x, pose.y, width, height, color, turned)
    else if (form === 'circle') list.circle(pose.x, pose.y, radius, color, thin)
    else if (form === 'polygon') list.polygon(pose.x, pose.y, points, color, turned)
    else {
      const [from, to] = [inScene({ x: x1, y: y1 }, pose), inScene({ x: x2, y: y2 }, pose)]
      list.line(from.x, from.y, to.x, to.y, 2 * radius, color, thin)
    }
  }
}
