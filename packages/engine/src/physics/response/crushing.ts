import { Pair } from '../../geometry/pair.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { MoverIndex } from '../broad-phase/mover-index.ts'
import { LINEAR_SLOP } from '../solver/resting.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Layers } from '../state/layers.ts'
import { type ContactPoint, GROUND_COSINE, type Manifold } from '../state/manifold.ts'
import { leastHalfSize, measureMovers } from '../state/mover-geometry.ts'

/** A row that bends by more than this cosine gives way sideways. */
const STRAIGHT = 1 - 1e-6
/** Movers that overlap by this share of the smaller one's half size have failed to give way. */
const PRESSED = 0.6

/** Finds the movers that a kinematic solid is about to crush through a row of others. */
export class CrushFinder {
  private readonly pair = new Pair()

  /** `manifold` is for its own use. */
  constructor(
    private readonly bodies: Bodies,
    private readonly index: MoverIndex,
    private readonly layers: Layers,
    private readonly manifold: Manifold,
  ) {}

  /**
   * Whether a row leads from a pushed mover to a solid or a wall, with less room in it than the push will take. It must be
   * pressed hard together already, or else be straight and on its own: among others, a row buckles.
   */
  isPinned(mover: Entity, contact: ContactPoint): boolean {
    const push = contact.push * (DT - this.bodies.now) - Math.max(contact.gap, 0)
    if (!(push > 0) || this.isUnstrainedBox(mover)) return false
    return this.leadsToBacking(mover, contact, push, true) || this.leadsToBacking(mover, contact, push, false)
  }

  /** Every stack on a lift is a straight row, and following each to its top at every step would cost more than solving it. */
  private isUnstrainedBox(mover: Entity): boolean {
    const { bodies, pair } = this
    if (bodies.shapes.isRound[mover] === 1) return false
    return this.neighboursOf(mover).every((next) => {
      measureMovers(bodies, next, mover, pair)
      return pair.gap > -LINEAR_SLOP
    })
  }

  private leadsToBacking(mover: Entity, way: ContactPoint, push: number, isStraight: boolean): boolean {
    const { bodies, pair } = this
    // How much further each mover of the row would be pushed.
    const row = new Map([[mover, push]])
    for (const [member, left] of row) {
      for (const next of this.neighboursOf(member)) {
        measureMovers(bodies, next, member, pair)
        const cosine = pair.normalX * way.normalX + pair.normalY * way.normalY
        if (isStraight && Math.abs(cosine) <= STRAIGHT && pair.gap < LINEAR_SLOP) return false
        const isPressed = cosine > 0 && -pair.gap > PRESSED * leastHalfSize(bodies, member, next)
        const isLinked = isStraight ? cosine > STRAIGHT && pair.gap < left : isPressed
        if (isLinked && !row.has(next)) row.set(next, left - Math.max(pair.gap, 0))
      }
      if (member !== mover && this.isBacked(member, way, left)) return true
    }
    return false
  }

  private neighboursOf(member: Entity): Entity[] {
    const found: Entity[] = []
    this.index.visitAround(member, { visit: (_, next) => found.push(next) > 0 })
    return found.filter((next) => this.bodies.stillMoves(next) && this.layers.meet(member, next))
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
