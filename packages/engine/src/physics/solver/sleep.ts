import { lengthenColumns } from '../../geometry/columns.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Constraints } from './constraints.ts'
import type { SolverHistory } from './history.ts'
import type { Islands } from './islands.ts'
import type { Motion } from './motion.ts'

/** An island falls asleep when all its movers have been slower than this, in pixels per second, for so many steps. */
const SLEEP_SPEED = 0.5
const STEPS_TO_SLEEP = 30
/** In place of a count of steps. */
const ASLEEP = STEPS_TO_SLEEP + 1
/** Sums that differ by less than this differ only by rounding. */
const ROUNDING = 1e-7

/**
 * Lets settled islands sleep. Nothing has to tell them to wake: a sleeper's contacts are still found at every step, and
 * it wakes if they no longer add up as they did. That covers a support that has gone, moved or changed its layer or
 * its friction, a change of size, mass or gravity, and any cause that is yet to be thought of.
 */
export class Sleep {
  /** By island. */
  isAsleep = new Uint8Array(0)
  private isSettled = new Uint8Array(0)
  /** By slot. */
  private gaps = new Float64Array(0)

  constructor(
    private readonly bodies: Bodies,
    private readonly history: SolverHistory,
    private readonly islands: Islands,
    private readonly motion: Motion,
  ) {}

  /** After the warm start: finds the islands that sleep on. */
  wake(constraints: Constraints): void {
    const { count, entity } = constraints.slots
    const { forceX, forceY, contactX, contactY } = this.motion
    const { stillSteps, netX, netY, gaps } = this.history
    const { x: velocityX, y: velocityY } = this.bodies.velocity
    const { of, touchesKinematic } = this.islands
    if (count > this.gaps.length) lengthenColumns(this, count)
    this.addUpGaps(constraints)
    this.isAsleep.fill(1, 0, count)
    for (let slot = 0; slot < count; slot++) {
      const e = entity[slot]
      if (stillSteps[e] === ASLEEP) {
        const forces =
          Math.abs(forceX[slot] + contactX[slot] - netX[e]) + Math.abs(forceY[slot] + contactY[slot] - netY[e])
        const change = forces + Math.abs(this.gaps[slot] - gaps[e]) + Math.abs(velocityX[e]) + Math.abs(velocityY[e])
        if (change > ROUNDING || touchesKinematic[of[slot]] === 1) stillSteps[e] = 0
      }
      if (stillSteps[e] !== ASLEEP) this.isAsleep[of[slot]] = 0
    }
  }

  /** After solving these slots: puts to sleep the islands that have settled, and takes back their last motion. */
  settle(constraints: Constraints, slots: Int32Array): void {
    const { entity } = constraints.slots
    const { vx, vy, dx, dy, forceX, forceY, contactX, contactY, wasPushed } = this.motion
    const { stillSteps, netX, netY, gaps } = this.history
    const { of, touchesKinematic } = this.islands
    const { isSettled } = this
    isSettled.fill(0, 0, constraints.slots.count)
    for (const slot of slots) if (wasPushed[slot] === 1) isSettled[of[slot]] = 1
    for (const slot of slots) {
      const e = entity[slot]
      // Without gravity, a mover that is slow is still going somewhere.
      const isSlow = this.bodies.pull[e] > 0 && vx[slot] * vx[slot] + vy[slot] * vy[slot] < SLEEP_SPEED * SLEEP_SPEED
      stillSteps[e] = isSlow && touchesKinematic[of[slot]] === 0 ? Math.min(stillSteps[e] + 1, STEPS_TO_SLEEP) : 0
      if (stillSteps[e] < STEPS_TO_SLEEP) isSettled[of[slot]] = 0
    }
    if (!slots.some((slot) => isSettled[of[slot]] === 1)) return

    this.addUpGaps(constraints)
    for (const slot of slots) {
      if (isSettled[of[slot]] === 0) continue
      const e = entity[slot]
      this.isAsleep[of[slot]] = 1
      stillSteps[e] = ASLEEP
      vx[slot] = vy[slot] = dx[slot] = dy[slot] = 0
      netX[e] = forceX[slot] + contactX[slot]
      netY[e] = forceY[slot] + contactY[slot]
      gaps[e] = this.gaps[slot]
    }
  }

  private addUpGaps({ count, pairCount, slots, slotA, slotB, gap, normalImpulse }: Constraints): void {
    const gaps = this.gaps.fill(0, 0, slots.count)
    for (let at = 0; at < count; at++) {
      if (normalImpulse[at] === 0) continue
      gaps[slotA[at]] += gap[at]
      if (at < pairCount) gaps[slotB[at]] += gap[at]
    }
  }
}
