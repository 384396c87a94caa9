import type { DrawList, Style } from '@carom/engine'
import type { Answers } from '../answers/answers.ts'
import type { Meeting } from '../answers/pair.ts'
import type { Contact, Point } from '../answers/run.ts'
import type { Sweep } from '../answers/sweep.ts'
import { length } from '../answers/wording.ts'
import { drawLabel } from '../rules.ts'
import type { Shape } from '../scene/shape.ts'
import { handlesOf } from './handles.ts'

const INK = '#111111'
const SHADE = '#ffd400'
const IGNORED = '#b9bec6'
const PATH = '#007a78'
const NAIVE = '#c45500'
const NORMAL_LENGTH = 36
const LABEL_DISTANCE = 66
const MOST_LABELS = 6
const ARROWHEAD = [
  { x: 1, y: 0 },
  { x: -8, y: 5 },
  { x: -8, y: -5 },
]

type Normal = Omit<Contact, 'seconds'>

/** Draws the answers over the shapes, for one frame. Its marks keep their size on the screen at any zoom. */
export class Overlay {
  /** One pixel of the screen, in the scene. */
  private readonly pixel: number

  constructor(
    private readonly list: DrawList,
    private readonly zoom: number,
  ) {
    this.pixel = 1 / zoom
  }

  draw(answers: Answers): void {
    const { list, pixel } = this
    const { scene, selected, meetings, sweep } = answers
    for (const { region, layersMeet } of meetings) {
      if (region.length === 0) continue
      // The outline keeps the overlap with a thin line in sight.
      for (const outline of [0, 2 * pixel]) list.polygon(0, 0, region, layersMeet ? SHADE : IGNORED, { outline })
    }
    if (selected) for (const meeting of meetings) if (meeting.layersMeet) this.wayOut(selected, meeting)
    if (sweep) this.sweep(sweep, scene.frames / 60)
    if (scene.tool === 'ray') this.ray(answers)
    for (const { x, y } of selected && scene.tool === 'move' ? handlesOf(selected) : []) {
      list.rect(x, y, 8 * pixel, 8 * pixel, '#ffffff')
      list.rect(x, y, 8 * pixel, 8 * pixel, INK, { outline: pixel })
    }
  }

  private wayOut(shape: Shape, { depth, normalX, normalY, region }: Meeting): void {
    const mean = (axis: 'x' | 'y'): number => region.reduce((sum, corner) => sum + corner[axis], 0) / region.length
    const from = { ...(region.length > 0 ? { x: mean('x'), y: mean('y') } : shape), normalX, normalY }
    this.ghost(shape, along({ ...shape, normalX, normalY }, depth), INK, { opacity: 0.3 })
    this.arrow(along(from, -depth / 2), along(from, depth / 2), INK)
    this.label(length(depth), along(from, -depth / 2 - 24 * this.pixel), INK)
  }

  private sweep({ shape, path, touches, checks, missed }: Sweep, seconds: number): void {
    const { list, pixel } = this
    this.arrow(shape, { x: shape.x + shape.vx * seconds, y: shape.y + shape.vy * seconds }, IGNORED)
    for (const check of checks.slice(1)) this.ghost(shape, check, NAIVE, { opacity: check.sees.length ? 1 : 0.45 })
    path.forEach((to, leg) => {
      const from = path[leg - 1]
      if (!from) return
      list.line(from.x, from.y, to.x, to.y, 2.5 * pixel, PATH)
      this.ghost(shape, to, PATH)
    })
    touches.forEach((touch, index) => {
      if (touch.how === 'starts in') return
      this.normal(touch, PATH)
      if (index < MOST_LABELS && touch.seconds !== touches[index - 1]?.seconds)
        this.label(`${(1000 * touch.seconds).toFixed(1)} ms`, along(touch, LABEL_DISTANCE * pixel), PATH)
    })
    for (const { x, y } of missed.slice(0, MOST_LABELS))
      this.label('✗ tunnels', { x: x + 44 * pixel, y: y - 20 * pixel }, NAIVE)
  }

  private ray({ scene: { fromX, fromY, toX, toY }, ray }: Answers): void {
    const { list, pixel } = this
    const end = ray ?? { x: toX, y: toY }
    this.arrow({ x: fromX, y: fromY }, { x: toX, y: toY }, IGNORED)
    list.line(fromX, fromY, end.x, end.y, 2.5 * pixel, PATH)
    list.circle(fromX, fromY, 4 * pixel, PATH)
    if (ray && ray.fraction > 0) this.normal(ray, INK)
  }

  private normal(at: Normal, color: string): void {
    this.list.circle(at.x, at.y, 3.5 * this.pixel, color)
    this.arrow(at, along(at, NORMAL_LENGTH * this.pixel), color)
  }

  private label(text: string, at: Point, color: string): void {
    drawLabel(this.list, text, at, color, 13, this.zoom)
  }

  private arrow(from: Point, to: Point, color: string): void {
    const { list, pixel } = this
    if (from.x === to.x && from.y === to.y) return
    const rotation = Math.atan2(to.y - from.y, to.x - from.x)
    list.line(from.x, from.y, to.x, to.y, 2 * pixel, color)
    list.polygon(to.x, to.y, ARROWHEAD, color, { rotation, scaleX: pixel, scaleY: pixel })
  }

  /** A shape's outline, somewhere else. */
  private ghost(shape: Shape, { x, y }: Point, color: string, style?: Partial<Style>): void {
    const { list } = this
    const { form, width, height, radius, x1, y1, x2, y2 } = shape
    const thin = { ...style, outline: this.pixel }
    if (form === 'box') list.rect(x, y, width, height, color, thin)
    else if (form === 'circle') list.circle(x, y, radius, color, thin)
    else list.line(x + x1, y + y1, x + x2, y + y2, 2 * radius, color, thin)
  }
}

function along({ x, y, normalX, normalY }: Normal, distance: number): Point {
  return { x: x + normalX * distance, y: y + normalY * distance }
}
