import type { Point } from './box.ts'
import { clamp } from './box.ts'
import { atan2, cos, sin } from './trigonometry.ts'

/** How far a rounded outline may stray from its curve, in pixels: too little to see. */
const TOLERANCE = 0.05
/** The radians between two points of a curve. This bounds the work for a huge circle. */
const LEAST_TURN = Math.PI / 250

/** The angle of the widest chord that keeps within `tolerance` of its arc. It is off by about radius · angle² / 8. */
export function chordAngle(radius: number, tolerance: number): number {
  return Math.sqrt((8 * tolerance) / radius)
}

/** The outline of all within `radius` of a convex core, which may be as little as a point. Both run clockwise. */
export function rounded(core: readonly Point[], radius: number): Point[] {
  const widestTurn = clamp(chordAngle(radius, TOLERANCE), LEAST_TURN, Math.PI / 4)
  const facings = core.map((corner, index) => {
    const before = core[(index + core.length - 1) % core.length]
    return atan2(before.x - corner.x, corner.y - before.y)
  })
  return core.flatMap((corner, index) => {
    const [start, end] = [facings[index], facings[(index + 1) % core.length]]
    const turn = end > start ? end - start : end - start + 2 * Math.PI
    const chords = Math.ceil(turn / widestTurn)
    return Array.from({ length: chords + 1 }, (_, chord) => ({
      x: corner.x + radius * cos(start + (turn * chord) / chords),
      y: corner.y + radius * sin(start + (turn * chord) / chords),
    }))
  })
}

/** What lies in both of two convex, clockwise outlines: each side of one cuts off what the other has beyond it. */
export function clipped(outline: readonly Point[], frame: readonly Point[]): Point[] {
  return frame.reduce<Point[]>((rest, from, index) => cut(rest, from, frame[(index + 1) % frame.length]), [...outline])
}

/** Several outlines as one that fills the same. It goes out to each from the first, and comes back the same way. */
export function joined(outlines: readonly (readonly Point[])[]): Point[] {
  const [first = [], ...others] = outlines.filter(({ length }) => length > 0)
  return [...first, ...others.flatMap((outline) => [first[0], ...outline, outline[0]])]
}

function cut(outline: Point[], from: Point, to: Point): Point[] {
  const [alongX, alongY] = [to.x - from.x, to.y - from.y]
  // Where a curve closes, its two ends differ only by rounding, and give no direction.
  if (Math.abs(alongX) + Math.abs(alongY) < 1e-7) return outline
  const depthOf = ({ x, y }: Point): number => alongX * (y - from.y) - alongY * (x - from.x)
  const kept: Point[] = []
  for (let index = 0; index < outline.length; index++) {
    const point = outline[index]
    const next = outline[(index + 1) % outline.length]
    const depth = depthOf(point)
    const nextDepth = depthOf(next)
    if (depth >= 0) kept.push(point)
    if (depth * nextDepth >= 0) continue
    const share = depth / (depth - nextDepth)
    kept.push({ x: point.x + (next.x - point.x) * share, y: point.y + (next.y - point.y) * share })
  }
  return kept
}
