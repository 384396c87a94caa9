import { Point } from '../geometry/box.ts'
import { LEAST_CLOSING_SPEED } from '../geometry/tolerances.ts'
import { Allowed, isAlongside } from './allowed.ts'
import type { Touch, Touches } from './touches.ts'

const AT_REST = new Point()

/** One answer to all the surfaces that a mover touches at an instant. */
export class Response {
  readonly incoming = new Point()
  /** The incoming velocity less whatever leads into a surface. */
  readonly sliding = new Allowed()
  readonly outgoing = new Point()
  /** The fastest that driven solids may send the mover off. */
  speedLimit = Number.POSITIVE_INFINITY
  /** Whether the contact is too gentle to bounce. */
  rests = false
  private readonly slowest = new Allowed()

  /** Works out `outgoing`. False if the mover is crushed: no velocity within the limit gets it out of the way. */
  bounce(touches: Touches): boolean {
    const { sliding, outgoing } = this
    if (!sliding.find(touches, this.incoming)) return false
    outgoing.x = sliding.x
    outgoing.y = sliding.y
    if (!this.rests) this.rebound(touches)
    // Two surfaces leave no sliding for friction to slow.
    if (sliding.first && !sliding.second) this.rub(touches, sliding.first)
    return this.withinLimit(outgoing) || this.slowToLimit(touches)
  }

  private rebound(touches: Touches): void {
    const { first, second, firstPush, secondPush } = this.sliding
    if (!first) {
      this.outgoing.x += this.sliding.x - this.incoming.x
      this.outgoing.y += this.sliding.y - this.incoming.y
      return
    }
    shareAlongside(touches, first)
    if (second) {
      shareAlongside(touches, second)
      // In a sharp wedge, two different bounces could add energy.
      const sharp = first.normalX * second.normalX + first.normalY * second.normalY < 0
      if (sharp) first.bounce = second.bounce = Math.min(first.bounce, second.bounce)
      this.outgoing.x += second.bounce * secondPush * second.normalX
      this.outgoing.y += second.bounce * secondPush * second.normalY
    }
    this.outgoing.x += first.bounce * firstPush * first.normalX
    this.outgoing.y += first.bounce * firstPush * first.normalY
  }

  private rub(touches: Touches, touch: Touch): void {
    if (this.rests) shareAlongside(touches, touch)
    if (touch.friction === 0) return
    touch.grip = touch.friction * this.sliding.firstPush * (this.rests ? 1 : 1 + touch.bounce)
    touch.rub(this.outgoing)
  }

  /** Gives up bounce first, and sliding speed only if that is not enough. */
  private slowToLimit(touches: Touches): boolean {
    const { sliding, slowest, outgoing } = this
    if (this.withinLimit(sliding)) {
      this.stopAtLimit(sliding, outgoing)
      return true
    }
    if (!slowest.find(touches, AT_REST) || !this.withinLimit(slowest)) return false
    this.stopAtLimit(slowest, sliding)
    return true
  }

  private withinLimit({ x, y }: Point): boolean {
    const limit = this.speedLimit + LEAST_CLOSING_SPEED
    return !(x * x + y * y > limit * limit)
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

/** Flush solids act as one surface, with the most bounce and friction of any of them. */
export function shareAlongside({ list, count }: Touches, touch: Touch): void {
  for (let index = 0; index < count; index++) {
    const other = list[index]
    if (other === touch || !other.blocks || !isAlongside(touch, other)) continue
    touch.bounce = Math.max(touch.bounce, other.bounce)
    touch.friction = Math.max(touch.friction, other.friction)
  }
}
