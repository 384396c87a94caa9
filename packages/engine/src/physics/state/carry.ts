import type { Point } from '../../geometry/box.ts'
import { type ContactPoint, GROUND_COSINE, type Manifold } from './manifold.ts'
import type { Vertical } from './vertical.ts'

/** The velocity along its ground that a box is given. Of several grounds, the one that most of it is on counts. */
export function findCarry({ contacts, count }: Manifold, vertical: Vertical, carry: Point): void {
  let ground: ContactPoint | undefined
  for (let index = 0; index < count; index++) {
    const contact = contacts[index]
    if (!contact.blocks || contact.onSharpCorner || vertical.uprightness(contact) <= GROUND_COSINE) continue
    if (!ground || overhangOf(contact) < overhangOf(ground)) ground = contact
  }
  carry.x = ground ? ground.surfaceVx - ground.push * ground.normalX : 0
  carry.y = ground ? ground.surfaceVy - ground.push * ground.normalY : 0
}

function overhangOf({ x, y, left, top, right, bottom, normalX }: ContactPoint): number {
  return normalX === 0 ? Math.max(left - x, x - right) : Math.max(top - y, y - bottom)
}
