import type { Cell } from '../../shapes/tile-shapes.ts'
import type { Entity } from '../../world/entity.ts'

/**
 * What a mover can run into: an entity, and one part of it, in one number. Part 0 is the whole entity, whose collider is
 * its id. The stage is entity 0, and its walls are its parts.
 */
export type Collider = number

export const STAGE = 0 as Entity

const MOST_PARTS = 0x8000_0000
/**
 * A tile's part holds its row plus 1, its column and its piece, of which there is room for eight. The first cell, which
 * is all that a map's polyline has, puts further pieces in the parts below those. Elsewhere they share.
 */
const COLUMNS = 0x4000
const PIECES = 8

export function colliderOf(entity: Entity, part: number): Collider {
  return part === 0 ? entity : -(entity * MOST_PARTS + part)
}

export function entityOf(collider: Collider): Entity {
  return collider > 0 ? collider : Math.floor(-collider / MOST_PARTS)
}

export function tileCollider(layer: Entity, column: number, row: number, piece: number): Collider {
  if (piece >= PIECES && row + column === 0) return colliderOf(layer, Math.min(piece, COLUMNS * PIECES - 1))
  return colliderOf(layer, ((row + 1) * COLUMNS + column) * PIECES + (piece % PIECES))
}

/** The cell of a collider that is a tile. */
export function tileOf(collider: Collider): Cell | undefined {
  const part = collider < 0 ? -collider % MOST_PARTS : 0
  const cell = Math.max(Math.floor(part / PIECES) - COLUMNS, 0)
  return part < PIECES ? undefined : { column: cell % COLUMNS, row: Math.floor(cell / COLUMNS) }
}
