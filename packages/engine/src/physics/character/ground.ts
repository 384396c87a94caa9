import { alongside, beyond, outline, sides } from '../../geometry/polygon.ts'
import { LEAST_CLOSING_SPEED, TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import { cornerX, cornerY } from '../response/ghost-edges.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import type { Vertical } from '../state/vertical.ts'

/** A curve is walked along tangents that leave it by this many pixels. */
const CURVE_STRAY = 0.05

/** A side of the Minkowski sum that a character is on. */
class Face {
  normalX = 0
  normalY = 0
  /** How far it goes on from there, anticlockwise and clockwise. On a floor, that is to the left and to the right. */
  before = 0
  after = 0
}

/** What a character stands on. It stays as it was found when the manifold changes. */
export class Ground {
  entity = 0 as Entity
  normalX = 0
  normalY = 0
  surfaceVx = 0
  surfaceVy = 0
  /** How far it goes down for each pixel to the right. */
  slope = 0
  /** How far it goes on straight the way that the character walks, measured level. */
  run = 0
  /** Whether it is flat for all that way, and keeps its angle. */
  isFlat = true
  /** How far the character is from its nearer end. */
  edgeDistance = 0
  /** The cosine of the character's steepest slope. */
  floorCosine = 0
  private readonly face = new Face()
  private pace = 0
  private isFound = false
  private rise = 0

  constructor(private readonly vertical: Vertical) {}

  /**
   * Chooses the ground for a character that walks at a pace, if it has any. That is whichever would lift it fastest, since
   * it would walk into any other.
   */
  find(manifold: Manifold, pace: number): boolean {
    const { contacts, count } = manifold
    this.pace = pace
    this.isFound = false
    for (let index = 0; index < count; index++) {
      const contact = contacts[index]
      if (!contact.enabled) continue
      if (contact.anyHull) this.offerPolygon(contact)
      else this.offerBox(contact)
    }
    return this.isFound || (count > 1 && this.findWedge(manifold))
  }

  private offerBox(contact: ContactPoint): void {
    const { normalX, normalY } = contact
    if (contact.onSharpCorner) {
      // On a corner it can only walk on to the box.
      if (this.pace === 0) return
      this.offerBoxSide(contact, 0, cornerY(contact))
      this.offerBoxSide(contact, cornerX(contact), 0)
    } else if (normalX === 0 || normalY === 0) this.offerBoxSide(contact, normalX, normalY)
    else this.offerCurve(contact)
  }

  private offerBoxSide(contact: ContactPoint, normalX: number, normalY: number): void {
    const { x, y, left, top, right, bottom } = contact
    const { face } = this
    const toLow = normalX === 0 ? x - left : y - top
    const toHigh = normalX === 0 ? right - x : bottom - y
    face.normalX = normalX
    face.normalY = normalY
    face.before = normalX > normalY ? toLow : toHigh
    face.after = normalX > normalY ? toHigh : toLow
    this.offer(contact)
  }

  private offerPolygon(contact: ContactPoint): void {
    const { face } = this
    const count = outline(contact)
    let isOnSide = false
    for (let index = 0; index < count; index++) {
      const side = sides[index]
      if (beyond(side, contact) < contact.gap + contact.radius - TOUCH) continue
      isOnSide = true
      face.normalX = side.unitY + 0
      face.normalY = 0 - side.unitX
      face.before = alongside(side, contact)
      face.after = side.length - face.before
      this.offer(contact)
    }
    if (!isOnSide) this.offerCurve(contact)
  }

  private offerCurve(contact: ContactPoint): void {
    const { face } = this
    face.normalX = contact.normalX
    face.normalY = contact.normalY
    face.before = face.after = 0
    this.offer(contact)
  }

  private offer(contact: ContactPoint): void {
    const { face, pace, vertical } = this
    const uprightness = vertical.uprightness(face)
    if (uprightness <= this.floorCosine) return
    const flat = pace === 0 ? Number.POSITIVE_INFINITY : pace > 0 ? face.after : face.before
    const length = contact.radius > 0 ? Math.max(flat, Math.sqrt(2 * CURVE_STRAY * contact.radius)) : flat
    if (length <= 2 * TOUCH) return
    const slope = vertical.lean(face) / uprightness
    const rise = (contact.surfaceVx * face.normalX + contact.surfaceVy * face.normalY) / uprightness - pace * slope
    const edgeDistance = Math.min(face.before, face.after)
    if (this.isFound && !this.isBetter(contact, rise, length * uprightness, edgeDistance)) return
    this.take(contact, face.normalX, face.normalY)
    this.slope = slope
    this.run = length * uprightness
    this.isFlat = flat === length && contact.turnAcceleration === 0
    this.rise = rise
    this.edgeDistance = edgeDistance
  }

  /** Of level grounds that move differently, the one that most of the character is on carries it. */
  private isBetter({ surfaceVx, surfaceVy }: ContactPoint, rise: number, run: number, edgeDistance: number): boolean {
    if (Math.abs(rise - this.rise) > LEAST_CLOSING_SPEED) return rise > this.rise
    const movesAlike = surfaceVx === this.surfaceVx && surfaceVy === this.surfaceVy
    return movesAlike && run !== this.run ? run > this.run : edgeDistance > this.edgeDistance
  }

  /** Two slopes that are each too steep can hold a character between them. */
  private findWedge(manifold: Manifold): boolean {
    const { vertical } = this
    const slopes = manifold
      .blocking()
      .filter((contact) => !contact.onSharpCorner && vertical.uprightness(contact) > -TOUCH)
    const holder = slopes.find(
      (slope) =>
        vertical.uprightness(slope) > TOUCH && slopes.some((other) => vertical.lean(other) * vertical.lean(slope) < 0),
    )
    if (!holder || vertical.uprightness(holder) > this.floorCosine) return false
    this.take(holder, 0 - vertical.down.x, 0 - vertical.down.y)
    this.slope = 0
    this.run = Number.POSITIVE_INFINITY
    this.isFlat = false
    this.edgeDistance = Number.POSITIVE_INFINITY
    return true
  }

  private take({ entity, surfaceVx, surfaceVy }: ContactPoint, normalX: number, normalY: number): void {
    this.isFound = true
    this.entity = entity
    this.normalX = normalX
    this.normalY = normalY
    this.surfaceVx = surfaceVx
    this.surfaceVy = surfaceVy
  }
}
