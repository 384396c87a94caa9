import type { Entity } from '../world/entity.ts'
import type { OtherSystem } from '../world/game.ts'
import type { World } from '../world/world.ts'
import type { Forecast } from './forecast.ts'
import type { Touch, Touches } from './touches.ts'

/** Finds one kind of contact in one world. `movement` takes the earliest from all finders, and works out the response. */
export interface ContactFinder {
  /** Takes in the world as the step starts, and tells the forecast what each mover may meet. */
  begin(): void
  /** Tells the forecast what a mover may meet on its new course. */
  predict(mover: Entity): void
  /** Offers every obstacle that the mover may be touching now. */
  collect(mover: Entity, touches: Touches): void
  /** Applies the consequences of a hit. */
  struck?(mover: Entity, touch: Touch): void
  /** Runs when every body has reached the end of the step. */
  end?(): void
}

/** A system that gives `movement` one kind of thing to collide with. Its place in the list changes nothing. */
export interface ContactSystem extends OtherSystem {
  readonly kind: 'contact'
  readonly createFinder: (world: World, forecast: Forecast) => ContactFinder
}

export function isContactSystem(system: object): system is ContactSystem {
  return 'createFinder' in system
}
