import type { Point } from '../geometry/box.ts'
import { lengthened } from '../geometry/lengthened.ts'
import type { Entity } from '../world/entity.ts'

/** After this many contacts in one step a mover waits for the next, which bounds the time that a step can take. */
const CONTACT_CAP = 256
/** A waiting mover is still pushed aside by driven solids, this many times. */
const PUSH_CAP = 64

/** Contacts less than this many seconds apart differ only by rounding. */
const INSTANT = 1e-9

/** A bounce above 1 gives no more speed to a mover that is faster than this, in pixels per second. */
const FASTEST_KICKED = 60_000

/** Counts each mover's contacts in a step. */
export class Tally {
  private counts = new Int32Array(0)
  /** For each mover, when it last ran into a solid, and how many hits had been logged before that instant's first. */
  private collidedAt = new Float64Array(0)
  private hitsBefore = new Int32Array(0)
  private readonly kicked = new Set<Entity>()

  begin(count: number): void {
    this.counts = lengthened(this.counts, count).fill(0, 0, count)
    this.collidedAt = lengthened(this.collidedAt, count)
    this.hitsBefore = lengthened(this.hitsBefore, count)
    if (this.kicked.size > 0) this.kicked.clear()
  }

  add(mover: Entity): void {
    if (this.counts[mover]++ === 0) this.collidedAt[mover] = -1
  }

  of(mover: Entity): number {
    return this.counts[mover]
  }

  /** Where the mover's hits of this instant start in the log, which has `logged` so far. */
  firstHitAt(mover: Entity, { now }: { readonly now: number }, logged: number): number {
    if (now - this.collidedAt[mover] < INSTANT) return this.hitsBefore[mover]
    this.collidedAt[mover] = now
    this.hitsBefore[mover] = logged
    return logged
  }

  /** Whether a bounce above 1 may speed the mover up. Between two bumpers, more than one a step would run away. */
  takeKick(mover: Entity, { x, y }: Point): boolean {
    if (this.kicked.has(mover) || x * x + y * y > FASTEST_KICKED * FASTEST_KICKED) return false
    this.kicked.add(mover)
    return true
  }

  waits(mover: Entity): boolean {
    return this.counts[mover] > CONTACT_CAP
  }

  isSpent(mover: Entity): boolean {
    return this.counts[mover] > CONTACT_CAP + PUSH_CAP
  }
}
