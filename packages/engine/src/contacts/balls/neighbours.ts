import { Box } from '../../geometry/box.ts'
import { DiscTable, type PairVisitor } from '../../geometry/disc-table.ts'
import { Grid } from '../../geometry/grid.ts'
import { SEARCH_MARGIN } from '../../geometry/tolerances.ts'
import { typical } from '../../geometry/typical.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Arena } from '../arena.ts'
import type { Bodies } from '../bodies.ts'

/** The cells suit this share of the balls, with room for them to double their speed. */
const ORDINARY_SHARE = 0.85
const SPEED_ROOM = 2
/** Strays are sized for cells this many times as wide as the table's. */
const STRAY_CELLS = 2

/**
 * Finds the balls that may meet. Ordinary ones are sorted into a table. A stray, which is too large or too fast to keep
 * within half a cell of its place there, goes in a grid, so that one odd ball does not coarsen the table for all.
 */
export class Neighbours {
  private readonly bodies: Bodies
  private readonly table: DiscTable
  private readonly strayGrid = new Grid()
  private readonly strays: Entity[] = []
  private readonly isStray = new Set<Entity>()
  private readonly box = new Box()

  constructor(private readonly arena: Arena) {
    this.bodies = arena.bodies
    this.table = new DiscTable(this.bodies, DT)
  }

  /** Sorts the balls as the step starts, and visits each pair that may come within a margin of each other. */
  visitAll(balls: readonly Entity[], margin: number, visitor: PairVisitor): void {
    const { bodies, table, strays, strayGrid, box } = this
    strayGrid.reserve(bodies.count)
    strays.length = 0
    this.isStray.clear()
    table.margin = margin + SEARCH_MARGIN
    table.cellSize = this.bestCellSize(balls)
    table.sort(balls, this.arena.world.size[0], strays)
    table.visitPairs(visitor)

    for (const stray of strays) {
      bodies.sweptBounds(stray, 0, 1, box)
      strayGrid.boxes.set(stray, this.widened(box))
      this.isStray.add(stray)
    }
    this.buildStrayGrid()
    for (let index = 0; index < strays.length; index++) {
      const stray = strays[index]
      table.visitNear(stray, strayGrid.boxes.get(stray, box), visitor)
      for (let found = strayGrid.search(box) - 1; found >= 0; found--) {
        if (strayGrid.found[found] > stray && !visitor.visit(stray, strayGrid.found[found])) break
      }
    }
  }

  /** Notes a ball's new course, and visits the balls that it may meet on it. */
  visitNear(ball: Entity, visitor: PairVisitor): void {
    const { table, strayGrid } = this
    const box = this.widened(this.arena.ahead)
    if (!table.update(ball, box)) this.stray(ball, box)

    table.visitClosing(ball, box, visitor)
    for (let found = strayGrid.search(box) - 1; found >= 0; found--) {
      if (strayGrid.found[found] !== ball) visitor.visit(ball, strayGrid.found[found])
    }
  }

  private widened({ left, top, right, bottom }: Box): Box {
    const { box } = this
    const { margin } = this.table
    box.left = left - margin
    box.top = top - margin
    box.right = right + margin
    box.bottom = bottom + margin
    return box
  }

  /** A stray that comes back near its cell keeps a stale box here, which can only lead to a needless visit. */
  private stray(ball: Entity, box: Box): void {
    if (!this.isStray.has(ball)) this.strays.push(ball)
    this.isStray.add(ball)
    this.strayGrid.place(ball, box)
    if (this.strayGrid.outgrown) this.buildStrayGrid()
  }

  private buildStrayGrid(): void {
    this.strayGrid.build(this.strays, STRAY_CELLS * this.table.cellSize)
  }

  private bestCellSize(balls: readonly Entity[]): number {
    const { vx, vy, sizes } = this.bodies
    const reachOf = (e: Entity): number =>
      sizes.radius[e] + SPEED_ROOM * Math.max(Math.abs(vx[e]), Math.abs(vy[e])) * (DT / 2)
    return 2 * (1.05 * typical(balls, ORDINARY_SHARE, reachOf) + 2 * this.table.margin)
  }
}
