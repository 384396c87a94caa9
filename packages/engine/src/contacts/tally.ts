import { lengthened } from '../geometry/lengthened.ts'
import type { Entity } from '../world/entity.ts'

/** After this many contacts in one step a mover waits for the next, which bounds the time that a step can take. */
const CONTACT_CAP = 256
/** A waiting mover is still pushed aside by driven solids, this many times. */
const PUSH_CAP = 64

/** Counts each mover's contacts in a step. */
export class Tally {
  private counts = new Int32Array(0)

  begin(count: number): void {
    this.counts = lengthened(this.counts, count).fill(0, 0, count)
  }

  add(mover: Entity): void {
    this.counts[mover]++
  }

  waits(mover: Entity): boolean {
    return this.counts[mover] > CONTACT_CAP
  }

  isSpent(mover: Entity): boolean {
    return this.counts[mover] > CONTACT_CAP + PUSH_CAP
  }
}
