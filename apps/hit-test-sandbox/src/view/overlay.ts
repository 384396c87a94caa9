import type { DrawList, Style } from '@carom/engine'
import type { Answers } from '../answers/answers.ts'
import type { Meeting } from '../answers/pair.ts'
import type { Point, Sweep } from '../answers/sweep.ts'
import { shown } from '../answers/wording.ts'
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

/** Draws the answers over the shapes. */
export function drawAnswers(list: DrawList, answers: Answers): void {
  const { scene, selected, meetings, sweep } = answers
  for (const { region, layersMeet } of meetings) {
    if (region.length === 0) continue
    // The outline keeps the overlap with a thin line in sight.
    for (const outline of [0, 2]) list.polygon(0, 0, region, layersMeet ? SHADE : IGNORED, { outline })
  }
  if (selected) for (const meeting of meetings) if (meeting.layersMeet) drawWayOut(list, selected, meeting)
  if (sweep) drawSweep(list, sweep, scene.frames / 60)
  if (scene.tool === 'ray') drawRay(list, answers)
  if (selected && scene.tool === 'move') {
    for (const { x, y } of handlesOf(selected)) {
      list.rect(x, y, 8, 8, '#ffffff')
      list.rect(x, y, 8, 8, INK, { outline: 1 })
    }
  }
}

function drawWayOut(list: DrawList, shape: Shape, { depth, normalX, normalY, region }: Meeting): void {
  const mean = (axis: 'x' | 'y'): number => region.reduce((sum, corner) => sum + corner[axis], 0) / region.length
  const from = region.length > 0 ? { x: mean('x'), y: mean('y') } : shape
  const along = (pixels: number): Point => ({ x: from.x + normalX * pixels, y: from.y + normalY * pixels })
  drawGhost(list, shape, { x: shape.x + normalX * depth, y: shape.y + normalY * depth }, INK, { opacity: 0.3 })
  drawArrow(list, along(-depth / 2), along(depth / 2), INK)
  drawLabel(list, `${shown(depth)} px`, along(-depth / 2 - 24), INK)
}

function drawSweep(list: DrawList, { shape, path, touches, checks, missed }: Sweep, seconds: number): void {
  const aim = { x: shape.x + shape.vx * seconds, y: shape.y + shape.vy * seconds }
  drawArrow(list, shape, aim, IGNORED)
  for (const check of checks.slice(1)) drawGhost(list, shape, check, NAIVE, { opacity: check.sees.length ? 1 : 0.45 })
  path.forEach((to, leg) => {
    const from = path[leg - 1]
    if (!from) return
    list.line(from.x, from.y, to.x, to.y, 2.5, PATH)
    drawGhost(list, shape, to, PATH)
  })
  touches.forEach((touch, index) => {
    if (touch.how === 'starts in') return
    drawNormal(list, touch, PATH)
    const beyondTip = { x: touch.x + LABEL_DISTANCE * touch.normalX, y: touch.y + LABEL_DISTANCE * touch.normalY }
    if (index < MOST_LABELS) drawLabel(list, `${(1000 * touch.seconds).toFixed(1)} ms`, beyondTip, PATH)
  })
  for (const { x, y } of missed.slice(0, MOST_LABELS)) drawLabel(list, '✗ tunnels', { x: x + 44, y: y - 20 }, NAIVE)
}

function drawRay(list: DrawList, { scene: { fromX, fromY, toX, toY }, ray }: Answers): void {
  const end = ray ?? { x: toX, y: toY }
  drawArrow(list, { x: fromX, y: fromY }, { x: toX, y: toY }, IGNORED)
  list.line(fromX, fromY, end.x, end.y, 2.5, PATH)
  list.circle(fromX, fromY, 4, PATH)
  if (ray && ray.fraction > 0) drawNormal(list, ray, INK)
}

function drawNormal(list: DrawList, at: Point & { normalX: number; normalY: number }, color: string): void {
  const tip = { x: at.x + NORMAL_LENGTH * at.normalX, y: at.y + NORMAL_LENGTH * at.normalY }
  list.circle(at.x, at.y, 3.5, color)
  drawArrow(list, at, tip, color)
}

function drawLabel(list: DrawList, text: string, { x, y }: Point, color: string): void {
  list.text(text, x, y, 13, '#ffffff', { outline: 5, order: 1 })
  list.text(text, x, y, 13, color, { order: 1 })
}

const ARROWHEAD = [
  { x: 1, y: 0 },
  { x: -8, y: 5 },
  { x: -8, y: -5 },
]

function drawArrow(list: DrawList, from: Point, to: Point, color: string): void {
  if (from.x === to.x && from.y === to.y) return
  list.line(from.x, from.y, to.x, to.y, 2, color)
  list.polygon(to.x, to.y, ARROWHEAD, color, { rotation: Math.atan2(to.y - from.y, to.x - from.x) })
}

/** A shape's outline, somewhere else. */
function drawGhost(list: DrawList, shape: Shape, { x, y }: Point, color: string, style?: Partial<Style>): void {
  const { form, width, height, radius, x1, y1, x2, y2 } = shape
  const thin = { ...style, outline: 1 }
  if (form === 'box') list.rect(x, y, width, height, color, thin)
  else if (form === 'circle') list.circle(x, y, radius, color, thin)
  else list.line(x + x1, y + y1, x + x2, y + y2, 2 * radius, color, thin)
}
