import type { Point } from '@carom/engine'
import type { Answers } from '../answers/answers.ts'
import type { PairOverlap } from '../answers/pair.ts'
import type { Contact } from '../answers/simulation.ts'
import type { Sweep } from '../answers/sweep.ts'
import { length } from '../answers/wording.ts'
import { sweepsAsItTurns } from '../scene/pose.ts'
import type { Shape } from '../scene/shape.ts'
import { drawAxis } from './axis-picture.ts'
import { drawHandles } from './handle-picture.ts'
import { IGNORED, INK, type Pen, SHADE } from './pen.ts'
import type { Bounds } from './viewer.ts'

const PATH = '#007a78'
const NAIVE = '#c45500'
const REFUSED = '#c00020'
const NORMAL_LENGTH = 36
const LABEL_DISTANCE = 66
const MOST_LABELS = 6

type Normal = Omit<Contact, 'seconds'>

/** Draws the answers over the shapes. `corner` is the chosen one of the selected polygon. */
export function drawAnswers(pen: Pen, answers: Answers, corner: number, sight: Bounds): void {
  const { list, pixel } = pen
  const { scene, selected, overlaps, axis, sweep, refusal } = answers
  for (const { region, layersMeet, isOnePiece } of overlaps) {
    if (region.length === 0) continue
    // The outline keeps the overlap with a thin line in sight, but would also show the lines that join pieces.
    for (const outline of isOnePiece ? [0, 2 * pixel] : [0])
      list.polygon(0, 0, region, layersMeet ? SHADE : IGNORED, { outline })
  }
  if (axis) drawAxis(pen, axis, sight)
  if (selected) for (const overlap of overlaps) if (overlap.layersMeet) drawMinimumTranslation(pen, selected, overlap)
  if (sweep) drawSweep(pen, sweep, scene.frames / 60)
  if (scene.tool === 'ray') drawRay(pen, answers)
  if (refusal) pen.ghost(refusal.shape, refusal.shape, REFUSED, { outline: 2 * pixel, opacity: 0.6 })
  if (selected && scene.tool === 'move') drawHandles(pen, selected, corner)
}

function drawMinimumTranslation(pen: Pen, shape: Shape, { depth, normalX, normalY, region }: PairOverlap): void {
  const mean = (axis: 'x' | 'y'): number => region.reduce((sum, corner) => sum + corner[axis], 0) / region.length
  const from = { ...(region.length > 0 ? { x: mean('x'), y: mean('y') } : shape), normalX, normalY }
  pen.ghost(shape, { ...shape, ...along({ ...shape, normalX, normalY }, depth) }, INK, { opacity: 0.3 })
  pen.arrow(along(from, -depth / 2), along(from, depth / 2), INK)
  pen.label(length(depth), along(from, -depth / 2 - 24 * pen.pixel), INK)
}

function drawSweep(pen: Pen, { shape, path, touches, checks, missed }: Sweep, seconds: number): void {
  const { pixel } = pen
  pen.arrow(shape, { x: shape.x + shape.vx * seconds, y: shape.y + shape.vy * seconds }, IGNORED)
  for (const check of checks.slice(1)) pen.ghost(shape, check, NAIVE, { opacity: check.sees.length ? 1 : 0.45 })
  path.forEach((to, leg) => {
    const from = path[leg - 1]
    if (!from) return
    pen.line(from, to, 2.5, PATH)
    pen.ghost(shape, to, PATH)
  })
  touches.forEach((touch, index) => {
    if (touch.how === 'starts in') return
    drawNormal(pen, touch, PATH)
    if (index >= MOST_LABELS) return
    // Without these, a contact with something that turns would seem to be in thin air.
    if (sweepsAsItTurns(shape) || sweepsAsItTurns(touch.other)) {
      pen.ghost(shape, touch.poses[0], PATH)
      pen.ghost(touch.other, touch.poses[1], PATH)
    }
    if (touch.seconds !== touches[index - 1]?.seconds)
      pen.label(`${(1000 * touch.seconds).toFixed(1)} ms`, along(touch, LABEL_DISTANCE * pixel), PATH)
  })
  for (const { x, y } of missed.slice(0, MOST_LABELS))
    pen.label('✗ tunnels', { x: x + 44 * pixel, y: y - 20 * pixel }, NAIVE)
}

function drawRay(pen: Pen, { scene: { fromX, fromY, toX, toY }, ray }: Answers): void {
  const [from, to] = [
    { x: fromX, y: fromY },
    { x: toX, y: toY },
  ]
  pen.arrow(from, to, IGNORED)
  pen.line(from, ray ?? to, 2.5, PATH)
  pen.list.circle(fromX, fromY, 4 * pen.pixel, PATH)
  if (ray && ray.fraction > 0) drawNormal(pen, ray, INK)
}

function drawNormal(pen: Pen, at: Normal, color: string): void {
  pen.list.circle(at.x, at.y, 3.5 * pen.pixel, color)
  pen.arrow(at, along(at, NORMAL_LENGTH * pen.pixel), color)
}

function along({ x, y, normalX, normalY }: Normal, distance: number): Point {
  return { x: x + normalX * distance, y: y + normalY * distance }
}
