import { cast, nearest, overlapsOf, type Point, type Probe, type World } from '@carom/engine'
import { DEGREE } from '../rules.ts'
import { probeOf } from '../scene/parts.ts'
import { isConcave } from '../scene/polygon.ts'
import { sweepsAsItTurns } from '../scene/pose.ts'
import type { Shape } from '../scene/shape.ts'
import { worldWith } from './scratch-world.ts'
import type { Contact } from './simulation.ts'
import { placeAt, type Trajectory } from './trajectory.ts'

/** A pair is advanced by at least this many pixels, so a shallower graze may be missed. */
const LEAST_ADVANCE = 0.05
/** Enough for a pair that stays close for long, and few enough to keep the page responsive. */
const MOST_ADVANCES = 2000
const BISECTIONS = 30
/** In pixels, for an overlap that is not measured. */
const NOMINAL_DEPTH = 1

export function overlapAt(seconds: number, a: Trajectory, b: Trajectory): boolean {
  const offset = offsetAt(seconds, a, b)
  return mayOverlap(offset, offset, a.shape, b.shape) && depthAt(seconds, a, b) !== undefined
}

/** The penetration depth, if they overlap. It is slow to find for two concave shapes, so they get a yes or no. */
function depthAt(seconds: number, a: Trajectory, b: Trajectory): number | undefined {
  const query = relativeQueryAt(seconds, a, b)
  if (isConcave(a.shape) && isConcave(b.shape)) return cast(...query, { x: 0, y: 0 }) && NOMINAL_DEPTH
  return overlapsOf(...query)[0]?.depth
}

/** Each time that the first comes into the second, in order. Layers and kinds play no part. */
export function* entriesOf(a: Trajectory, b: Trajectory): Generator<Contact> {
  const end = Math.min(a.path.at(-1)?.seconds ?? -1, b.path.at(-1)?.seconds ?? -1)
  const times = [...new Set([...a.path, ...b.path].map(({ seconds }) => seconds))].filter((time) => time <= end)
  for (const [leg, to] of times.sort((one, another) => one - another).entries()) {
    const from = times[leg - 1] ?? to
    if (from === to || !mayOverlap(offsetAt(from, a, b), offsetAt(to, a, b), a.shape, b.shape)) continue
    const isTurning = [a, b].some(({ shape, angleAt }) => sweepsAsItTurns(shape) && angleAt(from) !== angleAt(to))
    // A cast cannot turn, and finds only the first entry, where a concave shape may have several.
    const isCastable = !isTurning && !isConcave(a.shape) && !isConcave(b.shape)
    yield* isCastable ? entriesByCast(from, to, a, b) : entriesByAdvancing(from, to, a, b)
  }
}

function* entriesByCast(from: number, to: number, a: Trajectory, b: Trajectory): Generator<Contact> {
  const move = moveBetween(from, to, a, b)
  if (move.x === 0 && move.y === 0) return
  const hit = cast(...relativeQueryAt(from, a, b), move)
  // To end on an edge is only to touch.
  if (!hit || overlapAt(from, a, b) || (hit.fraction > 1 - 1e-9 && !overlapAt(to, a, b))) return
  yield contactAt(from + hit.fraction * (to - from), hit, b)
}

/** Conservative advancement: a pair cannot meet or part before its fastest point has covered their distance or depth. */
function* entriesByAdvancing(from: number, to: number, a: Trajectory, b: Trajectory): Generator<Contact> {
  const rimSpeedOf = ({ shape }: Trajectory): number =>
    sweepsAsItTurns(shape) ? Math.abs(shape.spin) * DEGREE * boundingRadiusOf(shape) : 0
  const fastest = lengthOf(moveBetween(from, to, a, b)) / (to - from) + rimSpeedOf(a) + rimSpeedOf(b)
  let outside: number | undefined
  for (let seconds = from, advances = 0; advances < MOST_ADVANCES; advances++) {
    const depth = depthAt(seconds, a, b)
    const room = depth ?? nearest(...relativeQueryAt(seconds, a, b))?.distance ?? 0
    if (depth !== undefined && outside !== undefined) yield* entryBetween(outside, seconds, a, b)
    if (seconds === to) return
    outside = depth === undefined ? seconds : undefined
    seconds = Math.min(seconds + Math.max(room, LEAST_ADVANCE) / fastest, to)
  }
}

function entryBetween(outside: number, inside: number, a: Trajectory, b: Trajectory): Contact[] {
  let [before, after] = [outside, inside]
  for (let count = 0; count < BISECTIONS; count++) {
    const middle = (before + after) / 2
    if (overlapAt(middle, a, b)) after = middle
    else before = middle
  }
  const touch = nearest(...relativeQueryAt(before, a, b))
  return touch ? [contactAt(before, touch, b)] : []
}

/** A query needs one shape at rest, so this is in the frame of the second. */
function relativeQueryAt(seconds: number, a: Trajectory, b: Trajectory): [World, Probe] {
  return [
    worldWith(b.shape, { x: 0, y: 0, angle: b.angleAt(seconds) }),
    probeOf({ ...a.shape, ...offsetAt(seconds, a, b), angle: a.angleAt(seconds) }),
  ]
}

function contactAt(seconds: number, { x, y, normalX, normalY }: Omit<Contact, 'seconds'>, b: Trajectory): Contact {
  const origin = placeAt(seconds, b.path)
  return { x: origin.x + x, y: origin.y + y, normalX, normalY, seconds }
}

/** A broad-phase test, which spares most of the queries in a crowded scene. */
function mayOverlap(start: Point, end: Point, a: Shape, b: Shape): boolean {
  const reach = boundingRadiusOf(a) + boundingRadiusOf(b) + 1
  return (['x', 'y'] as const).every(
    (axis) => Math.min(start[axis], end[axis]) <= reach && Math.max(start[axis], end[axis]) >= -reach,
  )
}

function boundingRadiusOf({ form, width, height, radius, x1, y1, x2, y2, points }: Shape): number {
  if (form === 'circle') return radius
  if (form === 'box') return lengthOf({ x: width, y: height }) / 2
  if (form === 'polygon') return Math.max(...points.map(lengthOf))
  return radius + Math.max(lengthOf({ x: x1, y: y1 }), lengthOf({ x: x2, y: y2 }))
}

function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y)
}

function moveBetween(from: number, to: number, a: Trajectory, b: Trajectory): Point {
  const [start, end] = [offsetAt(from, a, b), offsetAt(to, a, b)]
  return { x: end.x - start.x, y: end.y - start.y }
}

function offsetAt(seconds: number, a: Trajectory, b: Trajectory): Point {
  const [own, theirs] = [placeAt(seconds, a.path), placeAt(seconds, b.path)]
  return { x: own.x - theirs.x, y: own.y - theirs.y }
}
