import { lengthenColumns, lengthened } from '../../geometry/columns.ts'
import type { Pair } from '../../geometry/pair.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from '../state/bodies.ts'
import { type Collider, colliderOf } from '../state/collider.ts'
import type { ContactPoint } from '../state/manifold.ts'
import type { Materials } from '../state/materials.ts'
import { frictionOf, massOf } from '../state/materials.ts'
import { LINEAR_SLOP } from './resting.ts'

/** A mover presses on a lighter one as at most this many times its mass. More would take too many iterations to hold. */
const HEAVIEST_LOAD = 16
/** Above this speed between them it is a blow, in which the lighter must not move the heavier as if it weighed less. */
const FASTEST_PRESS = 600

/** The movers that have constraints, each in a slot of its own, so that neighbours lie together in memory. */
export class Slots {
  count = 0
  entity = new Int32Array(0)
  inverseMass = new Float64Array(0)
  friction = new Float64Array(0)
  /** The last constraint that has the slot first, or -1. */
  lastConstraint = new Int32Array(0)
}

/** Contacts that must be answered together: first those between two movers, and then those with a collider's surface. */
export class Constraints {
  count = 0
  pairCount = 0
  /** The slots of the two movers. A surface has none. */
  slotA = new Int32Array(0)
  slotB = new Int32Array(0)
  other = new Float64Array(0)
  /** Towards the first mover. */
  normalX = new Float64Array(0)
  normalY = new Float64Array(0)
  gap = new Float64Array(0)
  surfaceVx = new Float64Array(0)
  surfaceVy = new Float64Array(0)
  friction = new Float64Array(0)
  inverseMassA = new Float64Array(0)
  inverseMassB = new Float64Array(0)
  /** The mass that a push between the two has to move. */
  mass = new Float64Array(0)
  /** In one sub-step. */
  normalImpulse = new Float64Array(0)
  tangentImpulse = new Float64Array(0)
  /** The same first mover's constraint before this one, or -1. */
  private previous = new Int32Array(0)
  readonly slots = new Slots()
  /** By entity. An entry counts only if that slot holds the entity. */
  private readonly index = { slotOf: new Int32Array(0) }

  constructor(
    private readonly bodies: Bodies,
    private readonly materials: Materials,
  ) {}

  clear(): void {
    this.count = this.pairCount = this.slots.count = 0
  }

  /** `pair` has been measured. */
  addPair(a: Entity, b: Entity, pair: Pair): void {
    const at = this.add(a, b)
    const slotB = this.slotFor(b)
    const inverseMassA = this.slots.inverseMass[this.slotA[at]]
    const inverseMassB = this.slots.inverseMass[slotB]
    this.pairCount++
    this.slotB[at] = slotB
    this.setGeometry(at, pair)
    this.inverseMassA[at] = inverseMassA
    this.inverseMassB[at] = inverseMassB
    const friction = Math.max(this.slots.friction[this.slotA[at]], this.slots.friction[slotB])
    this.friction[at] = friction > 0 && !this.materials.hasCharacter(a, b) ? friction : 0
    if (inverseMassA * HEAVIEST_LOAD < inverseMassB && this.presses(a, b, pair, 1)) {
      this.inverseMassA[at] = inverseMassB / HEAVIEST_LOAD
    } else if (inverseMassB * HEAVIEST_LOAD < inverseMassA && this.presses(b, a, pair, -1)) {
      this.inverseMassB[at] = inverseMassA / HEAVIEST_LOAD
    }
    this.mass[at] = 1 / (this.inverseMassA[at] + this.inverseMassB[at])
  }

  addSurface(mover: Entity, contact: ContactPoint): void {
    const at = this.add(mover, contact.part === 0 ? contact.collider : colliderOf(contact.entity, contact.part))
    this.setGeometry(at, contact)
    this.surfaceVx[at] = contact.surfaceVx
    this.surfaceVy[at] = contact.surfaceVy
    this.friction[at] = contact.friction
    this.inverseMassA[at] = this.slots.inverseMass[this.slotA[at]]
    this.mass[at] = 1 / this.inverseMassA[at]
  }

  /** Adds a constraint that has no geometry yet. */
  add(mover: Entity, other: Collider): number {
    const at = this.count++
    if (at === this.slotA.length) lengthenColumns(this, at + 64)
    const slot = this.slotFor(mover)
    this.slotA[at] = slot
    this.other[at] = other
    this.normalImpulse[at] = this.tangentImpulse[at] = 0
    this.previous[at] = this.slots.lastConstraint[slot]
    this.slots.lastConstraint[slot] = at
    return at
  }

  joins(at: number, mover: Entity, other: Collider): boolean {
    return at < this.count && this.other[at] === other && this.slots.entity[this.slotA[at]] === mover
  }

  /** The constraint's index, or -1. Of two movers, the lower id comes first. */
  find(mover: Entity, other: Collider): number {
    const slot = this.slotOf(mover)
    let at = slot < 0 ? -1 : this.slots.lastConstraint[slot]
    while (at >= 0 && this.other[at] !== other) at = this.previous[at]
    return at
  }

  /** -1 for a mover that has no constraint. */
  slotOf(mover: Entity): number {
    const { slots, index } = this
    const slot = mover < index.slotOf.length ? index.slotOf[mover] : slots.count
    return slot < slots.count && slots.entity[slot] === mover ? slot : -1
  }

  private slotFor(mover: Entity): number {
    const known = this.slotOf(mover)
    return known >= 0 ? known : this.newSlot(mover)
  }

  private newSlot(mover: Entity): number {
    const { slots, index } = this
    const slot = slots.count++
    if (slot === slots.entity.length) lengthenColumns(slots, slot + 64)
    if (mover >= index.slotOf.length) index.slotOf = lengthened(index.slotOf, mover + 1)
    index.slotOf[mover] = slot
    slots.entity[slot] = mover
    slots.inverseMass[slot] = 1 / massOf(this.materials, mover, this.bodies.shapes)
    slots.friction[slot] = frictionOf(this.materials, mover)
    slots.lastConstraint[slot] = -1
    return slot
  }

  private setGeometry(at: number, { normalX, normalY, gap }: Pair): void {
    this.normalX[at] = normalX
    this.normalY[at] = normalY
    this.gap[at] = gap
  }

  /** Whether a mover weighs on the other, or is sinking into it. `sign` is 1 if the normal points at it. */
  private presses(mover: Entity, other: Entity, { normalX, normalY, gap }: Pair, sign: number): boolean {
    const { gravityScale, gravity, velocity } = this.bodies
    const speed = Math.abs(velocity.x[mover] - velocity.x[other]) + Math.abs(velocity.y[mover] - velocity.y[other])
    if (speed > FASTEST_PRESS) return false
    return gap < -LINEAR_SLOP || gravityScale[mover] * sign * (normalX * gravity.x + normalY * gravity.y) < 0
  }
}
