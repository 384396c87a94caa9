import type { Entity } from '../world/entity.ts'
import type { OtherSystem } from '../world/game.ts'
import type { Arena } from './arena.ts'
import type { Touch, Touches } from './touches.ts'

/** Finds one kind of contact in one world. `movement` runs each stage for all finders before the next stage. */
export interface ContactFinder {
  /** Takes in the world as the step starts. */
  prepare?(): void
  /** Adjusts movers before any of them moves. */
  settle?(): void
  /** Tells the forecast what each mover may meet. */
  predictAll?(): void
  /** Tells the forecast what a mover may meet on its new course. */
  predict?(mover: Entity): void
  /** Offers every obstacle within the bounds of `touches`. */
  collect?(mover: Entity, touches: Touches): void
  /** Applies the consequences of a hit on an obstacle that it offered. */
  struck?(mover: Entity, touch: Touch): void
  /** Answers a contact between two movers that it booked. False if they turn out not to touch. */
  meet?(mover: Entity, partner: Entity): boolean
  /** Runs when every body has reached the end of the step. */
  end?(): void
}

/** A system that `movement` runs: a kind of contact, or a force. Its place in the list changes nothing. */
export interface ContactSystem extends OtherSystem {
  readonly kind: 'contact'
  readonly createFinder: (arena: Arena) => ContactFinder
}

export function isContactSystem(system: object): system is ContactSystem {
  return 'createFinder' in system
}
