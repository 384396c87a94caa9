import type { Entity } from '../../world/entity.ts'
import { type Bodies, LEAST_RESTING_SPEED } from '../state/bodies.ts'
import type { Jams } from '../state/jams.ts'
import { GROUND_COSINE } from '../state/manifold.ts'
import type { Materials } from '../state/materials.ts'
import { leastHalfSize } from '../state/mover-geometry.ts'
import type { Facing } from '../state/vertical.ts'

/** Movers that close more slowly than this can be left to the solver: they sink half a pixel into each other in a step. */
export const FASTEST_SINKING = 30
/** Movers at rest that overlap by less than this are left to the solver. Moving them apart would make a pile breathe. */
export const LINEAR_SLOP = 0.5

/** How one pair of movers meets. */
export class ContactSettings {
  bounce = 1
  friction = 0
  /** Closing more slowly than this, they do not bounce and it is no hit. */
  restingSpeed = 0
  /** Closing more slowly than this, they are in lasting contact: the solver has them, and not the event queue. */
  lastingSpeed = 0
  /** The overlap that is no reason to move them apart, and that which they are left with if they are. */
  tolerance = 0
  slop = 0
}

/** Says when two movers lean on each other rather than collide. */
export class Resting {
  constructor(
    private readonly bodies: Bodies,
    private readonly materials: Materials,
    private readonly jams: Jams,
  ) {}

  /** No pair's `lastingSpeed` is above this. */
  get fastest(): number {
    return this.jams.movers.length > 0 || this.bodies.hasGravity ? FASTEST_SINKING : LEAST_RESTING_SPEED
  }

  settingsOf(a: Entity, b: Entity, contact: Facing, settings: ContactSettings): ContactSettings {
    const { bodies, jams } = this
    const falls = bodies.falls(a) || bodies.falls(b)
    const inJam = jams.has(a) || jams.has(b)
    this.materials.combine(a, b, settings)
    settings.tolerance = falls || inJam ? Math.min(LINEAR_SLOP, leastHalfSize(bodies, a, b) / 4) : 0
    // A jam soaks up what it is given, so an elastic mover that lies on one loses energy too.
    if (settings.bounce < 1 || inJam) {
      settings.slop = settings.tolerance
      settings.restingSpeed = Math.max(bodies.restingSpeed(a), bodies.restingSpeed(b), inJam ? FASTEST_SINKING : 0)
      // A game must hear of all that a character lands on or walks into, however slowly.
      if (
        falls &&
        this.materials.hasCharacter(a, b) &&
        (bodies.isAirborne[a] + bodies.isAirborne[b] > 0 || this.isSideways(contact))
      )
        settings.restingSpeed = LEAST_RESTING_SPEED
      settings.lastingSpeed = Math.min(settings.restingSpeed, FASTEST_SINKING)
    } else {
      // Elastic movers lean only when one is set down on another.
      settings.restingSpeed = settings.slop = 0
      settings.lastingSpeed = falls ? LEAST_RESTING_SPEED : 0
    }
    return settings
  }

  private isSideways({ normalX, normalY }: Facing): boolean {
    const { gravity, gravityStrength } = this.bodies
    return Math.abs(normalX * gravity.x + normalY * gravity.y) < GROUND_COSINE * gravityStrength
  }
}
