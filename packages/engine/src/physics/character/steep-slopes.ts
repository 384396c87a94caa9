import type { Point } from '../../geometry/box.ts'
import type { Manifold } from '../state/manifold.ts'
import type { Vertical } from '../state/vertical.ts'

/** Stops a walk at slopes too steep to stand on, where sliding along the surface would turn it into a climb. */
export function stopAtSteepSlopes(
  { contacts, count }: Manifold,
  vertical: Vertical,
  floorCosine: number,
  velocity: Point,
): void {
  for (let index = 0; index < count; index++) {
    const contact = contacts[index]
    const uprightness = vertical.uprightness(contact)
    if (!(contact.blocks && contact.bounce === 0 && uprightness > 0 && uprightness <= floorCosine)) continue
    // The level way out of the slope, scaled to close at a speed of one.
    const squared = 1 - uprightness * uprightness
    const outX = (contact.normalX + vertical.down.x * uprightness) / squared
    const outY = (contact.normalY + vertical.down.y * uprightness) / squared
    const walking = ((contact.surfaceVx - velocity.x) * outX + (contact.surfaceVy - velocity.y) * outY) * squared
    const taken = Math.max(Math.min(walking, contact.closingSpeed(velocity)), 0)
    velocity.x += taken * outX
    velocity.y += taken * outY
  }
}
