import type { Point } from '@carom/engine'
import type { Axis } from '../answers/axis.ts'
import { length } from '../answers/wording.ts'
import { clamp } from '../clamp.ts'
import { DEGREE } from '../rules.ts'
import { turned } from '../scene/pose.ts'
import { IGNORED, INK, type Pen, SHADE } from './pen.ts'
import type { Bounds } from './viewer.ts'

const AXIS = '#55606e'
const CLEAR = '#007a3d'
// In pixels of the screen.
const STAND_OFF = 36
const OVERHANG = 28
const BAR = 6
const MARGIN = 20
const HALF_LETTER = 4
/** So many places are tried for the axis, from each side of the pair to its middle. */
const PLACES = 12

/** Draws an axis beside its pair, with each shape's projection as a bar in the shape's colour. */
export function drawAxis(pen: Pen, axis: Axis, sight: Bounds): void {
  const { pixel } = pen
  const { shapes, projections, degrees, gap, finding, closest, distance } = axis
  const [own, theirs] = projections
  const at = (along: number, across: number): Point => turned({ x: along, y: across }, degrees)
  const [start, end] = [Math.min(own.left, theirs.left), Math.max(own.right, theirs.right)]
  const [top, bottom] = [Math.min(own.top, theirs.top), Math.max(own.bottom, theirs.bottom)]
  const middle = (own.left + theirs.right) / 2
  const isSeen = ({ x, y }: Point): boolean =>
    Math.min(x - sight.left, sight.right - x, y - sight.top, sight.bottom - y) >= MARGIN * pixel
  const across = placeFor(top - STAND_OFF * pixel, bottom + STAND_OFF * pixel, (across) =>
    [start, middle, end].every((along) => isSeen(at(along, across))),
  )
  const outwards = across < (top + bottom) / 2 ? -pixel : pixel

  pen.arrow(at(start - OVERHANG * pixel, across), at(end + OVERHANG * pixel, across), AXIS)
  const band = (from: number, to: number, offset: number, width: number, color: string): void => {
    const { x, y } = at((from + to) / 2, across + offset * outwards)
    pen.list.rect(x, y, Math.abs(to - from), width * pixel, color, { rotation: degrees * DEGREE })
  }
  if (gap < 0)
    band(
      Math.max(own.left, theirs.left),
      Math.min(own.right, theirs.right),
      0,
      4 * BAR,
      finding === 'overlapping' ? SHADE : IGNORED,
    )
  for (const index of [0, 1] as const) {
    const [{ color }, { left, right, top, bottom }] = [shapes[index], projections[index]]
    band(left, right, (index - 0.5) * (BAR + 2), BAR, color)
    const far = Math.abs(top - across) > Math.abs(bottom - across) ? top : bottom
    for (const along of [left, right]) pen.line(at(along, across), at(along, far), 1, color, { opacity: 0.3 })
  }

  const isApart = finding === 'separated' || finding === 'touching'
  // The line that fits between the two runs from the axis to past the pair, and its label is at that far end.
  const farEnd = outwards < 0 ? bottom + BAR * pixel : top - BAR * pixel
  if (isApart) pen.line(at(middle, across), at(middle, farEnd), 2, CLEAR)
  const text = finding === 'separated' ? `gap ${length(gap)}` : finding === 'touching' ? 'touching' : 'no gap'
  const halfWidth = HALF_LETTER * text.length
  const standOff = (MARGIN + halfWidth * Math.abs(axis.direction.y)) * outwards
  const place = at(middle, isApart ? farEnd - standOff : across + standOff)
  const x = clamp(place.x, sight.left + halfWidth * pixel, sight.right - halfWidth * pixel)
  pen.label(text, { x: Math.abs(x - place.x) < 2 * halfWidth * pixel ? x : place.x, y: place.y }, isApart ? CLEAR : INK)

  if (finding !== 'interlocked' || !closest) return
  const opposite = { x: closest.x + closest.normalX * distance, y: closest.y + closest.normalY * distance }
  pen.line(closest, opposite, 2, CLEAR)
  for (const { x, y } of [closest, opposite]) pen.list.circle(x, y, 3 * pixel, CLEAR)
}

/** An axis is only a direction, so it can lie anywhere: to one side of the pair if that is in sight, or else nearer. */
function placeFor(oneSide: number, otherSide: number, isSeen: (across: number) => boolean): number {
  const inwards = (otherSide - oneSide) / 2 / PLACES
  const places = Array.from({ length: PLACES }, (_, step) => [oneSide + step * inwards, otherSide - step * inwards])
  return places.flat().find(isSeen) ?? oneSide
}
