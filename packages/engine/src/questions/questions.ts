import { contactPoint } from '../contacts/contact-point.ts'
import { faceTheApproach } from '../contacts/strikes.ts'
import { Point } from '../geometry/box.ts'
import { measure, overlaps, type Pair } from '../geometry/pair.ts'
import { sweep } from '../geometry/sweep.ts'
import { LEAST_HALF_SIZE, TOUCH } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import type { World } from '../world/world.ts'
import { type Filter, PROBE, type Probe, pairsAlong } from './probe.ts'

/** A shape that a probe overlaps. Moving the probe `depth` along the normal is the shortest way out of it. */
export interface Overlap {
  readonly entity: Entity
  readonly depth: number
  readonly normalX: number
  readonly normalY: number
}

/** What a moving probe meets, after `fraction` of its move: the point where they touch, and the normal there. */
export interface CastHit {
  readonly entity: Entity
  readonly fraction: number
  readonly x: number
  readonly y: number
  readonly normalX: number
  readonly normalY: number
}

const STILL = new Point()

/** The shapes that overlap a probe, in order of id. For a point, that is the shapes that it is in or on. */
export function overlapsOf(world: World, probe: Probe, filter: Filter = {}): Overlap[] {
  const found: Overlap[] = []
  for (const { entity, pair } of pairsAlong(world, probe, STILL, filter)) {
    if (overlaps(pair)) found.push({ entity, depth: -pair.gap, normalX: pair.normalX, normalY: pair.normalY })
  }
  return found
}

/** The first shape that a probe would meet on a straight move. A point makes it a ray. Nothing is moved. */
export function cast(world: World, probe: Probe, move: Readonly<Point>, filter: Filter = {}): CastHit | undefined {
  const length = Math.sqrt(move?.x * move?.x + move?.y * move?.y)
  let first: CastHit | undefined
  let firstIsCorner = false
  for (const { entity, pair, sizes } of pairsAlong(world, probe, move, filter)) {
    if (!advanceToContact(pair)) continue
    // At a seam, the side of one solid is met together with the corner of the next, and is the better answer.
    const lead = first ? (first.fraction - pair.time) * length : Number.POSITIVE_INFINITY
    if (!(lead > TOUCH || (lead >= -TOUCH && firstIsCorner && !pair.onSharpCorner))) continue
    firstIsCorner = pair.onSharpCorner
    if (pair.onSharpCorner) faceTheApproach(pair, false)
    const { x, y } = contactPoint(pair, PROBE, sizes, new Point())
    first = { entity, fraction: pair.time, x, y, normalX: pair.normalX, normalY: pair.normalY }
  }
  return first
}

function advanceToContact(pair: Pair): boolean {
  if (overlaps(pair)) {
    // A ray that starts on a surface is inside it by its own least size, but may leave.
    const leaves = pair.gap > -4 * LEAST_HALF_SIZE && pair.vx * pair.normalX + pair.vy * pair.normalY >= 0
    pair.time = 0
    return !leaves
  }
  if (!sweep(pair) || pair.time > 1) return false
  pair.x += pair.vx * pair.time
  pair.y += pair.vy * pair.time
  measure(pair)
  return true
}
