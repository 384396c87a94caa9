import { Box, clamp, type Point } from '../../geometry/box.ts'
import { measure, Pair } from '../../geometry/pair.ts'
import { SEARCH_MARGIN, TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from './bodies.ts'
import { type Collider, entityOf } from './collider.ts'
import type { Materials } from './materials.ts'
import type { PairCache } from './pair-cache.ts'

/** A surface is ground if its normal is within about 45° of straight up. */
export const GROUND_COSINE = 0.7

/** A collider that a mover touches at one instant. */
export class ContactPoint extends Pair {
  collider: Collider = 0
  entity = 0 as Entity
  /** Which side of a shape that is not convex, from 1. They all share its collider. */
  part = 0
  isOneWay = false
  /** The velocity of the collider's surface at this point. */
  surfaceVx = 0
  surfaceVy = 0
  /** For a turning surface: the most that it can accelerate towards a mover on a straight course. */
  turnAcceleration = 0
  /** Closing more slowly than this is no hit, besides what gravity allows. */
  restingSpeed = 0
  bounce = 1
  friction = 0
  /** False once the collider is gone, or lets the mover through. */
  enabled = true
  /** Whether the mover is kept out of it. A sharp corner that is enabled does so only if it is struck. */
  blocks = true
  /** Whether the mover is running into it, rather than sliding along or leaving. */
  struck = false
  damage = 1
  /** For `applyFriction`: the most speed that it can take. */
  grip = 0

  /** The speed at which the surface advances on the mover. */
  get push(): number {
    return this.surfaceVx * this.normalX + this.surfaceVy * this.normalY
  }

  closingSpeed(velocity: Point): number {
    return (this.surfaceVx - velocity.x) * this.normalX + (this.surfaceVy - velocity.y) * this.normalY
  }

  /** Slows a velocity's sliding over the surface. */
  applyFriction(velocity: Point): void {
    const { normalX, normalY } = this
    const slip = velocity.y * normalX - velocity.x * normalY - (this.surfaceVy * normalX - this.surfaceVx * normalY)
    const loss = clamp(slip, -this.grip, this.grip)
    velocity.x += loss * normalY
    velocity.y -= loss * normalX
  }

  disable(): void {
    this.enabled = this.blocks = false
  }
}

/** Offers a manifold every collider of one kind that is within its bounds. */
export interface Collector {
  collect(mover: Entity, manifold: Manifold): void
}

/** All the colliders that one mover touches, in ascending order, so that the order of a search never matters. */
export class Manifold {
  count = 0
  /** Reused from contact to contact; only the first `count` hold anything. */
  readonly contacts: ContactPoint[] = [new ContactPoint()]
  /** The widest gap that counts as touching. */
  margin = TOUCH
  /** Holds the mover and that gap. */
  readonly bounds = new Box()
  mover = 0 as Entity

  constructor(
    private readonly bodies: Bodies,
    private readonly collectors: readonly Collector[],
    private readonly materials: Materials,
    private readonly disabledPairs: PairCache,
  ) {}

  /** The contact to set up, as a pair with its surface's velocity, before calling `keepIfTouching`. */
  get draft(): ContactPoint {
    return this.contacts[this.count]
  }

  /** Finds what a mover touches. It must be up to `now`. */
  build(mover: Entity): void {
    const { bodies, bounds, collectors } = this
    const reach = this.margin + SEARCH_MARGIN
    this.count = 0
    this.mover = mover
    bounds.left = bodies.x[mover] - reach
    bounds.right = bodies.x[mover] + reach
    bounds.top = bodies.y[mover] - reach
    bounds.bottom = bodies.y[mover] + reach
    bodies.shapes.widen(mover, bounds)
    for (let index = 0; index < collectors.length; index++) collectors[index].collect(mover, this)
  }

  /** A `skin` widens the margin. */
  keepIfTouching(collider: Collider, skin = 0): boolean {
    const { contacts, draft, mover } = this
    measure(draft)
    if (!(draft.gap <= this.margin + skin)) return false
    draft.collider = collider
    draft.entity = entityOf(collider)
    draft.isOneWay = false
    draft.part = draft.turnAcceleration = draft.restingSpeed = 0
    draft.enabled = draft.blocks = !this.disabledPairs.has(mover, collider)
    draft.damage = 1
    this.materials.combine(mover, draft.entity, draft)

    let index = this.count++
    for (; index > 0 && contacts[index - 1].collider > collider; index--) contacts[index] = contacts[index - 1]
    contacts[index] = draft
    if (this.count === contacts.length) contacts.push(new ContactPoint())
    return true
  }

  /** Lets the mover through a collider, which it may touch on several sides. */
  disable(collider: Collider): void {
    for (const contact of this.all()) if (contact.collider === collider) contact.disable()
  }

  /** Whether the mover is inside something that blocks it. */
  get isPenetrating(): boolean {
    for (let index = 0; index < this.count; index++) {
      if (this.contacts[index].gap < -TOUCH && this.contacts[index].blocks) return true
    }
    return false
  }

  /** The contacts as a new array, for code that runs rarely. */
  all(): ContactPoint[] {
    return this.contacts.slice(0, this.count)
  }

  blocking(): ContactPoint[] {
    return this.all().filter((contact) => contact.blocks)
  }
}
