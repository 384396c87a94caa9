import type { Status } from './messages.ts'

/** A peer that has been silent for this many steps is no longer heard. */
const STEPS_OF_SILENCE = 90
/** The share that each new sample has in the ping. */
const PING_SMOOTHING = 0.25
/** A longer round trip says that a page was asleep, and nothing of the link. */
const LONGEST_PING_MS = 2000

/** What is known of the page in another player's place. A reload there makes a new `Peer`. */
export class Peer {
  status: Status | undefined
  /** The round trip, in milliseconds. */
  ping: number | undefined
  /** Why it is shut out, as the end of a sentence about it. */
  fault: string | undefined
  hasLeft = false
  /** The steps since it was last heard from. */
  silence = 0
  private statusArrivedAt = 0

  constructor(
    readonly id: number,
    /** Those that it has replaced, whose messages may still be on their way. */
    readonly formerIds: readonly number[],
  ) {}

  get isOut(): boolean {
    return this.hasLeft || this.fault !== undefined
  }

  get isHeard(): boolean {
    return this.status !== undefined && this.silence < STEPS_OF_SILENCE && !this.isOut
  }

  /** `echo` is what it says of the receiver's clock, if it has heard the receiver. */
  takeStatus(status: Status, echo: number | undefined, now: number): void {
    if (this.status && status.serial <= this.status.serial) return
    this.status = status
    this.statusArrivedAt = now
    this.silence = 0
    if (echo === undefined || now - echo > LONGEST_PING_MS) return
    const sample = Math.max(now - echo, 0)
    this.ping = this.ping === undefined ? sample : this.ping + PING_SMOOTHING * (sample - this.ping)
  }

  /** Its entry in a status that is sent now. */
  echo(now: number): Status['hears'][number] {
    return this.status && this.isHeard ? [this.id, Math.round(this.status.time + now - this.statusArrivedAt)] : null
  }
}
