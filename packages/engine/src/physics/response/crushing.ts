import { Pair } from '../../geometry/pair.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { MoverIndex } from '../broad-phase/mover-index.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Layers } from '../state/layers.ts'
import { type ContactPoint, GROUND_COSINE, type Manifold } from '../state/manifold.ts'
import { leastHalfSize, measureMovers } from '../state/mover-geometry.ts'

/** A row that bends by more than this cosine gives way sideways. */
const STRAIGHT = 1 - 1e-6

/** Finds the movers that a kinematic solid is about to crush through a row of others. */
export class Rows {
  private readonly pair = new Pair()

  /** `manifold` is for its own use. */
  constructor(
    private readonly bodies: Bodies,
    private readonly index: MoverIndex,
    private readonly layers: Layers,
    private readonly manifold: Manifold,
  ) {}

  /** Whether a row leads from a pushed mover to a solid or a wall, with less room in it than the push will take. */
  isPinned(mover: Entity, contact: ContactPoint): boolean {
    const room = contact.push * (DT - this.bodies.now) - Math.max(contact.gap, 0)
    if (!(room > 0)) return false
    // How much further each mover of the row would be pushed.
    const row = new Map([[mover, room]])
    for (const [member, push] of row) {
      if (member !== mover && this.isBacked(member, contact, push)) return true
      const visit = (_: Entity, next: Entity): boolean => {
        const left = row.has(next) ? 0 : push - this.roomBefore(member, next, contact)
        if (left > 0) row.set(next, left)
        return true
      }
      this.index.visitAround(member, { visit })
    }
    return false
  }

  /** Infinite unless the next is straight ahead, or is already being pressed hard in that direction. */
  private roomBefore(member: Entity, next: Entity, way: ContactPoint): number {
    const { bodies, pair } = this
    if (!bodies.stillMoves(next) || !this.layers.meet(member, next)) return Number.POSITIVE_INFINITY
    measureMovers(bodies, next, member, pair)
    const cosine = pair.normalX * way.normalX + pair.normalY * way.normalY
    const isPressed = cosine > 0 && -pair.gap > leastHalfSize(bodies, member, next) / 2
    return cosine > STRAIGHT || isPressed ? Math.max(pair.gap, 0) : Number.POSITIVE_INFINITY
  }

  private isBacked(member: Entity, way: ContactPoint, push: number): boolean {
    const { manifold, bodies } = this
    manifold.margin =
      push + (Math.abs(bodies.vx[member]) + Math.abs(bodies.vy[member])) * (bodies.now - bodies.clock[member])
    manifold.build(member)
    return manifold
      .blocking()
      .some((it) => it.normalX * way.normalX + it.normalY * way.normalY < -GROUND_COSINE && it.push + way.push > 0)
  }
}
