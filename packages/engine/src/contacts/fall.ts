import { Velocity } from '../components/motion.ts'
import { Point } from '../geometry/box.ts'
import { lengthened } from '../geometry/lengthened.ts'
import type { Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import type { Kernel } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import { DT } from '../world/world.ts'
import type { Bodies } from './bodies.ts'

/** Without gravity, an inelastic contact slower than this rests, or a jam would take endless ever smaller bounces. */
export const LEAST_RESTING_SPEED = 0.5

/**
 * The movers' acceleration. A falling body follows a parabola, but sweeps are straight, so its course is the chord from
 * where it is to where the step would leave it. That is never more than g·dt²/8 from the parabola: 0.035 px at 1,000.
 */
export class Fall {
  readonly gravity = new Point()
  /** The query for the movers that fall. */
  terms: readonly Term[] = []
  /** The size of `gravity`. */
  strength = 0
  /** Each mover's acceleration from its clock to the end of the step: gravity, less what holds it up. */
  ax = new Float64Array(0)
  ay = new Float64Array(0)
  /** 1 for a mover that has had its share of gravity for this step, or has no share. */
  coasts = new Uint8Array(0)
  private floats = new Uint8Array(0)
  private readonly velocity: Store<typeof Velocity.defaults>

  constructor(
    private readonly bodies: Bodies,
    private readonly kernel: Kernel,
  ) {
    this.velocity = kernel.store(Velocity)
  }

  /** What two steps of falling would cause. */
  get fallingSpeed(): number {
    return Math.max(2 * this.strength * DT, LEAST_RESTING_SPEED)
  }

  /** An inelastic contact slower than this neither bounces nor counts as a hit. */
  restingSpeed(mover: Entity): number {
    return this.pulls(mover) ? this.fallingSpeed : LEAST_RESTING_SPEED
  }

  /** Slower than this, a bounce lands again before the step is over. */
  hopSpeed(mover: Entity): number {
    return this.pulls(mover) ? (this.strength * DT) / 2 : 0
  }

  pulls(mover: Entity): boolean {
    return this.strength > 0 && this.floats[mover] === 0
  }

  begin(): void {
    const { x, y } = this.gravity
    const { count, vx, vy } = this.bodies
    this.strength = Math.sqrt(x * x + y * y)
    if (this.strength === 0) return
    this.ax = lengthened(this.ax, count).fill(0, 0, count)
    this.ay = lengthened(this.ay, count).fill(0, 0, count)
    this.coasts = lengthened(this.coasts, count).fill(1, 0, count)
    this.floats = lengthened(this.floats, count).fill(1, 0, count)
    const { ax, ay, coasts, floats } = this
    const falling = this.kernel.queries.find(this.terms)
    for (let index = 0; index < falling.length; index++) {
      const e = falling[index]
      coasts[e] = floats[e] = 0
      ax[e] = x
      ay[e] = y
      vx[e] += x * (DT / 2)
      vy[e] += y * (DT / 2)
    }
  }

  /** Gives a mover full gravity again, as after a bounce. */
  release(e: Entity): void {
    if (this.strength === 0 || this.coasts[e] === 1) return
    this.ax[e] = this.gravity.x
    this.ay[e] = this.gravity.y
  }

  coast(e: Entity): void {
    if (this.strength === 0) return
    this.ax[e] = this.ay[e] = 0
    this.coasts[e] = 1
  }

  /** Bends a course that is a mover's `Velocity` into the chord of the rest of its step. */
  bendCourse(e: Entity): void {
    const { bodies } = this
    bodies.vx[e] += (this.ax[e] * (DT - bodies.now)) / 2
    bodies.vy[e] += (this.ay[e] * (DT - bodies.now)) / 2
  }

  /** Brings `Velocity` from a body's clock up to now. The speed comes from energy, so that bounces keep their height. */
  accelerate(e: Entity): void {
    const { velocity, bodies } = this
    const ax = this.ax[e]
    const ay = this.ay[e]
    const elapsed = bodies.now - bodies.clock[e]
    const size = Math.sqrt(ax * ax + ay * ay)
    if (size === 0 || elapsed === 0) return

    const before = (velocity.x[e] * ax + velocity.y[e] * ay) / size
    const fallen = (before + (size * (DT - bodies.clock[e])) / 2) * elapsed
    const speed = Math.sqrt(Math.max(before * before + 2 * size * fallen, 0))
    const gain = (before + size * elapsed < 0 ? -speed : speed) - before
    velocity.x[e] += gain * (ax / size)
    velocity.y[e] += gain * (ay / size)
  }

  /** Brings every mover's `Velocity` to the end of the step. */
  finish(): void {
    if (this.strength === 0) return
    const { ax, ay } = this
    const { movers, clock } = this.bodies
    const { x, y } = this.velocity
    for (let index = 0; index < movers.length; index++) {
      const e = movers[index]
      x[e] += ax[e] * (DT - clock[e])
      y[e] += ay[e] * (DT - clock[e])
    }
  }
}
