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
    bodies.launchFreely(e)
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
