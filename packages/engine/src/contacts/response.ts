import { Point } from '../geometry/box.ts'
import { LEAST_CLOSING_SPEED } from '../geometry/tolerances.ts'
import { nearestAllowed } from './allowed.ts'
import type { Touches } from './touches.ts'

const AT_REST = new Point()

/** One answer to all the surfaces that a mover touches at an instant. */
export class Response {
  readonly incoming = new Point()
  /** The incoming velocity less whatever leads into a surface. */
  readonly sliding = new Point()
  readonly outgoing = new Point()
  /** The fastest that driven solids may send the mover off. */
  speedLimit = Number.POSITIVE_INFINITY
  private readonly slowest = new Point()

  /** Works out `outgoing`. False if the mover is crushed: no velocity within the limit gets it out of the way. */
  bounce(touches: Touches): boolean {
    const { incoming, sliding, outgoing } = this
    if (!nearestAllowed(touches, incoming, sliding)) return false
    outgoing.x = 2 * sliding.x - incoming.x
    outgoing.y = 2 * sliding.y - incoming.y
    return this.withinLimit(outgoing) || this.slowToLimit(touches)
  }

  /** Gives up bounce first, and sliding speed only if that is not enough. */
  private slowToLimit(touches: Touches): boolean {
    const { sliding, slowest, outgoing } = this
    if (this.withinLimit(sliding)) {
      this.stopAtLimit(sliding, outgoing)
      return true
    }
    if (!nearestAllowed(touches, AT_REST, slowest) || !this.withinLimit(slowest)) return false
    this.stopAtLimit(slowest, sliding)
    return true
  }

  private withinLimit({ x, y }: Point): boolean {
    const limit = this.speedLimit + LEAST_CLOSING_SPEED
    return x * x + y * y <= limit * limit
  }

  /** Sets `outgoing` to where the line from a slow velocity to a fast one reaches the limit. */
  private stopAtLimit(slow: Point, fast: Point): void {
    const dx = fast.x - slow.x
    const dy = fast.y - slow.y
    const lengthSquared = dx * dx + dy * dy
    const along = slow.x * dx + slow.y * dy
    const spare = Math.max(this.speedLimit * this.speedLimit - slow.x * slow.x - slow.y * slow.y, 0)
    const share = (Math.sqrt(along * along + lengthSquared * spare) - along) / lengthSquared
    this.outgoing.x = slow.x + dx * share
    this.outgoing.y = slow.y + dy * share
  }
}
