import { IdList, lengthened } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Slots } from './constraints.ts'
import type { Islands } from './islands.ts'
import type { Motion } from './motion.ts'
import { FASTEST_SINKING } from './resting.ts'
import { FASTEST_PUSH_OUT } from './soft-step.ts'

// The sums for each island.
const KINETIC_BEFORE = 0
const KINETIC_AFTER = 1
const WORK = 2
/** Gravity's work on movers that are only settling. */
const SETTLING_WORK = 3
/** The furthest that any mover rises, as a multiple of what a push out of an overlap may lift it. */
const MOST_RISE = 4
const SUMS = 5

/** Keeps the solver from giving an island more speed or height than its energy pays for. Energies here are doubled. */
export class EnergyLimit {
  private readonly pushed = new IdList()
  private sums = new Float64Array(0)

  constructor(
    private readonly bodies: Bodies,
    private readonly islands: Islands,
    private readonly motion: Motion,
  ) {}

  /** Call it while `Velocity` is still that from before the step. */
  apply(slots: Slots, solved: Int32Array): void {
    const { vx, vy, dx, dy, wasPushed } = this.motion
    const { of, touchesKinematic } = this.islands
    this.pushed.count = 0
    for (const slot of solved) if (wasPushed[slot] === 1 && touchesKinematic[of[slot]] === 0) this.pushed.add(slot)
    const pushed = this.pushed.all
    const sums = this.addUp(slots, pushed)
    for (const slot of pushed) {
      const at = SUMS * of[slot]
      // A pile that has sunk rises again by itself, and must not take the speed of a ball that rolls over it for that.
      const work = sums[at + WORK] + Math.max(sums[at + SETTLING_WORK], 0)
      const allowed = sums[at + KINETIC_BEFORE] + work
      if (sums[at + KINETIC_AFTER] <= allowed) continue
      const speedShare = allowed > 0 ? Math.sqrt(allowed / sums[at + KINETIC_AFTER]) : 0
      // Where push-outs add up to too much, the pile must still rise a little, or it would stay sunk for good.
      const moveShare = allowed < 0 ? Math.max(sums[at + KINETIC_BEFORE] / -work, 1 / sums[at + MOST_RISE]) : 1
      vx[slot] *= speedShare
      vy[slot] *= speedShare
      dx[slot] *= moveShare
      dy[slot] *= moveShare
    }
  }

  private addUp({ count, entity, inverseMass }: Slots, pushed: Int32Array): Float64Array {
    const { vx, vy, dx, dy } = this.motion
    const { velocity, gravity, gravityScale, pull } = this.bodies
    this.sums = lengthened(this.sums, SUMS * count).fill(0, 0, SUMS * count)
    const { sums } = this
    for (const slot of pushed) {
      const e = entity[slot]
      const at = SUMS * this.islands.of[slot]
      const mass = 1 / inverseMass[slot]
      const before = velocity.x[e] * velocity.x[e] + velocity.y[e] * velocity.y[e]
      const fall = pull[e] > 0 ? (gravity.x * dx[slot] + gravity.y * dy[slot]) * gravityScale[e] : 0
      const isSlow = before < FASTEST_SINKING * FASTEST_SINKING
      let rise = 0
      // A fast mover is not being pushed out, so it must pay for any rise at all.
      if (fall < 0) rise = isSlow ? -fall / (pull[e] * FASTEST_PUSH_OUT * DT) : Number.POSITIVE_INFINITY
      const isSettling = isSlow && rise < 1
      sums[at + MOST_RISE] = Math.max(sums[at + MOST_RISE], rise)
      sums[at + KINETIC_BEFORE] += mass * before
      sums[at + KINETIC_AFTER] += mass * (vx[slot] * vx[slot] + vy[slot] * vy[slot])
      sums[at + (isSettling ? SETTLING_WORK : WORK)] += 2 * mass * fall
    }
    return sums
  }
}

/** A solved mover's `Velocity` is already that after all its course's fall or rise. This undoes part of that. */
export function undoFall(bodies: Bodies, mover: Entity, x: number, y: number): void {
  const { velocity, gravity, gravityScale, gravityStrength, pull } = bodies
  const work = pull[mover] > 0 ? (gravity.x * x + gravity.y * y) * gravityScale[mover] : 0
  // Only a ball's sides can have turned its fall into speed across, so any other mover keeps that.
  const isBox = bodies.shapes.isRound[mover] === 0 && work !== 0
  const across = (velocity.x[mover] * gravity.y - velocity.y[mover] * gravity.x) / (gravityStrength * gravityStrength)
  const ownX = isBox ? velocity.x[mover] - across * gravity.y : velocity.x[mover]
  const ownY = isBox ? velocity.y[mover] + across * gravity.x : velocity.y[mover]
  const squared = ownX * ownX + ownY * ownY
  // A slow one that rises is being pushed out of an overlap, for which it has paid nothing.
  if (squared === 0 || (work <= 0 && squared < FASTEST_SINKING * FASTEST_SINKING)) return
  const scale = Math.sqrt(Math.max(1 - (2 * work) / squared, 0))
  velocity.x[mover] = ownX * scale - (ownX - velocity.x[mover])
  velocity.y[mover] = ownY * scale - (ownY - velocity.y[mover])
}
