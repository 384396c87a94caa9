import type { Entity } from '../world/entity.ts'
import { event } from '../world/events.ts'

/** A mover meeting an obstacle. */
export interface Hit {
  /** The mover. */
  readonly entity: Entity
  /** What it hit; absent for a wall. */
  readonly other?: Entity
  /** The point where the two touch. */
  readonly x: number
  readonly y: number
  /** The unit direction from the obstacle to the mover. */
  readonly normalX: number
  readonly normalY: number
}

/** Sent for each obstacle that a mover runs into, in time order. */
export const Hit = event<Hit>('Hit')

/** Sent when a solid leaves a mover no room. The solid then passes through it until the two are apart. */
export const Crushed = event<{ readonly entity: Entity; readonly by: Entity }>('Crushed')
