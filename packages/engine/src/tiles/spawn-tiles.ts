import { Position } from '../components/motion.ts'
import { checked, checkedOptions, LIST, OBJECT, type Rule } from '../world/arguments.ts'
import type { Part } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import type { World } from '../world/world.ts'
import { LayerBuilder } from './layer-builder.ts'
import type { TileKey } from './legend.ts'
import { paletteOf, type Tile } from './tile.ts'

/** A layer of tiles, as a game writes it. */
interface TileRows {
  /** From the top. Each is a string with a character for each cell, or an array of keys. */
  readonly rows: readonly (string | ArrayLike<TileKey | undefined>)[]
  /** The kinds of tile, by key. A space, a dot and 0 are empty, unless they are here. */
  readonly tiles: Readonly<Record<TileKey, Tile>>
  /** A cell's side, or its width and height. 16 by default. */
  readonly tileSize?: number | readonly [width: number, height: number]
}

const TILE_SIZE: Rule = {
  wanted: 'a number above zero, or two',
  accepts: (value) =>
    (!Array.isArray(value) || value.length === 2) &&
    [value].flat().every((side) => Number.isFinite(side) && Number(side) > 0),
}
const ROW: Rule = {
  wanted: 'a string or an array',
  accepts: (value) => typeof value === 'string' || Array.isArray(value) || ArrayBuffer.isView(value),
}

/**
 * Makes a layer of tiles, as one entity with any other parts. It is `Solid`, or a `HitArea`, if any kind of tile is.
 */
export function spawnTiles(world: World, layer: TileRows, ...parts: Part[]): Entity {
  const {
    rows,
    tiles,
    tileSize = 16,
  } = checkedOptions('spawnTiles', layer, { rows: LIST, tiles: OBJECT, tileSize: TILE_SIZE })
  const [tileWidth, tileHeight = tileWidth] = [tileSize].flat()
  const lines = checked('The rows', rows, LIST).map((row) =>
    typeof row === 'string' ? [...row.replace(/\r$/, '')] : checked('A row', row, ROW),
  )
  const columns = lines.reduce((most, { length }) => Math.max(most, length), 0)
  const builder = new LayerBuilder(paletteOf(checked('The tiles', tiles, OBJECT)), columns, lines.length)
  for (const [row, line] of lines.entries()) builder.writeRow(0, row, line, 0, line.length)
  return world.spawn(Position, ...builder.parts({ tileWidth, tileHeight }), ...parts)
}
