import { Point } from '../../geometry/box.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import { isAlongside, Projection } from './projection.ts'

/** One bounce, with its friction, off all the surfaces that a mover touches at an instant. */
export class Bounce {
  readonly incoming = new Point()
  /** The incoming velocity less whatever leads into a surface. */
  readonly sliding = new Projection()
  readonly outgoing = new Point()
  /** Whether the contact is too gentle to bounce. */
  rests = false
  /** Whether the mover only chatters in a gap of its own size, which is no load for friction to act by. */
  isExactFit = false

  /** Works out `outgoing`. False if the surfaces are closing in, and no velocity gets the mover out of their way. */
  solve(manifold: Manifold): boolean {
    const { sliding, outgoing } = this
    if (!sliding.find(manifold, this.incoming)) return false
    outgoing.x = sliding.x
    outgoing.y = sliding.y
    if (!this.rests) this.applyRestitution(manifold)
    // Two surfaces leave no sliding for friction to slow.
    if (sliding.first && !sliding.second && !this.isExactFit) this.applyFriction(manifold, sliding.first)
    return true
  }

  private applyRestitution(manifold: Manifold): void {
    const { first, second, firstPush, secondPush } = this.sliding
    if (!first) {
      this.outgoing.x += this.sliding.x - this.incoming.x
      this.outgoing.y += this.sliding.y - this.incoming.y
      return
    }
    shareAlongside(manifold, first)
    if (second) {
      shareAlongside(manifold, second)
      // In a sharp wedge, two different bounces could add energy.
      const sharp = first.normalX * second.normalX + first.normalY * second.normalY < 0
      if (sharp) first.bounce = second.bounce = Math.min(first.bounce, second.bounce)
      this.outgoing.x += second.bounce * secondPush * second.normalX
      this.outgoing.y += second.bounce * secondPush * second.normalY
    }
    this.outgoing.x += first.bounce * firstPush * first.normalX
    this.outgoing.y += first.bounce * firstPush * first.normalY
  }

  private applyFriction(manifold: Manifold, contact: ContactPoint): void {
    if (this.rests) shareAlongside(manifold, contact)
    if (contact.friction === 0) return
    contact.grip = contact.friction * this.sliding.firstPush * (this.rests ? 1 : 1 + contact.bounce)
    contact.applyFriction(this.outgoing)
  }
}

/** Flush solids act as one surface, with the most bounce and friction of any of them. */
export function shareAlongside({ contacts, count }: Manifold, contact: ContactPoint): void {
  for (let index = 0; index < count; index++) {
    const other = contacts[index]
    if (other === contact || !other.blocks || !isAlongside(contact, other)) continue
    contact.bounce = Math.max(contact.bounce, other.bounce)
    contact.friction = Math.max(contact.friction, other.friction)
  }
}
