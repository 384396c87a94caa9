// A curve is a chain of straight sides. A mover that slides along one is turned at each joint, and loses no speed there.
import type { Point } from '../../geometry/box.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'

/** For a ball, two sides that meet at up to 15° are one curve. This is its sine, with room for rounding. */
const SHARPEST_JOINT = 0.2589
const ROUNDING = 1e-6

/** Turns a velocity along each side of a curve that it runs into, which then is not struck. */
export function followCurves(manifold: Manifold, velocity: Point, isSmooth: (contact: ContactPoint) => boolean): void {
  const { contacts, count } = manifold
  for (let index = 0; index < count; index++) {
    const contact = contacts[index]
    if (!contact.struck || !contact.hull) continue
    const { surfaceVx, surfaceVy, normalX, normalY } = contact
    const closing = contact.closingSpeed(velocity)
    const along = (velocity.y - surfaceVy) * normalX - (velocity.x - surfaceVx) * normalY
    const speed = Math.sqrt(closing * closing + along * along)
    const bend =
      isSmooth(contact) && comesOverJoint(manifold, contact, velocity, speed, isSmooth)
        ? SHARPEST_JOINT
        : contact.hull.bend
    if (closing > speed * bend * (1 + ROUNDING)) continue
    contact.struck = false
    if (closing <= 0) continue
    const kept = Math.sign(along) * Math.max(speed - contact.friction * closing, 0)
    velocity.x = surfaceVx - kept * normalY
    velocity.y = surfaceVy + kept * normalX
  }
}

/** Whether the mover has been sliding along another side, which faces much the same way and moves with this one. */
function comesOverJoint(
  { contacts, count }: Manifold,
  next: ContactPoint,
  velocity: Point,
  speed: number,
  isSmooth: (contact: ContactPoint) => boolean,
): boolean {
  for (let index = 0; index < count; index++) {
    const last = contacts[index]
    if (last === next || !last.blocks || !last.hull || !isSmooth(last)) continue
    // A ball that bounces does so where two solids meet, however slight the angle.
    if (last.entity !== next.entity && next.bounce > 0) continue
    const isAlike = last.normalX * next.normalX + last.normalY * next.normalY > 0
    const movesAlike = last.surfaceVx === next.surfaceVx && last.surfaceVy === next.surfaceVy
    if (isAlike && movesAlike && Math.abs(last.closingSpeed(velocity)) <= ROUNDING * speed) return true
  }
  return false
}
