import { Box } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import type { Budget } from './impact/budget.ts'
import { type Impacts, NO_PARTNER } from './impact/impacts.ts'
import type { ColliderResponse } from './response/collider-response.ts'
import type { Stages } from './stages.ts'
import type { Bodies } from './state/bodies.ts'
import type { PairCache } from './state/pair-cache.ts'

/** Takes the movers from one impact to the next, in time order, until none is left in the step. */
export class EventLoop {
  private readonly swept = new Box()

  constructor(
    private readonly bodies: Bodies,
    private readonly impacts: Impacts,
    private readonly budget: Budget,
    private readonly disabledPairs: PairCache,
    private readonly response: ColliderResponse,
    private readonly stages: Pick<Stages, 'colliders' | 'movers' | 'turning' | 'characters'>,
  ) {}

  run(): void {
    const { bodies, impacts, disabledPairs } = this
    // A mover that is passing through something must look whether the two have parted.
    impacts.pair.time = 0
    for (const [mover, collider] of disabledPairs.rows) {
      if (bodies.isMover[mover] === 1) impacts.book(mover, NO_PARTNER)
      else disabledPairs.delete(mover, collider)
    }
    for (let mover = impacts.queue.first(); mover !== undefined; mover = impacts.queue.first()) this.respond(mover)
  }

  private respond(mover: Entity): void {
    const { bodies, impacts, budget, response } = this
    const partner = impacts.partner[mover]
    let hasMet = false
    bodies.now = impacts.queue.due[mover]
    budget.spend(mover)
    impacts.queue.remove(mover)
    const waits = budget.waits(mover)

    if (!bodies.stillMoves(mover)) bodies.halt(mover)
    else if (waits || partner === NO_PARTNER) {
      if (waits) response.wait(mover)
      else response.respond(mover)
      this.stages.turning?.hopping.lift(mover)
    } else hasMet = this.stages.movers?.respond(mover, partner) === true

    this.forget(mover)
    if (hasMet) {
      impacts.queue.remove(partner)
      this.forget(partner)
      this.predict(partner)
    }
    this.predict(mover)
  }

  /** Drops what was known of a mover on its old course. */
  private forget(mover: Entity): void {
    const { bodies } = this
    if (!bodies.stillMoves(mover) || this.budget.isSpent(mover)) bodies.halt(mover)
    else if (this.disabledPairs.of(mover)) this.response.findContacts(mover)
  }

  private predict(mover: Entity): void {
    const { bodies } = this
    const { colliders, movers } = this.stages
    if (!bodies.stillMoves(mover)) return
    const swept = bodies.sweptBounds(mover, 0, 1, this.swept)
    for (let index = 0; index < colliders.length; index++) colliders[index].predict(mover, swept)
    movers?.predict(mover)
    this.stages.characters?.predict(mover)
  }
}
