import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Bodies } from './bodies.ts'

/** Puts gravity on some movers, and bends each one's course into the chord of its fall. */
export function applyGravity(bodies: Bodies, falling: readonly Entity[]): void {
  const { vx, vy, ax, ay, pull, gravityScale, gravityStrength } = bodies
  const { x, y } = bodies.gravity
  const halfStep = DT / 2
  for (let index = 0; index < falling.length; index++) {
    const e = falling[index]
    pull[e] = gravityStrength
    gravityScale[e] = 1
    ax[e] = x
    ay[e] = y
    vx[e] += x * halfStep
    vy[e] += y * halfStep
  }
}

/** Changes that for the movers with a `GravityScale`. */
export function scaleGravity(bodies: Bodies, scaled: readonly Entity[], scales: Float64Array): void {
  for (const e of scaled) {
    bodies.gravityScale[e] = scales[e]
    bodies.pull[e] = bodies.gravityStrength * Math.abs(scales[e])
    bodies.ax[e] = bodies.ay[e] = 0
    launchFreely(bodies, e)
  }
}

export function removeGravity({ ax, ay, pull, gravityScale }: Bodies, movers: readonly Entity[]): void {
  for (const e of movers) pull[e] = gravityScale[e] = ax[e] = ay[e] = 0
}

/** Brings every mover's `Velocity` to the end of the step. */
export function finishAccelerating({ movers, ax, ay, clock, velocity }: Bodies): void {
  const { x, y } = velocity
  const seconds = DT
  for (let index = 0; index < movers.length; index++) {
    const e = movers[index]
    x[e] += ax[e] * (seconds - clock[e])
    y[e] += ay[e] * (seconds - clock[e])
  }
}

/**
 * Sets the course of a mover that is up to `now`. Sweeps are straight, so a falling body takes the chord from where it
 * is to where the step would leave it. That is never more than g·dt²/8 from its parabola: 0.035 px at 1,000.
 */
export function launch(bodies: Bodies, mover: Entity): void {
  bodies.vx[mover] = bodies.velocity.x[mover]
  bodies.vy[mover] = bodies.velocity.y[mover]
  if (!bodies.hasGravity) return
  bodies.vx[mover] += (bodies.ax[mover] * (DT - bodies.now)) / 2
  bodies.vy[mover] += (bodies.ay[mover] * (DT - bodies.now)) / 2
}

/** Launches a mover with nothing holding it up. */
export function launchFreely(bodies: Bodies, mover: Entity): void {
  if (bodies.falls(mover)) {
    bodies.ax[mover] = bodies.gravity.x * bodies.gravityScale[mover]
    bodies.ay[mover] = bodies.gravity.y * bodies.gravityScale[mover]
  }
  launch(bodies, mover)
}

/** Brings `Velocity` from a body's clock up to now. The speed comes from energy, so that bounces keep their height. */
export function accelerate(bodies: Bodies, e: Entity): void {
  const { velocity } = bodies
  const ax = bodies.ax[e]
  const ay = bodies.ay[e]
  const elapsed = bodies.now - bodies.clock[e]
  const size = Math.sqrt(ax * ax + ay * ay)
  if (size === 0) return

  const before = (velocity.x[e] * ax + velocity.y[e] * ay) / size
  const fallen = (before + (size * (DT - bodies.clock[e])) / 2) * elapsed
  const speed = Math.sqrt(Math.max(before * before + 2 * size * fallen, 0))
  const gain = (before + size * elapsed < 0 ? -speed : speed) - before
  velocity.x[e] += gain * (ax / size)
  velocity.y[e] += gain * (ay / size)
}
