import { Box } from '../../geometry/box.ts'
import { SEARCH_MARGIN } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import { DT, type World } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import { DiscTable, type PairVisitor } from './disc-table.ts'
import { Grid } from './grid.ts'
import { sampledQuantile } from './sampled-quantile.ts'

/** The cells suit this share of the movers, with room for them to double their speed. */
const ORDINARY_SHARE = 0.85
const SPEED_ROOM = 2
/** A little more room, as a factor and in pixels, keeps a mover that changes course within reach of its cell. */
const SPARE_REACH = 1.05
const MOST_SPARE_ROOM = 0.6
/** The grid's cells are this many times as wide as the table's. */
const GRID_CELLS = 2

/**
 * Finds the movers that may meet each other. Ordinary ones are sorted into a table. One that is too large or too fast to
 * keep within half a cell of its place there goes in a grid, so that one odd mover does not coarsen the table for all.
 */
export class MoverIndex {
  private readonly table: DiscTable
  private readonly grid = new Grid(() => GRID_CELLS * this.table.cellSize)
  private readonly box = new Box()

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    private readonly areAllRound: boolean,
  ) {
    this.table = new DiscTable(bodies, DT)
  }

  /** Sorts the movers as the step starts, and visits each pair that may come within a margin of each other. */
  visitAll(movers: readonly Entity[], margin: number, visitor: PairVisitor): void {
    const { table, grid } = this
    const oversized: Entity[] = []
    table.margin = margin + SEARCH_MARGIN
    table.cellSize = this.bestCellSize(movers)
    table.sort(movers, this.world.size[0], oversized)
    table.visitPairs(visitor)

    grid.clear()
    for (const mover of oversized) grid.insert(mover, this.sweptBoundsOf(mover))
    for (const mover of oversized) {
      const swept = this.sweptBoundsOf(mover)
      table.visitNear(mover, swept, visitor)
      for (let index = grid.search(swept) - 1; index >= 0; index--) {
        if (grid.found[index] > mover && !visitor.visit(mover, grid.found[index])) break
      }
    }
  }

  /** Notes a mover's new course. One that comes back near its cell keeps a stale box, which costs only a needless visit. */
  update(mover: Entity): void {
    const swept = this.sweptBoundsOf(mover)
    if (!this.table.update(mover, swept)) this.grid.place(mover, swept)
  }

  /** Notes a mover's new course, and visits the others that it may meet on it. */
  visitAhead(mover: Entity, visitor: PairVisitor): void {
    this.update(mover)
    // Other shapes can close in on each other while their middles part.
    if (this.areAllRound) this.table.visitClosing(mover, this.box, visitor)
    else this.table.visitNear(mover, this.box, visitor)
    this.visitOversized(mover, visitor)
  }

  /** Visits the others that are near a mover, whichever way they go. */
  visitAround(mover: Entity, visitor: PairVisitor): void {
    this.table.visitNear(mover, this.sweptBoundsOf(mover), visitor)
    this.visitOversized(mover, visitor)
  }

  private visitOversized(mover: Entity, visitor: PairVisitor): void {
    const { grid } = this
    for (let index = grid.search(this.box) - 1; index >= 0; index--) {
      if (grid.found[index] !== mover) visitor.visit(mover, grid.found[index])
    }
  }

  private sweptBoundsOf(mover: Entity): Box {
    const box = this.bodies.sweptBounds(mover, 0, 1, this.box)
    const { margin } = this.table
    box.left -= margin
    box.top -= margin
    box.right += margin
    box.bottom += margin
    return box
  }

  private bestCellSize(movers: readonly Entity[]): number {
    const { vx, vy, shapes } = this.bodies
    const reach = sampledQuantile(movers.length, ORDINARY_SHARE, (index) => {
      const e = movers[index]
      return shapes.outerRadius[e] + SPEED_ROOM * Math.max(Math.abs(vx[e]), Math.abs(vy[e])) * (DT / 2)
    })
    const { margin } = this.table
    return 2 * (SPARE_REACH * reach + margin + Math.min(margin, MOST_SPARE_ROOM))
  }
}
