// What collision code knows of tile layers. The component brings the rest, so a game with no tiles does not download it.

import { HitArea, OneWay, Solid } from '../components/roles.ts'
import type { Box, Point } from '../geometry/box.ts'
import { lengthenColumns } from '../geometry/columns.ts'
import type { Pair } from '../geometry/pair.ts'
import type { AnyComponent } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import type { Size } from '../world/schema.ts'
import type { World } from '../world/world.ts'
import type { ShapeTable } from './shape-table.ts'
import { sumShapes } from './sum.ts'

/** A place in a layer of tiles, counted from 0 at its top left. */
export interface Cell {
  readonly column: number
  readonly row: number
}

/** A tile's roles, as bits. */
export const SOLID = 1
export const ONE_WAY = 2
export const HIT_AREA = 4

/** Sets of role combinations: bit `n` is set if a tile whose roles add up to `n` is included. */
export const ANY_ROLE = 0xfe
export const SOLID_ROLES = 0b1010_1010
export const HIT_AREA_ROLES = 0b1111_0000

/** One convex piece of a tile's shape: a row of some shapes, and its place from the top left of the cell. */
export interface Piece extends Readonly<Point> {
  readonly shapes: ShapeTable
  readonly row: number
  /** Among its tile's pieces. */
  readonly index: number
  readonly roles: number
}

/** The pieces that searches have found. Set `count` to 0 to use it again. */
export class FoundPieces {
  count = 0
  layer = new Int32Array(0)
  column = new Int32Array(0)
  row = new Int32Array(0)
  /** From the layer's `Position`. */
  x = new Float64Array(0)
  y = new Float64Array(0)
  readonly pieces: Piece[] = []

  add(grid: TileGrid, column: number, row: number, piece: Piece): void {
    const at = this.count++
    if (at === this.layer.length) lengthenColumns(this, at + 64)
    this.layer[at] = grid.entity
    this.column[at] = column
    this.row[at] = row
    this.x[at] = column * grid.tileWidth + piece.x
    this.y[at] = row * grid.tileHeight + piece.y
    this.pieces[at] = piece
  }

  /**
   * Sets up the Minkowski sum of a shape and a piece. `place` is that of the piece's layer, and becomes the piece's
   * own.
   */
  sum(shapes: ShapeTable, e: Entity, at: number, place: Point, pair: Pair): void {
    place.x += this.x[at]
    place.y += this.y[at]
    sumShapes(shapes, e, this.pieces[at].row, place, pair, this.pieces[at].shapes)
  }
}

/** The shapes of one layer's tiles, as measured from its `Position`. */
export interface TileGrid {
  readonly entity: Entity
  readonly tileWidth: number
  readonly tileHeight: number
  /** Holds every piece. */
  readonly bounds: Box
  /** All the roles that its kinds of tile have. */
  readonly roles: number
  /** Adds the pieces whose boxes meet this one and whose roles are in a set, row by row. */
  search(box: Box, roleSet: number, found: FoundPieces): void
}

/** All of a world's layers. */
export interface TileGrids {
  /** Those that have any tile with a role, as they are now. */
  all(): readonly TileGrid[]
  /**
   * The boxes in their layers of the tiles that have been set since the last call, unless more than that has changed.
   */
  takeEdits(): readonly Pick<TileGrid, 'entity' | 'bounds'>[] | undefined
  /** Of an entity that is a layer. */
  sizeOf(e: Entity): Size | undefined
}

export interface TileTraits {
  readonly gridsIn?: (world: World) => TileGrids
}

const NONE: TileGrids = { all: () => NO_GRIDS, takeEdits: () => NO_GRIDS, sizeOf: () => undefined }
const NO_GRIDS: readonly TileGrid[] = []

/** Returns a function that gives a world's layers. */
export const tileGridsOf = perWorld((world) => {
  const { tables } = kernelOf(world).storage
  let [version, grids] = [0, NONE]
  return (): TileGrids => {
    if (version !== tables.version)
      grids = (tables.named('TileLayer')?.component as TileTraits)?.gridsIn?.(world) ?? NONE
    version = tables.version
    return grids
  }
})

/** Whether a tile counts as having a component. It has its layer's, but is solid or a hit area only if both are. */
export function tileHas(world: World, layer: Entity, roles: number, component: AnyComponent): boolean {
  if (component === OneWay && roles & ONE_WAY) return true
  const needed = component === Solid || component === OneWay ? SOLID : component === HitArea ? HIT_AREA : roles
  return (roles & needed) !== 0 && world.has(layer, component)
}
