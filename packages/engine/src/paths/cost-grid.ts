import { type Cell, SOLID } from '../shapes/tile-shapes.ts'
import { CHUNK_BITS, type Contents, contentAt, readRow } from '../tiles/cells.ts'
import { contentsOf, type LayerStore, lastOf } from '../tiles/fields.ts'
import { cellFor } from '../tiles/legend.ts'
import { type Palette, rolesOf } from '../tiles/tile.ts'
import { checked, type Rule } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { perWorld } from '../world/per-world.ts'
import { shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'

/** What a pixel costs on some tiles, by key or name. */
export type Costs = Readonly<Record<string, number>>

/** Blocked cells all round spare a search from testing for the edges. It looks up to two cells away. */
const BORDER = 2
/** A grid and a search take 17 bytes a cell. */
const MOST_CELLS = 4096 * 4096
const MOST_KEPT = 8
const COST: Rule = { wanted: 'a number above zero', accepts: (value) => typeof value === 'number' && value > 0 }

const rowOfChunk = new Int32Array(1 << CHUNK_BITS)

/** What each cell of a layer costs, as the layer was at one moment. A cell is known by its index, row by row. */
export class CostGrid {
  readonly columns: number
  readonly rows: number
  readonly tileWidth: number
  readonly tileHeight: number
  readonly checksum: number
  /** From a cell to the one below. */
  readonly stride: number
  readonly costs: Float32Array
  readonly leastCost: number
  private readonly contents: Contents

  /** `byTile` goes by what a cell holds. Of the `earlier` grids with the same, one is copied if it has this size. */
  constructor(
    store: LayerStore,
    layer: Entity,
    readonly byTile: Float32Array,
    readonly blocked: readonly Cell[],
    earlier: readonly CostGrid[],
  ) {
    const [columns, rows] = [lastOf(store.columns[layer]) + 1, lastOf(store.rows[layer]) + 1]
    if (columns * rows > MOST_CELLS)
      throw new Error(`A way can be found among at most 4096x4096 cells, but the layer has ${columns}x${rows}.`)
    this.columns = columns
    this.rows = rows
    this.tileWidth = store.tileWidth[layer]
    this.tileHeight = store.tileHeight[layer]
    this.checksum = store.checksum[layer]
    this.stride = columns + 2 * BORDER
    this.leastCost = byTile.reduce((least, cost) => Math.min(least, cost))
    // As after a snapshot, a change then replaces its chunk, so a chunk that is the same object has the same cells.
    this.contents = Object.freeze(contentsOf(store, layer))

    const base = earlier.find((grid) => grid.columns === columns && grid.rows === rows)
    this.costs =
      base?.costs.slice() ?? new Float32Array(this.stride * (rows + 2 * BORDER)).fill(Number.POSITIVE_INFINITY)
    for (let row = 0; row << CHUNK_BITS < rows; row++) {
      for (let column = 0; column << CHUNK_BITS < columns; column++) {
        if (!base || base.chunkAt(column, row) !== this.chunkAt(column, row)) this.readChunk(column, row)
      }
    }
    for (const cell of base?.blocked ?? []) this.setCost(cell, byTile[contentAt(this.contents, cell.column, cell.row)])
    for (const cell of blocked) this.setCost(cell, Number.POSITIVE_INFINITY)
  }

  private chunkAt(column: number, row: number): unknown {
    return this.contents[0].chunks[row]?.[column] ?? null
  }

  private readChunk(chunkColumn: number, chunkRow: number): void {
    const { costs, byTile } = this
    const [left, top] = [chunkColumn << CHUNK_BITS, chunkRow << CHUNK_BITS]
    const width = Math.min(rowOfChunk.length, this.columns - left)
    for (let row = top; row < Math.min(top + rowOfChunk.length, this.rows); row++) {
      readRow(this.contents, row, left, 1, width, rowOfChunk)
      for (let column = 0, at = this.indexOf(left, row); column < width; column++)
        costs[at++] = byTile[rowOfChunk[column]]
    }
  }

  private setCost(cell: Cell, cost: number): void {
    if (this.holds(cell)) this.costs[this.indexOf(cell.column, cell.row)] = cost
  }

  holds({ column, row }: Cell): boolean {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows
  }

  isOf(store: LayerStore, layer: Entity): boolean {
    const hasSize = this.columns === lastOf(store.columns[layer]) + 1 && this.rows === lastOf(store.rows[layer]) + 1
    const hasCells = this.tileWidth === store.tileWidth[layer] && this.tileHeight === store.tileHeight[layer]
    return this.checksum === store.checksum[layer] && hasSize && hasCells
  }

  /** That of the nearest cell, for one that is outside the layer. */
  indexOf(column: number, row: number): number {
    const within = Math.max(Math.min(row, this.rows - 1), 0) + BORDER
    return (within * this.stride + Math.max(Math.min(column, this.columns - 1), 0) + BORDER) | 0
  }

  columnOf(cell: number): number {
    return (cell % this.stride) - BORDER
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.stride) - BORDER
  }
}

/** From the one that was used last. */
const gridsOf = perWorld((): CostGrid[] => [])

export function costGridOf(
  world: World,
  store: LayerStore,
  layer: Entity,
  costs: Costs | undefined,
  blocked: readonly Cell[],
): CostGrid {
  const byTile = costsByTile(contentsOf(store, layer)[0].palette, costs)
  const grids = gridsOf(world)
  const hasCosts = (grid: CostGrid): boolean =>
    grid.byTile === byTile || byTile.every((cost, at) => cost === grid.byTile[at])
  const hasBlocked = (grid: CostGrid): boolean =>
    grid.blocked.length === blocked.length &&
    grid.blocked.every(({ column, row }, at) => column === blocked[at].column && row === blocked[at].row)
  const kept = grids.findIndex((grid) => grid.isOf(store, layer) && hasCosts(grid) && hasBlocked(grid))
  const grid =
    grids[kept] ??
    new CostGrid(
      store,
      layer,
      byTile,
      blocked.map(({ column, row }) => ({ column, row })),
      grids.filter(hasCosts),
    )
  grids.splice(kept < 0 ? MOST_KEPT - 1 : kept, 1)
  grids.unshift(grid)
  return grid
}

const usualCosts = new WeakMap<Palette, Float32Array>()

function costsByTile(palette: Palette, given: Costs | undefined): Float32Array {
  const usual =
    usualCosts.get(palette) ??
    Float32Array.from([1, ...palette.map((tile) => (rolesOf(tile) & SOLID ? Number.POSITIVE_INFINITY : 1))])
  usualCosts.set(palette, usual)
  if (!given) return usual
  const costs = usual.slice()
  for (const [key, cost] of Object.entries(given)) {
    costs[cellFor(palette, key)] = checked(`The cost of ${shown(key)}`, cost, COST)
    // A map may give many tiles one name.
    for (const [index, { name }] of palette.entries()) if (name === key) costs[index + 1] = cost
  }
  return costs
}
