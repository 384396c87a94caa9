import { clamp } from '../../geometry/box.ts'
import type { Tile, TilePicture } from '../../tiles/tile.ts'
import { addToList } from '../../world/multimap.ts'
import { shown } from '../../world/wording.ts'
import { resolved } from '../files.ts'
import { type FrameGrid, type GameMap, sortedProperties } from '../game-map.ts'
import type { Limits } from '../limits.ts'
import { rolesNamed } from '../roles.ts'
import { addSheet } from '../sheet-names.ts'
import type { LayerDefinition, RawLayer, RawTileset, TileRect } from './schema.ts'

const FLIPPED_ACROSS = 1
const FLIPPED_DOWN = 2
const UNSEEN: TilePicture = { opacity: 0 }

/**
 * Numbers the kinds of tile in a project. An IntGrid value and all the pictures in its cell are one kind, so a game
 * that digs it out takes them all.
 */
export class LdtkTiles {
  private readonly numbers = new Map<string, number>()

  constructor(
    private readonly map: GameMap,
    private readonly path: string,
    private readonly tilesets: readonly RawTileset[],
    private readonly limits: Limits,
  ) {}

  /** The sheet that is just this rectangle. There is none for LDtk's own icons, which have no file. */
  sheetOf({ tilesetUid, x, y, w: width, h: height }: TileRect): string | undefined {
    const { relPath } = this.tilesetWith(tilesetUid)
    const grid = { x, y, width, height, spacing: 0, columns: 1, count: 1 }
    return relPath ? addSheet(this.map.sheets, { image: resolved(relPath, this.path), grid }) : undefined
  }

  /** A layer's cells, row by row. */
  cellsOf(layer: RawLayer, definition: LayerDefinition | undefined): number[] {
    const { __cWid: columns, __cHei: rows, intGridCsv } = layer
    const values = layer.__type === 'IntGrid' ? intGridCsv : []
    if (layer.__type === 'IntGrid' && values.length !== columns * rows)
      throw new Error(`It has ${values.length} cells, but its size calls for ${columns * rows}.`)
    const tileset = layer.__tilesetDefUid == null ? undefined : this.tilesetWith(layer.__tilesetDefUid)
    const stacks = tileset?.relPath
      ? this.stacksOf(layer, definition, tileset, tileset.relPath)
      : new Map<number, Tile[]>()
    // Each value comes first as it is with no rule applied, which is what its name then stands for.
    for (const { value } of definition?.intGridValues ?? [])
      this.numberOf(this.valueTile(value, layer, definition, undefined))
    const bare = new Map<unknown, number>([[0, 0]])
    const cells: number[] = []
    for (let at = 0; at < columns * rows; at++) {
      const value = values.length > 0 ? values[at] : 0
      const stack = stacks.size > 0 ? stacks.get(at) : undefined
      let number = stack ? undefined : bare.get(value)
      if (number === undefined) {
        if (!Number.isInteger(value)) throw new Error(`Its cell ${at} is ${shown(value)}, which is not a whole number.`)
        const pictures = stack ? stacked(stack) : stacks.size > 0 ? UNSEEN : undefined
        number = this.numberOf(
          values.length > 0 ? this.valueTile(value as number, layer, definition, pictures) : (pictures ?? {}),
        )
        if (!stack) bare.set(value, number)
      }
      cells.push(number)
    }
    return cells
  }

  /** With no pictures from rules, a value shows as it does in the editor: by its icon, or else its colour. */
  private valueTile(
    value: number,
    layer: RawLayer,
    definition: LayerDefinition | undefined,
    pictures: Tile | undefined,
  ): Tile {
    if (value === 0) return { solid: false, ...pictures }
    const { identifier, color, tile } = definition?.intGridValues.find((each) => each.value === value) ?? {}
    const sheet = tile && !pictures && this.sheetOf(tile)
    const { __gridSize: size } = layer
    const own = sheet ? { sheet, scaleX: size / tile.w, scaleY: size / tile.h } : color ? { color } : {}
    const properties = sortedProperties([...Object.entries(pictures?.properties ?? {}), ['value', value]])
    return { ...(pictures ?? own), name: identifier ?? `${value}`, ...rolesNamed(identifier ?? ''), properties }
  }

