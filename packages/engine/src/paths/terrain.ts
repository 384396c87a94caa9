import { Position } from '../components/motion.ts'
import type { Point } from '../geometry/box.ts'
import { type Cell, SOLID } from '../shapes/tile-shapes.ts'
import { cellOf, storeWith } from '../tiles/access.ts'
import { type Contents, cellAt } from '../tiles/cells.ts'
import { contentsOf, type LayerStore, lastOf } from '../tiles/fields.ts'
import { cellFor } from '../tiles/spawn-tiles.ts'
import { type Palette, rolesOf } from '../tiles/tile.ts'
import { checked, checkedOptions, FLAG, OBJECT, type Rule } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'

/** A cell, or a point of the game. */
export type Place = Cell | Readonly<Point>

export interface PathOptions {
  /** Whether a way may go diagonally, which it never does past a corner. True by default. */
  readonly diagonals?: boolean
  /** What a pixel costs on each tile, by key or name, with `'.'` for none. By default 1, or `Infinity` if solid. */
  readonly costs?: Readonly<Record<string, number>>
}

/** A search keeps 13 bytes for each cell that it comes near. */
const MOST_CELLS = 4096 * 4096
const COST: Rule = { wanted: 'a number above zero', accepts: (value) => typeof value === 'number' && value > 0 }

const usualCosts = new WeakMap<Palette, Float64Array>()

/** A layer of tiles as a search sees it. A cell is known by its index, row by row. */
export class Terrain {
  readonly columns: number
  readonly rows: number
  readonly tileWidth: number
  readonly tileHeight: number
  readonly diagonals: boolean
  /** By what a cell holds. */
  readonly costs: Float64Array
  readonly checksum: number
  readonly left: number
  readonly top: number
  readonly contents: Contents
  private readonly store: LayerStore

  constructor(
    private readonly world: World,
    readonly layer: Entity,
    taker: string,
    options: PathOptions,
  ) {
    const { diagonals = true, costs } = checkedOptions(taker, options, { diagonals: FLAG, costs: OBJECT })
    const store = storeWith(world, layer, taker)
    const position = kernelOf(world).peek(Position)
    this.store = store
    this.columns = lastOf(store.columns[layer]) + 1
    this.rows = lastOf(store.rows[layer]) + 1
    this.tileWidth = store.tileWidth[layer]
    this.tileHeight = store.tileHeight[layer]
    this.checksum = store.checksum[layer]
    this.left = position.x[layer]
    this.top = position.y[layer]
    this.contents = contentsOf(store, layer)
    this.diagonals = diagonals
    this.costs = costsOf(this.contents[0].palette, costs)
    if (this.columns * this.rows > MOST_CELLS)
      throw new Error(`${taker} takes at most 4096x4096 cells, but the layer has ${this.columns}x${this.rows}.`)
  }

  /** Whether the tiles are still as they were. */
  get isCurrent(): boolean {
    return this.store.checksum[this.layer] === this.checksum && contentsOf(this.store, this.layer) === this.contents
  }

  /** Whether a search of one would find the same on the other. */
  isLike(other: Terrain): boolean {
    const fields = ['layer', 'checksum', 'columns', 'rows', 'tileWidth', 'tileHeight', 'diagonals'] as const
    const { costs } = other
    return (
      fields.every((field) => this[field] === other[field]) &&
      (costs === this.costs ||
        (costs.length === this.costs.length && costs.every((cost, at) => cost === this.costs[at])))
    )
  }

  /** `Infinity` outside the layer. */
  costAt(column: number, row: number): number {
    const isWithin = column >= 0 && row >= 0 && column < this.columns && row < this.rows
    return isWithin ? this.costs[cellAt(this.contents, column, row)] : Number.POSITIVE_INFINITY
  }

  cellOf(place: Place): Cell {
    return cellOf(this.world, this.store, this.layer, place)
  }

  /** That of the nearest cell, for one that is outside the layer. */
  indexOf(column: number, row: number): number {
    const { columns, rows } = this
    return Math.min(Math.max(row, 0), rows - 1) * columns + Math.min(Math.max(column, 0), columns - 1)
  }

  middleX(index: number): number {
    return this.left + ((index % this.columns) + 0.5) * this.tileWidth
  }

  middleY(index: number): number {
    return this.top + (Math.floor(index / this.columns) + 0.5) * this.tileHeight
  }
}

function costsOf(palette: Palette, given: PathOptions['costs']): Float64Array {
  const usual =
    usualCosts.get(palette) ??
    Float64Array.from([1, ...palette.map((tile) => (rolesOf(tile) & SOLID ? Number.POSITIVE_INFINITY : 1))])
  usualCosts.set(palette, usual)
  if (!given) return usual
  const costs = usual.slice()
  for (const [key, cost] of Object.entries(given)) {
    checked(`The cost of ${shown(key)}`, cost, COST)
    costs[cellFor(palette, key)] = cost
    // A map may give many tiles one name.
    for (const [index, { name }] of palette.entries()) if (name === key) costs[index + 1] = cost
  }
  return costs
}
