import { Position } from '../components/motion.ts'
import { HitArea, Solid } from '../components/roles.ts'
import { HIT_AREA, SOLID } from '../shapes/tile-shapes.ts'
import { checked, checkedOptions, LIST, OBJECT, type Rule } from '../world/arguments.ts'
import type { Part, Values } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { digestOf } from '../world/hash.ts'
import { listed, shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'
import { CellWriter, MOST_SIDE } from './cells.ts'
import { type Palette, paletteOf, rolesOf, type Tile } from './tile.ts'
import { TileLayer } from './tile-layer.ts'

/** Says which tile: a key in a layer's `tiles`. */
export type TileKey = string | number

/** A layer of tiles, as a game writes it. */
export interface TileRows {
  /** From the top. Each is a string with a character for each cell, or an array of keys. */
  readonly rows: readonly (string | ArrayLike<TileKey | undefined>)[]
  /** The kinds of tile, by key. A space, a dot and 0 are empty, unless they are here. */
  readonly tiles: Readonly<Record<TileKey, Tile>>
  /** A cell's side, or its width and height. 16 by default. */
  readonly tileSize?: number | readonly [width: number, height: number]
}

const EMPTY_KEYS: readonly unknown[] = [' ', '.', 0, '0', '', undefined, null]
const MOST_KEYS_SHOWN = 20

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

/** What is worked out once from a palette. */
interface Legend {
  /** By key, and by name: what a cell holds for that tile. */
  readonly cells: ReadonlyMap<unknown, number>
  readonly roles: number
  readonly checksum: number
}

const legends = new WeakMap<Palette, Legend>()

function legendOf(palette: Palette): Legend {
  const known = legends.get(palette)
  if (known) return known
  const cells = new Map<unknown, number>(EMPTY_KEYS.map((key) => [key, 0]))
  for (let cell = palette.length; cell > 0; cell--) if (palette[cell - 1].name) cells.set(palette[cell - 1].name, cell)
  palette.forEach(({ key }, index) => {
    cells.set(key, index + 1)
    if (`${Number(key)}` === key) cells.set(Number(key), index + 1)
  })
  const roles = palette.reduce((all, tile) => all | rolesOf(tile), 0)
  const legend = { cells, roles, checksum: Number.parseInt(digestOf(palette).slice(0, 13), 16) }
  legends.set(palette, legend)
  return legend
}

/** What a cell holds for the tile with some key or name. The cell is named in any error. */
export function cellFor(palette: Palette, key: TileKey | undefined, column?: number, row?: number): number {
  const cell = legendOf(palette).cells.get(key)
  if (cell !== undefined) return cell
  const known = [...new Set(palette.flatMap(({ key, name }) => (name ? [name, key] : key)))]
  const more = known.length > MOST_KEYS_SHOWN ? ` and ${known.length - MOST_KEYS_SHOWN} more` : ''
  const choices = `${listed(known.slice(0, MOST_KEYS_SHOWN))}${more}`
  const where = column === undefined ? '' : ` for column ${column}, row ${row}`
  throw new Error(`There is no tile ${shown(key)}${where}. The tiles: ${choices}.`)
}

/** Fills a new layer's cells. */
export class LayerBuilder {
  private readonly writer: CellWriter

  constructor(
    private readonly palette: Palette,
    private readonly columns: number,
    private readonly rows: number,
  ) {
    if (Math.max(columns, rows) > MOST_SIDE)
      throw new Error(`A layer has at most ${MOST_SIDE} tiles on a side, but this one is ${columns}x${rows}.`)
    this.writer = new CellWriter(
      [{ palette, chunks: [], used: new Uint8Array(palette.length + 1) }],
      legendOf(palette).checksum,
    )
  }

  /** Writes so many keys, from an index on, rightwards from a cell. */
  writeRow(column: number, row: number, keys: ArrayLike<TileKey | undefined>, from: number, count: number): void {
    const { palette, writer } = this
    const { cells } = legendOf(palette)
    for (let index = 0, cell = 0; index < count; index++) {
      const key = keys[from + index]
      if (index === 0 || key !== keys[from + index - 1])
        cell = cells.get(key) ?? cellFor(palette, key, column + index, row)
      if (cell !== 0) writer.write(column + index, row, cell)
    }
  }

  /** The layer comes first, and then its roles. */
  parts(fields: Partial<Values<typeof TileLayer.defaults>>): Part[] {
    const { columns, rows, writer } = this
    const { roles } = legendOf(this.palette)
    return [
      TileLayer({ ...fields, columns, rows, checksum: writer.checksum, '#contents': writer.contents }),
      ...(roles & SOLID ? [Solid] : []),
      ...(roles & HIT_AREA ? [HitArea] : []),
    ]
  }
}