  /** The pictures in each cell that has any, from the bottom up. */
  private stacksOf(
    layer: RawLayer,
    definition: LayerDefinition | undefined,
    tileset: RawTileset,
    image: string,
  ): Map<number, Tile[]> {
    const { __cWid: columns, __cHei: rows, __gridSize: size } = layer
    const grid = gridOf(tileset)
    const sheet = addSheet(this.map.sheets, { image: resolved(image, this.path), grid })
    const notes = notesOf(tileset)
    const { tilePivotX = 0, tilePivotY = 0 } = definition ?? {}
    const stacks = new Map<number, Tile[]>()
    for (const { px, src, f: flips, a: opacity } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
      const [across, down] = src.map((at) => Math.round((at - tileset.padding) / (grid.width + grid.spacing)))
      const frame = down * grid.columns + across
      if (!(across >= 0 && across < grid.columns && frame >= 0 && frame < grid.count))
        throw new Error(`It uses a tile at ${src}, which is outside the tileset ${shown(tileset.identifier)}.`)
      const [column, row] = [
        clamp(Math.round(px[0] / size), 0, columns - 1),
        clamp(Math.round(px[1] / size), 0, rows - 1),
      ]
      // A rule can move a tile off the grid, and a tile of another size is placed by the layer's pivot.
      const x = px[0] - column * size + (size - grid.width) * (tilePivotX - 0.5) + 0
      const y = px[1] - row * size + (size - grid.height) * (tilePivotY - 0.5) + 0
      const picture = {
        sheet,
        frame,
        ...((x !== 0 || y !== 0) && { x, y }),
        ...(flips !== 0 && { scaleX: flips & FLIPPED_ACROSS ? -1 : 1, scaleY: flips & FLIPPED_DOWN ? -1 : 1 }),
        ...(opacity !== 1 && { opacity }),
        ...notes.get(frame),
      }
      addToList(stacks, row * columns + column, picture)
    }
    return stacks
  }

  private numberOf(tile: Tile): number {
    const key = JSON.stringify(tile)
    let number = this.numbers.get(key)
    if (number !== undefined) return number
    this.limits.addTiles(1)
    number = this.numbers.size + 1
    this.numbers.set(key, number)
    this.map.tiles[number] = tile
    return number
  }

  private tilesetWith(uid: number): RawTileset {
    const tileset = this.tilesets.find((each) => each.uid === uid)
    if (tileset) return tileset
    throw new Error(`It uses the tileset ${uid}, which the project lacks.`)
  }
}

/** One tile of several. What is said of the upper ones wins. */
function stacked([first, ...rest]: readonly Tile[]): Tile {
  if (rest.length === 0) return first
  const said = rest.map(({ sheet, frame, x, y, scaleX, scaleY, opacity, ...notes }) => notes)
  const above = rest.map(({ name, properties, solid, oneWay, hitArea, ...picture }) => picture)
  return Object.assign({}, first, ...said, { above })
}

/** A tile is named by its first tag. Its tags and its data are its properties. */
function notesOf({ enumTags, customData }: RawTileset): Map<number, Tile> {
  const notes = new Map<number, { tags: string[]; data: string }>()
  const noteFor = (id: number): { tags: string[]; data: string } => {
    const note = notes.get(id) ?? { data: '', tags: [] }
    notes.set(id, note)
    return note
  }
  for (const { enumValueId, tileIds } of enumTags) for (const id of tileIds) noteFor(id).tags.push(enumValueId)
  for (const { tileId, data } of customData) noteFor(tileId).data = data
  return new Map(
    [...notes].map(([id, properties]) => {
      const { tags } = properties
      const roles = Object.assign({}, ...tags.map(rolesNamed))
      return [id, { ...(tags.length > 0 && { name: tags[0] }), ...roles, properties }]
    }),
  )
}

/** LDtk counts a last column and row that are cut short. */
function gridOf({ pxWid, pxHei, tileGridSize: size, spacing, padding }: RawTileset): FrameGrid {
  const [columns, rows] = [pxWid, pxHei].map((side) => Math.max(Math.ceil((side - 2 * padding) / (size + spacing)), 0))
  return { x: padding, y: padding, width: size, height: size, spacing, columns, count: columns * rows }
}
