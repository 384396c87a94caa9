import { measure, overlaps, type Pair } from '../../geometry/pair.ts'
import { sweep } from '../../geometry/sweep.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import { type Bodies, LEAST_RESTING_SPEED } from '../state/bodies.ts'
import { type Collider, entityOf } from '../state/collider.ts'
import type { ContactPoint } from '../state/manifold.ts'
import type { PairCache } from '../state/pair-cache.ts'
import { StepPairCache } from '../state/step-pair-cache.ts'
import { type Impacts, NO_PARTNER } from './impacts.ts'

/** A mover that is put less than this far into a ledge, in pixels, is on it: when at rest there, and when falling. */
const SET_DOWN_DEPTH = 1
const DROPPED_DEPTH = 0.001

/** Whether a measured pair's point is on the upper side of its box, which is what a one-way solid blocks. */
function comesFromAbove(pair: Pair): boolean {
  return pair.onSharpCorner ? 2 * pair.y < pair.top + pair.bottom : pair.normalY < 0
}

/** Whether a pair's point lands on its box from above. If so, the pair has the time, and is measured there. */
export function landsOn(pair: Pair): boolean {
  if (overlaps(pair) || !sweep(pair)) return false
  pair.x += pair.vx * pair.time
  pair.y += pair.vy * pair.time
  measure(pair)
  return comesFromAbove(pair)
}

/** Tells a mover that belongs on top of a one-way solid that it overlaps from one that is passing through it. */
export class Ledges {
  /** The ledges that each mover has stood on in a step, and its y at the end. */
  readonly stands = new StepPairCache(3)

  constructor(
    private readonly bodies: Bodies,
    private readonly impacts: Impacts,
    private readonly disabledPairs: PairCache,
  ) {}

  /** As `Impacts.consider`, for a ledge. */
  consider(mover: Entity, ledge: Collider): void {
    const { pair } = this.impacts
    measure(pair)
    pair.time = 0
    const blocks = this.holdsUp(mover, ledge, pair) || landsOn(pair)
    if (blocks && !this.disabledPairs.has(mover, ledge)) this.impacts.book(mover, NO_PARTNER)
  }

  /**
   * Whether a mover that overlaps a ledge as the step starts belongs on top of it. One that stood there in the last
   * step does, as when it has grown, unless the game has moved it down to drop it through. `pair` has been measured.
   */
  private holdsUp(mover: Entity, ledge: Collider, pair: Pair): boolean {
    const { now, traces, velocity, vx, vy } = this.bodies
    if (now > 0 || pair.gap >= -TOUCH) return false
    const stoodAt = this.stands.last.of(mover)?.get(ledge)?.[2]
    if (stoodAt !== undefined) return traces.startY[mover] <= stoodAt
    const body = entityOf(ledge)
    const closing = (vx[body] - velocity.x[mover]) * pair.normalX + (vy[body] - velocity.y[mover]) * pair.normalY
    const depth = Math.abs(closing) < LEAST_RESTING_SPEED ? SET_DOWN_DEPTH : closing > 0 ? DROPPED_DEPTH : 0
    return pair.normalY < 0 && -pair.gap < depth
  }

  /** Disables a contact with a ledge, unless the mover is on top. */
  filter(mover: Entity, contact: ContactPoint): void {
    contact.isOneWay = true
    const isOnTop = contact.gap < -TOUCH ? this.holdsUp(mover, contact.collider, contact) : comesFromAbove(contact)
    if (!isOnTop) contact.disable()
    else if (contact.enabled && !this.stands.next.has(mover, contact.collider))
      this.stands.next.put(mover, contact.collider, 0)
  }

  /** When the step is over. */
  remember(): void {
    for (const row of this.stands.next.rows) row[2] = this.bodies.y[row[0]]
    this.stands.endStep()
  }
}
