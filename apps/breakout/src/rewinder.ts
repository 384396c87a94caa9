import { Timeline, type World } from '@carom/engine'

const FULL_TICKS = 4 * 60
const TICKS_PER_TICK = 2
/** The meter regains a tick for every so many that are played. */
const TICKS_TO_REGAIN = 10

/** The rewind meter. It is outside the world, or rewinding would refill it. */
export class Rewinder {
  readonly timeline: Timeline

  constructor(
    world: World,
    /** How full it is, from 0 to 1. */
    public share = 1,
  ) {
    this.timeline = new Timeline(world, { seconds: FULL_TICKS / 60 })
  }

  /** How many ticks it can go back. */
  get reach(): number {
    return this.share * FULL_TICKS
  }

  /** Goes back a little or, with no past to go to, stands still at no cost. False if the meter is empty. */
  rewind(): boolean {
    if (this.reach < TICKS_PER_TICK) return false
    this.share = Math.max(this.share - this.timeline.rewind(TICKS_PER_TICK) / FULL_TICKS, 0)
    return true
  }

  regain(): void {
    this.share = Math.min(this.share + 1 / (TICKS_TO_REGAIN * FULL_TICKS), 1)
  }
}
