import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from '../state/bodies.ts'
import { GROUND_COSINE, type Manifold } from '../state/manifold.ts'
import { cornerX, cornerY } from './ghost-edges.ts'
import { PARALLEL } from './projection.ts'

type Sides = Store<Record<'left' | 'right' | 'top' | 'bottom', boolean>>

/** Notes which sides of some movers end the step against a solid or a wall. */
export function noteTouching(movers: readonly Entity[], sides: Sides, bodies: Bodies, manifold: Manifold): void {
  const { left, right, top, bottom } = sides
  for (let index = 0; index < movers.length; index++) {
    const e = movers[index]
    left[e] = right[e] = top[e] = bottom[e] = false
    if (e >= bodies.count || bodies.isMover[e] === 0 || !bodies.takesPart(e)) continue
    manifold.build(e)
    if (manifold.count === 0) continue
    left[e] = isBarred(manifold, -1, 0)
    right[e] = isBarred(manifold, 1, 0)
    top[e] = isBarred(manifold, 0, -1)
    bottom[e] = isBarred(manifold, 0, 1)
  }
}

/**
 * Whether a way is barred by a surface that is within 45° of facing it, by two steeper ones that form a wedge, or by the
 * two corners of a gap that the mover is crossing.
 */
function isBarred({ contacts, count }: Manifold, wayX: number, wayY: number): boolean {
  // The most that any surface on the left, and any on the right, leans against the direction, as a tangent.
  let oneHand = Number.NEGATIVE_INFINITY
  let otherHand = Number.NEGATIVE_INFINITY
  let corners = 0
  for (let at = 0; at < count; at++) {
    const contact = contacts[at]
    const { blocks, onSharpCorner, normalX, normalY } = contact
    if (!blocks) continue
    if (onSharpCorner) {
      const isCrossing = contact.vx * wayY - contact.vy * wayX !== 0
      if (isCrossing && cornerX(contact) * wayX + cornerY(contact) * wayY < 0) corners++
      continue
    }
    const against = -(normalX * wayX + normalY * wayY)
    const across = normalX * wayY - normalY * wayX
    if (against > GROUND_COSINE) return true
    if (across > 0) oneHand = Math.max(oneHand, against / across)
    if (across < 0) otherHand = Math.max(otherHand, against / -across)
  }
  return oneHand + otherHand > PARALLEL || corners > 1
}
