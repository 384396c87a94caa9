import { clamp } from '../../geometry/box.ts'
import { lengthenColumns } from '../../geometry/columns.ts'
import { LEAST_CLOSING_SPEED } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'

/**
 * What is known of each character within a step, by entity. Meanwhile its `Velocity` is its true one, which the rest of
 * the physics can use as it is. The level part of that is the sum of `walk`, `shove` and `carry`.
 */
export class Walkers {
  /** What the game asked for, to the right and downwards, less what has been blocked. */
  walk = new Float64Array(0)
  sink = new Float64Array(0)
  /** What pushes have added. On the ground, it lasts only for the step. */
  shove = new Float64Array(0)
  /** The velocity of its ground, or of the last that it had, to the right and downwards. */
  carry = new Float64Array(0)
  carryDown = new Float64Array(0)
  /** The cosine of its steepest slope. */
  floorCosine = new Float64Array(0)
  stands = new Uint8Array(0)
  /** 1 from an impact with a mover that it could stand on, until it has found its ground again. */
  hasMoverUnder = new Uint8Array(0)
  ground = new Int32Array(0)
  normalX = new Float64Array(0)
  normalY = new Float64Array(0)
  slope = new Float64Array(0)
  /** How far the solver has moved it. That move ignores the ground, so the next snap reaches this much further. */
  solverTravel = new Float64Array(0)
  /** The time in the step at which it must find its ground again. */
  recheckAt = new Float64Array(0)

  reserve(count: number): void {
    if (count > this.walk.length) lengthenColumns(this, count)
  }

  /** Its level speed over its ground. */
  paceOf(e: Entity): number {
    return this.walk[e] + this.shove[e]
  }

  /** Takes a pace that a contact has imposed. What slows the character comes off `walk`, and the rest is `shove`. */
  force(e: Entity, pace: number): void {
    if (Math.abs(pace - this.paceOf(e)) <= LEAST_CLOSING_SPEED) return
    this.walk[e] = unblockedSpeed(this.walk[e], pace)
    this.shove[e] = Math.abs(pace - this.walk[e]) > LEAST_CLOSING_SPEED ? pace - this.walk[e] : 0
  }
}

/** How much of the speed that the game `asked` for is left in the `speed` that contacts have made of it. */
export function unblockedSpeed(asked: number, speed: number): number {
  return Math.abs(speed) > LEAST_CLOSING_SPEED ? clamp(speed, Math.min(asked, 0), Math.max(asked, 0)) + 0 : 0
}
