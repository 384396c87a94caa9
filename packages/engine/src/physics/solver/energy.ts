import { lengthened } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Slots } from './constraints.ts'
import type { Islands } from './islands.ts'
import type { Motion } from './motion.ts'
import { FASTEST_SINKING } from './resting.ts'

/** Keeps the solver from giving an island more speed than it had, or has gained by falling. Energies here are doubled. */
export class EnergyLimit {
  /** Three sums for each island: the kinetic energy that it may have, that which it has, and gravity's work on the slow. */
  private sums = new Float64Array(0)

  constructor(
    private readonly bodies: Bodies,
    private readonly islands: Islands,
    private readonly motion: Motion,
  ) {}

  /** Call it while `Velocity` is still that from before the step. */
  apply({ count, entity, inverseMass }: Slots, slots: readonly number[]): void {
    const { vx, vy, dx, dy, wasPushed } = this.motion
    const { velocity, gravity, pull } = this.bodies
    const { of, touchesKinematic } = this.islands
    this.sums = lengthened(this.sums, 3 * count).fill(0, 0, 3 * count)
    const { sums } = this
    for (const slot of slots) {
      if (wasPushed[slot] === 0) continue
      const e = entity[slot]
      const at = 3 * of[slot]
      const mass = 1 / inverseMass[slot]
      const before = velocity.x[e] * velocity.x[e] + velocity.y[e] * velocity.y[e]
      const work = pull[e] > 0 ? 2 * mass * (gravity.x * dx[slot] + gravity.y * dy[slot]) : 0
      sums[at] += mass * before
      sums[at + 1] += mass * (vx[slot] * vx[slot] + vy[slot] * vy[slot])
      sums[before < FASTEST_SINKING * FASTEST_SINKING ? at + 2 : at] += work
    }
    for (const slot of slots) {
      const at = 3 * of[slot]
      // A pile that has sunk rises again by itself, and must not take the speed of a ball that rolls over it for that.
      const allowed = Math.max(sums[at] + Math.max(sums[at + 2], 0), 0)
      if (sums[at + 1] <= allowed || touchesKinematic[of[slot]] === 1) continue
      const scale = Math.sqrt(allowed / sums[at + 1])
      vx[slot] *= scale
      vy[slot] *= scale
    }
  }
}

/** A solved mover's `Velocity` is already that after all its course's fall or rise. This undoes part of that. */
export function forgoFall({ velocity, gravity, pull }: Bodies, mover: Entity, x: number, y: number): void {
  const work = pull[mover] > 0 ? gravity.x * x + gravity.y * y : 0
  const squared = velocity.x[mover] * velocity.x[mover] + velocity.y[mover] * velocity.y[mover]
  // A slow one that rises is being pushed out of an overlap, for which it has paid nothing.
  if (squared === 0 || (work <= 0 && squared < FASTEST_SINKING * FASTEST_SINKING)) return
  const scale = Math.sqrt(Math.max(1 - (2 * work) / squared, 0))
  velocity.x[mover] *= scale
  velocity.y[mover] *= scale
}
