import { Position } from '../components/motion.ts'
import type { Point } from '../geometry/box.ts'
import type { Cell } from '../shapes/tile-shapes.ts'
import { HIT_AREA, ONE_WAY, SOLID } from '../shapes/tile-shapes.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'
import { CellWriter, contentAt } from './cells.ts'
import { contentsOf, type LayerStore, lastOf } from './fields.ts'
import { cellFor, type TileKey } from './legend.ts'
import { rolesOf } from './tile.ts'
import { gridsIn, TileLayer } from './tile-layer.ts'

/** A tile in its cell, whose middle is at `x` and `y`. Its `name` is its `key` unless it was given one. */
export interface PlacedTile extends Cell, Readonly<Point> {
  readonly key: string
  readonly name: string
  readonly solid: boolean
  readonly oneWay: boolean
  readonly hitArea: boolean
  readonly properties: Readonly<Record<string, unknown>>
}

const NO_PROPERTIES = Object.freeze({})

/** The tile in a cell of a layer, or at a point of the game. There is none in an empty cell, or outside the layer. */
export function tileAt(world: World, layer: Entity, where: Cell | Readonly<Point>): PlacedTile | undefined {
  const store = storeWith(world, layer, 'tileAt')
  const { column, row } = cellOf(world, store, layer, where)
  const contents = contentsOf(store, layer)
  const cell = isWithin(store, layer, column, row) ? contentAt(contents, column, row) : 0
  if (cell === 0) return undefined
  const tile = contents[0].palette[cell - 1]
  const roles = rolesOf(tile)
  const { x, y } = middleOfCell(world, store, layer, column, row)
  return {
    column,
    row,
    x,
    y,
    key: tile.key,
    name: tile.name ?? tile.key,
    solid: (roles & SOLID) !== 0,
    oneWay: (roles & ONE_WAY) !== 0,
    hitArea: (roles & HIT_AREA) !== 0,
    properties: tile.properties ?? NO_PROPERTIES,
  }
}

/**
 * Puts a tile, by its key or its name, in a cell or at a point. With none, it empties the cell, which may be outside.
 */
export function setTile(world: World, layer: Entity, where: Cell | Readonly<Point>, tile?: TileKey): void {
  const kernel = kernelOf(world)
  const store = storeWith(world, layer, 'setTile')
  if (kernel.running?.phase === 'draw') throw new Error('A draw system cannot call setTile().')
  const { column, row } = cellOf(world, store, layer, where)
  const contents = contentsOf(store, layer)
  const cell = cellFor(contents[0].palette, tile, column, row)
  if (!isWithin(store, layer, column, row)) {
    if (cell === 0) return
    const size = `${store.columns[layer]} columns and ${store.rows[layer]} rows`
    throw new Error(`Cannot put a tile in column ${column}, row ${row}: the layer has ${size}.`)
  }
  if (cell === contentAt(contents, column, row)) return
  const writer = new CellWriter(contents, store.checksum[layer])
  writer.write(column, row, cell)
  store['#contents'][layer] = writer.contents
  store.checksum[layer] = writer.checksum
  gridsIn(world).noteEdit(layer, { column, row })
}

/** The cell of a layer that a point is in, whether or not it has a tile. It may be outside the layer. */
export function cellAt(world: World, layer: Entity, where: Readonly<Point>): Cell {
  const { column, row } = cellOf(world, storeWith(world, layer, 'cellAt'), layer, where)
  return { column, row }
}

/** The middle of a layer's cell, or of the cell that a point is in. */
export function middleOf(world: World, layer: Entity, where: Cell | Readonly<Point>): Point {
  const store = storeWith(world, layer, 'middleOf')
  const { column, row } = cellOf(world, store, layer, where)
  return middleOfCell(world, store, layer, column, row)
}

function middleOfCell(world: World, store: LayerStore, layer: Entity, column: number, row: number): Point {
  const { x, y } = kernelOf(world).peek(Position)
  return { x: x[layer] + (column + 0.5) * store.tileWidth[layer], y: y[layer] + (row + 0.5) * store.tileHeight[layer] }
}

export function storeWith(world: World, layer: Entity, taker: string): LayerStore {
  if (world.has(layer, TileLayer)) return kernelOf(world).peek(TileLayer)
  throw new Error(`${taker} takes an entity that has a TileLayer, but got ${shown(layer)}.`)
}

export function cellOf(world: World, store: LayerStore, layer: Entity, where: Partial<Cell & Point> | undefined): Cell {
  const { column, row, x, y } = where ?? {}
  if (Number.isInteger(column) && Number.isInteger(row)) return where as Cell
  if ((column ?? row) !== undefined || !Number.isFinite(x) || !Number.isFinite(y))
    throw new Error(
      `A tile's place is a whole column and row, or a finite x and y, but is ${shown([column ?? x, row ?? y])}.`,
    )
  const position = kernelOf(world).peek(Position)
  return {
    column: Math.floor(((x as number) - position.x[layer]) / store.tileWidth[layer]) + 0,
    row: Math.floor(((y as number) - position.y[layer]) / store.tileHeight[layer]) + 0,
  }
}

function isWithin({ columns, rows }: LayerStore, layer: Entity, column: number, row: number): boolean {
  return column >= 0 && row >= 0 && column <= lastOf(columns[layer]) && row <= lastOf(rows[layer])
}
