import { Box } from '../../geometry/box.ts'
import { Boxes } from '../../geometry/boxes.ts'
import { DiscTable, type PairVisitor } from '../../geometry/disc-table.ts'
import { Grid } from '../../geometry/grid.ts'
import { copied, lengthened } from '../../geometry/lengthened.ts'
import { SEARCH_MARGIN } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Arena } from '../arena.ts'
import type { Bodies } from '../bodies.ts'

const SAMPLE_SIZE = 32
/** The cells suit this share of the balls, with room for them to speed up by half. */
const ORDINARY_SHARE = 0.85
const SPEED_ROOM = 1.5
/** Strays are sized for cells this many times as wide as the table's. */
const STRAY_CELLS = 2

const [ORDINARY, LEFT_ITS_CELL, NEVER_SORTED] = [0, 1, 2]

/**
 * Finds the balls that may meet. Ordinary ones are sorted into a table. A stray, which is too large or too fast to keep
 * within half a cell of its place there, goes in a grid, so that one odd ball does not coarsen the table for all.
 */
export class Neighbours {
  private readonly bodies: Bodies
  private readonly table: DiscTable
  private readonly strayGrid = new Grid()
  private readonly strayBoxes = new Boxes()
  private readonly sorted: Entity[] = []
  private readonly strays: Entity[] = []
  private standing = new Uint8Array(0)
  private homeX = new Float64Array(0)
  private homeY = new Float64Array(0)
  private margin = 0
  private readonly box = new Box()
  private readonly sample = new Float64Array(SAMPLE_SIZE)

  constructor(private readonly arena: Arena) {
    this.bodies = arena.bodies
    this.table = new DiscTable(this.bodies, DT)
  }

  /** Sorts the balls as the step starts, and visits each pair that may come within a margin of each other. */
  visitAll(balls: readonly Entity[], margin: number, visitor: PairVisitor): void {
    const { bodies, table, strays, strayGrid, box } = this
    this.margin = margin + SEARCH_MARGIN
    this.homeX = copied(this.homeX, bodies.x, bodies.count)
    this.homeY = copied(this.homeY, bodies.y, bodies.count)
    this.standing = lengthened(this.standing, bodies.count).fill(ORDINARY, 0, bodies.count)
    strayGrid.reserve(bodies.count)
    this.strayBoxes.reserve(bodies.count)
    table.cellSize = this.bestCellSize(balls)
    this.separateStrays(balls)
    table.sort(this.sorted, bodies.count, this.arena.world.size[0], this.margin)
    table.visitPairs(visitor)

    for (let index = 0; index < strays.length; index++) this.strayBoxes.set(strays[index], this.ground(strays[index]))
    this.buildStrayGrid()
    for (let index = 0; index < strays.length; index++) {
      const stray = strays[index]
      table.visitNear(stray, this.strayBoxes.get(stray, box), visitor)
      for (let found = strayGrid.search(box) - 1; found >= 0; found--) {
        if (strayGrid.found[found] > stray && !visitor.visit(stray, strayGrid.found[found])) break
      }
    }
  }

  /** Notes a ball's new course, and visits the balls that it may meet on it. */
  visitNear(ball: Entity, visitor: PairVisitor): void {
    const { table, strayGrid, standing } = this
    const box = this.ground(ball)
    if (standing[ball] !== NEVER_SORTED) table.update(ball)
    if (standing[ball] !== ORDINARY || !this.keepsToCell(ball, box)) this.stray(ball, box)

    table.visitNear(ball, box, visitor)
    for (let found = strayGrid.search(box) - 1; found >= 0; found--) {
      if (strayGrid.found[found] !== ball) visitor.visit(ball, strayGrid.found[found])
    }
  }

  private ground(ball: Entity): Box {
    const { box, margin } = this
    this.bodies.sweptBounds(ball, 0, 1, box)
    box.left -= margin
    box.top -= margin
    box.right += margin
    box.bottom += margin
    return box
  }

  private keepsToCell(ball: Entity, { left, top, right, bottom }: Box): boolean {
    const x = this.homeX[ball]
    const y = this.homeY[ball]
    return Math.max(x - left, right - x, y - top, bottom - y) < this.table.cellSize / 2
  }

  private stray(ball: Entity, box: Box): void {
    if (this.standing[ball] === ORDINARY) {
      this.standing[ball] = LEFT_ITS_CELL
      this.strays.push(ball)
    }
    this.strayBoxes.set(ball, box)
    this.strayGrid.place(ball, this.strayBoxes)
    if (this.strayGrid.outgrown) this.buildStrayGrid()
  }

  private buildStrayGrid(): void {
    this.strayGrid.build(this.strays, this.strayBoxes, STRAY_CELLS * this.table.cellSize)
  }

  private separateStrays(balls: readonly Entity[]): void {
    const { sorted, strays, standing } = this
    const { vx, vy } = this.bodies
    const { radius } = this.bodies.sizes
    const room = this.table.cellSize / 2 - this.margin
    let sortedCount = 0
    let strayCount = 0
    for (let index = 0; index < balls.length; index++) {
      const ball = balls[index]
      if (radius[ball] + Math.max(Math.abs(vx[ball]), Math.abs(vy[ball])) * DT < room) {
        sorted[sortedCount++] = ball
      } else {
        strays[strayCount++] = ball
        standing[ball] = NEVER_SORTED
      }
    }
    sorted.length = sortedCount
    strays.length = strayCount
  }

  private bestCellSize(balls: readonly Entity[]): number {
    const { sample } = this
    const { vx, vy, sizes } = this.bodies
    for (let index = 0; index < SAMPLE_SIZE; index++) {
      const ball = balls[Math.floor((index * balls.length) / SAMPLE_SIZE)]
      sample[index] = sizes.radius[ball] + SPEED_ROOM * Math.max(Math.abs(vx[ball]), Math.abs(vy[ball])) * DT
    }
    return 2 * (1.05 * sample.sort()[Math.floor(ORDINARY_SHARE * SAMPLE_SIZE)] + 2 * this.margin)
  }
}
