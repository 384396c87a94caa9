import { overlaps, Pair } from '../geometry/pair.ts'
import { sweep } from '../geometry/sweep.ts'
import type { Entity } from '../world/entity.ts'
import { DT } from '../world/world.ts'
import type { Bodies } from './bodies.ts'
import { Passes } from './passes.ts'
import { Schedule } from './schedule.ts'

/**
 * Predicts when each mover next needs attention. It keeps only the time: what is touched is looked up when that time
 * comes, so a prediction about a brick that has broken meanwhile does no harm.
 */
export class Forecast {
  readonly schedule = new Schedule()
  readonly passes = new Passes()
  /** The pair to set up before calling `consider`. */
  readonly pair = new Pair()

  constructor(readonly bodies: Bodies) {}

  /** Schedules the mover for when it meets this obstacle, or at once if it is inside, unless it is due sooner. */
  consider(mover: Entity, obstacle: number): void {
    const { pair, schedule } = this
    if (overlaps(pair)) pair.time = 0
    else if (!sweep(pair)) return
    const time = this.bodies.now + pair.time
    if (time > DT || time >= schedule.due[mover] || this.passes.has(mover, obstacle)) return
    schedule.due[mover] = time
    schedule.enqueue(mover)
  }
}
