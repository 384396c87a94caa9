import type { Entity } from '../../world/entity.ts'
import type { Arena } from '../arena.ts'
import { LEAST_RESTING_SPEED } from '../fall.ts'

/** Balls that close more slowly than this are left to the pile, and can sink half a pixel into each other in a step. */
const FASTEST_SINKING = 30
/** Pushing a pile further apart than this overlap would only make it breathe. */
const SLOP = 0.5

/** When two balls lean on each other rather than collide. */
export class Resting {
  /** Of the pair last given to `examine`. */
  bounce = 1
  friction = 0
  /** Closing more slowly than this, that pair is answered with its pile and not by the time order. */
  speed = 0
  /** The overlap that that pair is left with. */
  slop = 0

  constructor(private readonly arena: Arena) {}

  get fastest(): number {
    return Math.min(this.arena.bodies.fall.restingSpeed, FASTEST_SINKING)
  }

  examine(a: Entity, b: Entity): void {
    const { bodies, materials } = this.arena
    const falls = bodies.fall.strength > 0
    materials.combine(a, b, this)
    if (this.bounce < 1) {
      this.speed = this.fastest
      this.slop = falls ? Math.min(SLOP, Math.min(bodies.sizes.radius[a], bodies.sizes.radius[b]) / 4) : 0
    } else {
      // Elastic balls lean only when one is set down on another.
      this.speed = falls ? LEAST_RESTING_SPEED : 0
      this.slop = 0
    }
  }
}
