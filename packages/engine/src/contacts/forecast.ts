import { lengthened } from '../geometry/lengthened.ts'
import { measure, overlaps, Pair } from '../geometry/pair.ts'
import { sweep } from '../geometry/sweep.ts'
import { TOUCH } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import { DT } from '../world/world.ts'
import type { Bodies } from './bodies.ts'
import type { Passes } from './passes.ts'
import { Schedule } from './schedule.ts'
import { comesFromAbove } from './strikes.ts'
import type { Tally } from './tally.ts'

/** A long path is searched in pieces of about this many cells, so that an early hit saves searching the rest. */
const CELLS_PER_PIECE = 2
const MOST_PIECES = 64

/**
 * Predicts when each mover next needs attention. A prediction is only a time to look again, so one about a brick that
 * has broken or a ball that has turned meanwhile does no harm.
 */
export class Forecast {
  readonly schedule = new Schedule()
  /** The pair to set up before calling `consider`. */
  readonly pair = new Pair()
  /** The ball that each scheduled mover is due to meet, or 0 if it is due to meet solids or walls. */
  partner = new Int32Array(0)

  constructor(
    private readonly bodies: Bodies,
    private readonly passes: Passes,
    private readonly tally: Tally,
  ) {}

  begin(count: number): void {
    this.schedule.begin(count)
    this.partner = lengthened(this.partner, count)
  }

  /** Schedules the mover for when it meets this obstacle, or at once if it is inside. */
  consider(mover: Entity, obstacle: number): void {
    const { pair } = this
    measure(pair)
    // Obstacles are convex, so a mover that is not closing on one now never will be.
    const leaves = !pair.onSharpCorner && pair.vx * pair.normalX + pair.vy * pair.normalY >= 0
    if (pair.gap < -TOUCH) pair.time = 0
    else if (leaves || !sweep(pair)) return
    if (!this.passes.has(mover, obstacle)) this.book(mover, 0)
  }

  considerOneWay(mover: Entity, obstacle: number): void {
    const { pair } = this
    if (overlaps(pair) || !sweep(pair)) return
    pair.x += pair.vx * pair.time
    pair.y += pair.vy * pair.time
    measure(pair)
    if (comesFromAbove(pair) && !this.passes.has(mover, obstacle)) this.book(mover, 0)
  }

  /** Schedules the mover for `pair.time` from now, unless it is due sooner. Among equals, the lowest partner wins. */
  book(mover: Entity, partner: number): void {
    const { schedule } = this
    const time = this.bodies.now + this.pair.time
    const due = schedule.due[mover]
    if (!(time <= DT && time <= due) || (time === due && partner >= this.partner[mover])) return
    if (this.tally.isSpent(mover)) return
    this.partner[mover] = partner
    schedule.due[mover] = time
    schedule.enqueue(mover)
  }

  /** How many pieces to search the rest of a mover's step in. */
  piecesFor(mover: Entity, grid: { cellSize: number }): number {
    const { vx, vy, now } = this.bodies
    const travel = (Math.abs(vx[mover]) + Math.abs(vy[mover])) * (DT - now)
    return Math.min(1 + Math.floor(travel / (CELLS_PER_PIECE * grid.cellSize)), MOST_PIECES) | 0
  }

  /** Whether a piece starts no later than the mover is due. */
  reaches(mover: Entity, piece: number, pieces: number): boolean {
    const { now } = this.bodies
    return piece < pieces && now + (piece * (DT - now)) / pieces <= this.schedule.due[mover]
  }
}
