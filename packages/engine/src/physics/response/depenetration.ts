import type { Point } from '../../geometry/box.ts'
import { nearestFreePoint } from '../../geometry/nearest-free.ts'
import { copyOfPair, type Pair, reachAlong } from '../../geometry/pair.ts'
import { sweep } from '../../geometry/sweep.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from '../state/bodies.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import { moveOntoStage } from './wall-depenetration.ts'

/** The exact search costs the cube of this. A mover buried among more colliders leaves along an axis instead. */
const MOST_COLLIDERS = 16

const UP = { x: 0, y: -1 }
const AXES: readonly Point[] = [UP, { x: 0, y: 1 }, { x: -1, y: 0 }, { x: 1, y: 0 }]

/** Moves a mover out of solids and walls by the minimum translation. */
export class Depenetration {
  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
  ) {}

  /** The manifold must be the mover's. Returns what it is still inside, which is nothing unless there is no room. */
  free(mover: Entity): ContactPoint[] {
    const { bodies, manifold } = this
    const from = { x: bodies.x[mover], y: bodies.y[mover] }
    // The only way out of a ledge is up.
    from.y -= Math.max(0, ...this.penetrated().map((contact) => (contact.isOneWay ? depthBelowTop(contact) : 0)))
    this.moveTo(mover, from)
    moveOntoStage(bodies, mover, manifold)
    const onStage = { x: bodies.x[mover], y: bodies.y[mover] }
    return this.moveTo(mover, this.search(mover, from) ?? this.searchAxes(mover, onStage) ?? onStage)
  }

  /** Finds the nearest spot clear of the colliders met so far, and repeats while that spot meets new ones. */
  private search(mover: Entity, from: Point): Point | undefined {
    const met: Pair[] = []
    let spot: Point | undefined = from
    while (spot) {
      const inside = this.moveTo(mover, spot)
      if (inside.length === 0) return spot
      met.push(...inside.map(copyOfPair))
      spot = met.length <= MOST_COLLIDERS ? nearestFreePoint(from, met) : undefined
    }
    return undefined
  }

  private searchAxes(mover: Entity, from: Point): Point | undefined {
    let nearest: Point | undefined
    let least = Number.POSITIVE_INFINITY
    for (const axis of AXES) {
      for (let distance = 0; distance < least; ) {
        const spot = { x: from.x + axis.x * distance, y: from.y + axis.y * distance }
        const inside = this.moveTo(mover, spot)
        if (inside.length === 0) [nearest, least] = [spot, distance]
        // The least stride keeps the search going where rounding would swallow the true one.
        distance += inside.reduce((most, contact) => Math.max(most, reachAlong(contact, axis)), distance * 1e-9)
      }
    }
    return nearest
  }

  /** Returns what the mover is inside at that spot. */
  private moveTo(mover: Entity, spot: Point): ContactPoint[] {
    this.bodies.x[mover] = spot.x
    this.bodies.y[mover] = spot.y
    this.manifold.build(mover)
    return this.penetrated()
  }

  private penetrated(): ContactPoint[] {
    return this.manifold.blocking().filter((contact) => contact.gap < -TOUCH)
  }
}

/** Found by coming down on the collider from above it. */
function depthBelowTop(contact: ContactPoint): number {
  const height = reachAlong(contact, UP) + 1
  const pair = Object.assign(copyOfPair(contact), { y: contact.y - height, vx: 0, vy: 1 })
  return sweep(pair) ? height - pair.time : 0
}
