import type { Entity } from '../../world/entity.ts'

/**
 * What a mover can run into: an entity, and one part of it, in one number. Part 0 is the whole entity, whose collider is
 * its id. The stage is entity 0, and its walls are its parts.
 */
export type Collider = number

export const STAGE = 0 as Entity

const MOST_PARTS = 0x1000_0000

export function colliderOf(entity: Entity, part: number): Collider {
  return part === 0 ? entity : -(entity * MOST_PARTS + part)
}

export function entityOf(collider: Collider): Entity {
  return collider > 0 ? collider : Math.floor(-collider / MOST_PARTS)
}
