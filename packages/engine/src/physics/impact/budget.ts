import type { Point } from '../../geometry/box.ts'
import { IdList, lengthenColumns } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from '../state/bodies.ts'

/** After this many contacts in one step a mover waits for the next, which bounds the time that a step can take. */
const MOST_CONTACTS = 256
/** A waiting mover is still pushed aside by kinematic solids, this many times. */
const MOST_PUSHES = 64

/** A mover chatters if it goes less than this far between contacts, in pixels. */
const CHATTER_DISTANCE = 0.5
/** So many of those in a row are a jam, where a contact loses energy and where it does not. */
export const LOSSY_JAM = 12
export const ELASTIC_JAM = 128

/** Contacts less than this many seconds apart differ only by rounding. */
export const INSTANT = 1e-9

/** A bounce above 1 gives no more speed to a mover that is faster than this, in pixels per second. */
const FASTEST_KICKED = 60_000

/** The iteration budget: counts each mover's contacts in a step. */
export class Budget {
  private contacts = new Uint16Array(0)
  private chatter = new Uint16Array(0)
  private instants = new Float64Array(0)
  /** The movers that have had any. */
  private readonly spenders = new IdList()
  private readonly kicked = new Set<Entity>()

  constructor(private readonly bodies: Bodies) {}

  begin(): void {
    const { spenders } = this
    while (spenders.count > 0) {
      const mover = spenders.ids[--spenders.count]
      this.contacts[mover] = this.chatter[mover] = 0
    }
    if (this.bodies.count > this.contacts.length) lengthenColumns(this, this.bodies.count)
    if (this.kicked.size > 0) this.kicked.clear()
  }

  /** Counts a contact, before the mover is brought up to it. */
  spend(mover: Entity): void {
    const { vx, vy, clock, now } = this.bodies
    if (this.contacts[mover]++ === 0) {
      this.spenders.add(mover)
      this.instants[mover] = -1
    }
    const travel = (Math.abs(vx[mover]) + Math.abs(vy[mover])) * (now - clock[mover])
    this.chatter[mover] = travel < CHATTER_DISTANCE ? this.chatter[mover] + 1 : 0
  }

  /** The same for a mover that another runs into. It starts to wait only at its own turn, when it is also halted. */
  spendAsPartner(mover: Entity): void {
    if (this.contacts[mover] < MOST_CONTACTS) this.spend(mover)
  }

  /** For a mover that runs into colliders now: when it first did so at this instant. */
  instantOf(mover: Entity): number {
    const { now } = this.bodies
    if (now - this.instants[mover] >= INSTANT) this.instants[mover] = now
    return this.instants[mover]
  }

  /** Whether it has had so many contacts in a row, and hardly moved between them. */
  isChattering(mover: Entity, contacts: number): boolean {
    return this.chatter[mover] >= contacts
  }

  /** Whether a bounce above 1 may speed the mover up. Between two bumpers, more than one a step would run away. */
  takeKick(mover: Entity, { x, y }: Point): boolean {
    if (this.kicked.has(mover) || x * x + y * y > FASTEST_KICKED * FASTEST_KICKED) return false
    this.kicked.add(mover)
    return true
  }

  waits(mover: Entity): boolean {
    return this.contacts[mover] > MOST_CONTACTS
  }

  isSpent(mover: Entity): boolean {
    return this.contacts[mover] > MOST_CONTACTS + MOST_PUSHES
  }
}
