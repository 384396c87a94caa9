import { Point } from '../../geometry/box.ts'
import type { Pair } from '../../geometry/pair.ts'
import { sumShapes } from '../../shapes/sum.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from './bodies.ts'

const place = new Point()

/** Sets up the mover, which must be up to `now`, against another body. */
export function pairBodies(bodies: Bodies, mover: Entity, other: Entity, pair: Pair): void {
  sumShapes(bodies.shapes, mover, other, bodies.placeNow(other, place), pair)
  aimPair(bodies, mover, other, pair)
}

/** Gives a pair the mover's place, and its course as another body sees it. */
export function aimPair({ x, y, vx, vy }: Bodies, mover: Entity, other: Entity, pair: Pair): void {
  pair.x = x[mover]
  pair.y = y[mover]
  pair.vx = vx[mover] - vx[other]
  pair.vy = vy[mover] - vy[other]
}
