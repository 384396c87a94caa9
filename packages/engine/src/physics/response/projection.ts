import { Point } from '../../geometry/box.ts'
import { LEAST_CLOSING_SPEED } from '../../geometry/tolerances.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import type { Facing } from '../state/vertical.ts'

/** Below this sine of the angle between them, two surfaces are parallel. */
export const PARALLEL = 1e-9

/** A velocity projected onto the half-planes of a manifold, and the pushes that it took to make it so. */
export class Projection extends Point {
  first: ContactPoint | undefined
  second: ContactPoint | undefined
  firstPush = 0
  secondPush = 0

  /**
   * Becomes the allowed velocity nearest to `wanted`. False if there is none, which means that the obstacles are
   * closing in. Each allows a half-plane, so the answer is on one edge or where two cross.
   */
  find(manifold: Manifold, wanted: Point): boolean {
    const { contacts, count } = manifold
    this.first = this.second = undefined
    for (let index = 0; index < count; index++) {
      if (contacts[index].blocks && this.slideAlong(contacts[index], wanted) && allows(manifold, this)) return true
    }
    if (!this.first) {
      this.x = wanted.x
      this.y = wanted.y
      return true
    }
    for (let a = 0; a < count; a++) {
      for (let b = a + 1; b < count; b++)
        if (this.wedge(contacts[a], contacts[b], wanted) && allows(manifold, this)) return true
    }
    // Rounding can hide the tip of a very narrow wedge. Between fixed solids, that tip is standing still.
    this.first = this.second = undefined
    this.x = this.y = 0
    return allows(manifold, this)
  }

  /** Becomes a velocity less whatever leads into one obstacle. False, and unchanged, if nothing does. */
  slideAlong(contact: ContactPoint, wanted: Point): boolean {
    const closing = contact.closingSpeed(wanted)
    if (!(closing > 0)) return false
    this.x = wanted.x + closing * contact.normalX
    this.y = wanted.y + closing * contact.normalY
    this.first = contact
    this.firstPush = closing
    return true
  }

  /** Becomes the velocity that slides along both obstacles. False unless both must push, and not pull, for that. */
  private wedge(a: ContactPoint, b: ContactPoint, wanted: Point): boolean {
    const sine = sineBetween(a, b)
    if (!a.blocks || !b.blocks || Math.abs(sine) < PARALLEL) return false
    this.x = (a.push * b.normalY - b.push * a.normalY) / sine + 0
    this.y = (b.push * a.normalX - a.push * b.normalX) / sine + 0
    const changeX = this.x - wanted.x
    const changeY = this.y - wanted.y
    this.first = a
    this.second = b
    this.firstPush = (changeX * b.normalY - changeY * b.normalX) / sine
    this.secondPush = (changeY * a.normalX - changeX * a.normalY) / sine
    return this.firstPush >= -LEAST_CLOSING_SPEED && this.secondPush >= -LEAST_CLOSING_SPEED
  }
}

/** Whether two blocking obstacles face each other squarely, leaving the mover no room to bounce between them. */
export function isExactFit({ contacts, count }: Manifold): boolean {
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; second < count; second++) {
      const a = contacts[first]
      const b = contacts[second]
      if (a.blocks && b.blocks && Math.abs(sineBetween(a, b)) < PARALLEL && !isAlongside(a, b)) return true
    }
  }
  return false
}

/** Whether two obstacles face the same way. */
export function isAlongside(a: Facing, b: Facing): boolean {
  return Math.abs(sineBetween(a, b)) < PARALLEL && a.normalX * b.normalX + a.normalY * b.normalY > 0
}

function allows({ contacts, count }: Manifold, velocity: Point): boolean {
  const rounding = LEAST_CLOSING_SPEED + 4 * Number.EPSILON * (Math.abs(velocity.x) + Math.abs(velocity.y))
  for (let index = 0; index < count; index++) {
    if (contacts[index].blocks && contacts[index].closingSpeed(velocity) > rounding) return false
  }
  return true
}

function sineBetween(a: Facing, b: Facing): number {
  return a.normalX * b.normalY - a.normalY * b.normalX
}
