import { Position } from '../components/motion.ts'
import type { Point } from '../geometry/box.ts'
import type { Cell } from '../shapes/tile-shapes.ts'
import { cellOf, storeWith } from '../tiles/access.ts'
import type { LayerStore } from '../tiles/fields.ts'
import { checkedOptions, FLAG, LIST, OBJECT, type OptionRules } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { type CostGrid, type Costs, costGridOf } from './cost-grid.ts'

/** A cell, or a point of the game. */
export type Place = Cell | Readonly<Point>

export interface PathOptions {
  /** Whether a way may go diagonally, which it never does past a corner. True by default. */
  readonly diagonals?: boolean
  /** What a pixel costs on each tile, by key or name, with `'.'` for none. By default 1, or `Infinity` if solid. */
  readonly costs?: Costs
  /** More cells to keep out of, as where a tower might go. */
  readonly blocked?: readonly Place[]
}

const OPTIONS: OptionRules<PathOptions> = { diagonals: FLAG, costs: OBJECT, blocked: LIST }

/** A layer's costs, and where its cells are in the game. */
export class Terrain {
  readonly grid: CostGrid
  readonly diagonals: boolean
  private readonly left: number
  private readonly top: number
  private readonly store: LayerStore

  constructor(
    private readonly world: World,
    private readonly layer: Entity,
    taker: string,
    options: PathOptions,
  ) {
    const { diagonals = true, costs, blocked = [] } = checkedOptions(taker, options, OPTIONS)
    this.store = storeWith(world, layer, taker)
    this.grid = costGridOf(
      world,
      this.store,
      layer,
      costs,
      blocked.map((place) => this.cellOf(place)),
    )
    this.diagonals = diagonals
    this.left = kernelOf(world).peek(Position).x[layer]
    this.top = kernelOf(world).peek(Position).y[layer]
  }

  /** Whether the tiles are still as they were. */
  get isCurrent(): boolean {
    return this.store.checksum[this.layer] === this.grid.checksum
  }

  cellOf(place: Place): Cell {
    return cellOf(this.world, this.store, this.layer, place)
  }

  indexAt(x: number, y: number): number {
    const { grid } = this
    return grid.indexOf(Math.floor((x - this.left) / grid.tileWidth), Math.floor((y - this.top) / grid.tileHeight))
  }

  middleX(cell: number): number {
    return this.left + (this.grid.columnOf(cell) + 0.5) * this.grid.tileWidth
  }

  middleY(cell: number): number {
    return this.top + (this.grid.rowOf(cell) + 0.5) * this.grid.tileHeight
  }
}
