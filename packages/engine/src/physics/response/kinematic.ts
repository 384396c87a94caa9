import { Point } from '../../geometry/box.ts'
import { LEAST_CLOSING_SPEED } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from '../state/bodies.ts'
import { entityOf } from '../state/collider.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import { PairCache } from '../state/pair-cache.ts'
import { Projection } from './projection.ts'
import type { Bounce } from './restitution.ts'

const AT_REST = new Point()

/**
 * Limits the speed that kinematic solids give. A ball between a paddle and a wall would otherwise gain twice the
 * paddle's speed at each of endlessly many bounces.
 */
export class KinematicPushes {
  /** The solids that are advancing on movers that they have hit, with the normal of that hit. */
  readonly pushes = new PairCache(4, 'oldest first')
  private readonly slowest = new Projection()

  constructor(private readonly bodies: Bodies) {}

  /** Forgets the pushes whose solid has stopped, turned back or gone, and those whose mover was not trapped. */
  begin(): void {
    const { bodies, pushes } = this
    const { velocity, vx, vy } = bodies
    for (const [mover, collider, normalX, normalY] of pushes.rows) {
      const solid = entityOf(collider)
      const advance = vx[solid] * normalX + vy[solid] * normalY
      const retreat = velocity.x[mover] * normalX + velocity.y[mover] * normalY - advance
      // At the top of a bounce on a lift, it is gravity that turns the mover round.
      const isAtPeak = Math.abs(retreat) < 2 * bodies.hopSpeed(mover)
      if (!(advance > 0 && !isAtPeak && bodies.takesPart(mover) && bodies.takesPart(solid)))
        pushes.delete(mover, collider)
    }
  }

  note(mover: Entity, contact: ContactPoint): void {
    if (contact.push > 0) this.pushes.put(mover, contact.collider, contact.normalX, contact.normalY)
  }

  /** Gives up bounce first, and sliding speed only if that is not enough. False if even that is not. */
  limit(mover: Entity, manifold: Manifold, { incoming, sliding, outgoing }: Bounce): boolean {
    const limit = this.speedLimit(mover, manifold, incoming)
    if (isWithin(outgoing, limit)) return true
    if (isWithin(sliding, limit)) stopAtLimit(sliding, outgoing, limit, outgoing)
    else if (this.slowest.find(manifold, AT_REST) && isWithin(this.slowest, limit)) {
      stopAtLimit(this.slowest, sliding, limit, outgoing)
    } else return false
    return true
  }

  /** A first hit may add all that a reflection can. Later ones may only match what a hit gives a mover at rest. */
  private speedLimit(mover: Entity, { contacts, count }: Manifold, { x, y }: Point): number {
    let fromFirstHits = 0
    let fromRepeats = 0
    for (let index = 0; index < count; index++) {
      const contact = contacts[index]
      if (!contact.blocks || contact.push <= 0) continue
      const gain = 2 * Math.sqrt(contact.surfaceVx * contact.surfaceVx + contact.surfaceVy * contact.surfaceVy)
      const last = this.pushes.of(mover)?.get(contact.collider)
      if (last && last[2] * contact.normalX + last[3] * contact.normalY > 0) fromRepeats = Math.max(fromRepeats, gain)
      else fromFirstHits += gain
    }
    if (fromFirstHits + fromRepeats === 0) return Number.POSITIVE_INFINITY
    return Math.max(Math.sqrt(x * x + y * y) + fromFirstHits, fromRepeats)
  }
}

function isWithin({ x, y }: Point, speedLimit: number): boolean {
  const limit = speedLimit + LEAST_CLOSING_SPEED
  return !(x * x + y * y > limit * limit)
}

/** Finds where the line from a slow velocity to a fast one reaches the limit. */
function stopAtLimit(slow: Point, fast: Point, limit: number, found: Point): void {
  const dx = fast.x - slow.x
  const dy = fast.y - slow.y
  const lengthSquared = dx * dx + dy * dy
  const along = slow.x * dx + slow.y * dy
  const spare = Math.max(limit * limit - slow.x * slow.x - slow.y * slow.y, 0)
  const share = (Math.sqrt(along * along + lengthSquared * spare) - along) / lengthSquared
  found.x = slow.x + dx * share
  found.y = slow.y + dy * share
}
