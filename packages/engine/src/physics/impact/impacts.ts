import type { Box } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/columns.ts'
import { measure, type Pair } from '../../geometry/pair.ts'
import { sweep } from '../../geometry/sweep.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Collider } from '../state/collider.ts'
import { type Collector, ContactPoint } from '../state/manifold.ts'
import type { PairCache } from '../state/pair-cache.ts'
import type { Budget } from './budget.ts'
import { EventQueue } from './event-queue.ts'

/** One kind of thing that movers run into, such as walls or solids. Their order changes nothing. */
export interface ColliderSource extends Collector {
  /** The broad phase: takes in the world as the step starts. */
  update(changed: readonly Entity[]): void
  /** Has every mover's first time of impact booked. */
  predictAll(): void
  /** The same for one mover on a new course, which keeps within a box. */
  predict(mover: Entity, swept: Box): void
}

/** In place of a partner, says that a mover is due to meet colliders. */
export const NO_PARTNER = 0

/**
 * Books each mover's next time of impact. That is only a time to look again, so one with a brick that has broken or a
 * ball that has turned meanwhile does no harm.
 */
export class Impacts {
  readonly queue = new EventQueue()
  /** The pair to set up before calling `consider` or `book`. As a contact, it keeps the geometry's code monomorphic. */
  readonly pair: Pair = new ContactPoint()
  /** The other mover that each queued mover is due to meet. */
  partner = new Int32Array(0)

  constructor(
    private readonly bodies: Bodies,
    private readonly disabledPairs: PairCache,
    private readonly budget: Budget,
  ) {}

  begin(): void {
    const { count, movers } = this.bodies
    this.queue.begin(count, movers.length)
    this.partner = lengthened(this.partner, count)
  }

  /** Books the mover for when it meets this collider, or at once if it is inside. */
  consider(mover: Entity, collider: Collider): void {
    const { pair } = this
    measure(pair)
    // Colliders are convex, so a mover that is not closing on one now never will be.
    const leaves = !pair.onSharpCorner && pair.vx * pair.normalX + pair.vy * pair.normalY >= 0
    if (pair.gap < -TOUCH) pair.time = 0
    else if (leaves || !sweep(pair)) return
    if (!this.disabledPairs.has(mover, collider)) this.book(mover, NO_PARTNER)
  }

  /** Whether nothing can come before what the mover is booked for. */
  isDueNow(mover: Entity): boolean {
    return this.queue.due[mover] === this.bodies.now && this.partner[mover] === NO_PARTNER
  }

  /** Books the mover for `pair.time` from now, unless it is due sooner. Among equals, the lowest partner wins. */
  book(mover: Entity, partner: number): void {
    this.bookAt(mover, this.bodies.now + this.pair.time, partner)
  }

  bookAt(mover: Entity, time: number, partner: number): void {
    const { queue } = this
    const due = queue.due[mover]
    if (!(time <= DT && time <= due) || (time === due && partner >= this.partner[mover])) return
    if (this.budget.isSpent(mover)) return
    this.partner[mover] = partner
    queue.due[mover] = time
    queue.enqueue(mover)
  }
}
