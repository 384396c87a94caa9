import { Circle, cast, Layer, nearest, overlapsOf, type Point, Position, type Probe, type World } from '@carom/engine'
import { DEGREE } from '../rules.ts'
import { isConcave } from '../scene/outline.ts'
import { probeOf } from '../scene/parts.ts'
import type { Shape } from '../scene/shape.ts'
import { sweepsRound } from '../scene/turn.ts'
import { emptyWorld, worldWith } from './alone.ts'
import { type Course, placeAt } from './course.ts'
import type { Contact } from './run.ts'

/** A pair is advanced by at least this many pixels, so a shallower graze may be missed. */
const LEAST_ADVANCE = 0.05
/** Enough for a pair that stays close for long, and few enough to keep the page answering. */
const MOST_ADVANCES = 2000
const BISECTIONS = 30
/** In pixels, for an overlap that is not measured. */
const NOMINAL_DEPTH = 1

/** Those of some shapes whose layers meet one shape's. The engine is asked about circles that lie on one spot. */
export function onMeetingLayers(shape: Shape, others: readonly Shape[]): Shape[] {
  const world = emptyWorld()
  const spawn = ({ is, hits }: Shape) => world.spawn(Position, Circle, Layer({ is, hits }))
  const entities = others.map(spawn)
  const met = overlapsOf(world, spawn(shape)).map(({ entity }) => entities.indexOf(entity))
  return others.filter((_, index) => met.includes(index))
}

export function overlapAt(seconds: number, a: Course, b: Course): boolean {
  const offset = offsetAt(seconds, a, b)
  return canReach(offset, offset, a.shape, b.shape) && depthAt(seconds, a, b) !== undefined
}

/** If they overlap. That of two concave shapes is a long search, so a cast that goes nowhere says only whether. */
function depthAt(seconds: number, a: Course, b: Course): number | undefined {
  const asked = askedAt(seconds, a, b)
  if (isConcave(a.shape) && isConcave(b.shape)) return cast(...asked, { x: 0, y: 0 }) && NOMINAL_DEPTH
  return overlapsOf(...asked)[0]?.depth
}

/** Each time that the first comes into the second, in order. Layers and kinds play no part. */
export function* entriesOf(a: Course, b: Course): Generator<Contact> {
  const end = Math.min(a.path.at(-1)?.seconds ?? -1, b.path.at(-1)?.seconds ?? -1)
  const times = [...new Set([...a.path, ...b.path].map(({ seconds }) => seconds))].filter((time) => time <= end)
  for (const [leg, to] of times.sort((one, another) => one - another).entries()) {
    const from = times[leg - 1] ?? to
    if (from === to || !canReach(offsetAt(from, a, b), offsetAt(to, a, b), a.shape, b.shape)) continue
    const isTurning = [a, b].some(({ shape, angleAt }) => sweepsRound(shape) && angleAt(from) !== angleAt(to))
    // A cast cannot turn, and finds only the first entry, where a concave shape may have several.
    const isCastable = !isTurning && !isConcave(a.shape) && !isConcave(b.shape)
    yield* isCastable ? entriesByCast(from, to, a, b) : entriesByAdvancing(from, to, a, b)
  }
}

function* entriesByCast(from: number, to: number, a: Course, b: Course): Generator<Contact> {
  const move = moveBetween(from, to, a, b)
  if (move.x === 0 && move.y === 0) return
  const hit = cast(...askedAt(from, a, b), move)
  // To end on an edge is only to touch.
  if (!hit || overlapAt(from, a, b) || (hit.fraction > 1 - 1e-9 && !overlapAt(to, a, b))) return
  yield contactAt(from + hit.fraction * (to - from), hit, b)
}

/** Conservative advancement: a pair cannot meet or part before its fastest point has covered their distance or depth. */
function* entriesByAdvancing(from: number, to: number, a: Course, b: Course): Generator<Contact> {
  const swingOf = ({ shape }: Course): number =>
    sweepsRound(shape) ? Math.abs(shape.spin) * DEGREE * reachOf(shape) : 0
  const fastest = lengthOf(moveBetween(from, to, a, b)) / (to - from) + swingOf(a) + swingOf(b)
  let outside: number | undefined
  for (let seconds = from, advances = 0; advances < MOST_ADVANCES; advances++) {
    const depth = depthAt(seconds, a, b)
    const room = depth ?? nearest(...askedAt(seconds, a, b))?.distance ?? 0
    if (depth !== undefined && outside !== undefined) yield* entryBetween(outside, seconds, a, b)
    if (seconds === to) return
    outside = depth === undefined ? seconds : undefined
    seconds = Math.min(seconds + Math.max(room, LEAST_ADVANCE) / fastest, to)
  }
}

function entryBetween(outside: number, inside: number, a: Course, b: Course): Contact[] {
  let [before, after] = [outside, inside]
  for (let count = 0; count < BISECTIONS; count++) {
    const middle = (before + after) / 2
    if (overlapAt(middle, a, b)) after = middle
    else before = middle
  }
  const touch = nearest(...askedAt(before, a, b))
  return touch ? [contactAt(before, touch, b)] : []
}

/** The engine is asked about two shapes that both move by holding the second at the origin. */
function askedAt(seconds: number, a: Course, b: Course): [World, Probe] {
  return [
    worldWith(b.shape, { x: 0, y: 0, angle: b.angleAt(seconds) }),
    probeOf({ ...a.shape, ...offsetAt(seconds, a, b), angle: a.angleAt(seconds) }),
  ]
}

function contactAt(seconds: number, { x, y, normalX, normalY }: Omit<Contact, 'seconds'>, b: Course): Contact {
  const origin = placeAt(seconds, b.path)
  return { x: origin.x + x, y: origin.y + y, normalX, normalY, seconds }
}

/** A quick look, which spares most of the queries in a crowded scene. */
function canReach(start: Point, end: Point, a: Shape, b: Shape): boolean {
  const reach = reachOf(a) + reachOf(b) + 1
  return (['x', 'y'] as const).every(
    (axis) => Math.min(start[axis], end[axis]) <= reach && Math.max(start[axis], end[axis]) >= -reach,
  )
}

/** How far a shape's furthest point is from its centre. */
function reachOf({ form, width, height, radius, x1, y1, x2, y2, points }: Shape): number {
  if (form === 'circle') return radius
  if (form === 'box') return lengthOf({ x: width, y: height }) / 2
  if (form === 'polygon') return Math.max(...points.map(lengthOf))
  return radius + Math.max(lengthOf({ x: x1, y: y1 }), lengthOf({ x: x2, y: y2 }))
}

function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y)
}

function moveBetween(from: number, to: number, a: Course, b: Course): Point {
  const [start, end] = [offsetAt(from, a, b), offsetAt(to, a, b)]
  return { x: end.x - start.x, y: end.y - start.y }
}

function offsetAt(seconds: number, a: Course, b: Course): Point {
  const [own, theirs] = [placeAt(seconds, a.path), placeAt(seconds, b.path)]
  return { x: own.x - theirs.x, y: own.y - theirs.y }
}
