import { clamp } from '../geometry/box.ts'
import { cellSizeFor, Grid } from '../geometry/grid.ts'
import { lengthened } from '../geometry/lengthened.ts'
import type { Entity } from '../world/entity.ts'
import type { Arena } from './arena.ts'

/** The cells are fitted to the movers again this often, in steps, if there are enough movers for that to pay. */
const REFIT_INTERVAL = 60
const MOST_SOLIDS_PER_MOVER = 16

/**
 * Where the solids are. Those at rest stay in a grid that changes only where they do; driven ones, with the ground
 * that they cover in the step, go in a grid of their own that is built anew.
 */
export class SolidIndex {
  readonly fixed = new Grid()
  readonly driven = new Grid()
  private solids: readonly Entity[] = []
  private readonly drivenSolids: Entity[] = []
  private isNear = new Uint8Array(0)
  private steps = 0

  get anyDriven(): boolean {
    return this.drivenSolids.length > 0
  }

  /** Compares every solid with its box in the grid, which is how a write to `Position` or a size is noticed. */
  update(solids: readonly Entity[], arena: Arena): void {
    const { fixed, driven, drivenSolids } = this
    const { bodies, reach } = arena
    const { vx, vy } = bodies
    fixed.reserve(bodies.count)
    if (solids !== this.solids) this.removeAllBut(solids)

    let drivenCount = 0
    for (let index = 0; index < solids.length; index++) {
      const solid = solids[index]
      if (vx[solid] === 0 && vy[solid] === 0) {
        fixed.place(solid, reach)
      } else {
        fixed.remove(solid)
        drivenSolids[drivenCount++] = solid
      }
    }
    drivenSolids.length = drivenCount

    if (this.anyDriven) {
      driven.reserve(bodies.count)
      driven.build(drivenSolids, reach, cellSizeFor(drivenSolids, reach))
    }
    if (fixed.outgrown || (++this.steps % REFIT_INTERVAL === 0 && this.fitsMoversBadly(arena))) {
      const atRest = solids.filter((solid) => vx[solid] === 0 && vy[solid] === 0)
      fixed.build(atRest, reach, this.bestCellSize(arena), 1)
    }
  }

  /** A flag for each mover, set if it may meet a solid on its present course. */
  sift({ bodies: { movers, count }, reach }: Arena): Uint8Array {
    this.isNear = lengthened(this.isNear, count).fill(0)
    this.fixed.sift(movers, reach, this.isNear)
    if (this.anyDriven) this.driven.sift(movers, reach, this.isNear)
    return this.isNear
  }

  /** Small enough that most cells list one solid, yet large enough that most movers need look in only one. */
  private bestCellSize({ bodies, reach }: Arena): number {
    const solidSize = cellSizeFor(this.solids, reach)
    return clamp(1.25 * reach.typicalSize(bodies.movers, 3 / 4), solidSize / 3, 2 * solidSize)
  }

  private fitsMoversBadly(arena: Arena): boolean {
    if (MOST_SOLIDS_PER_MOVER * arena.bodies.movers.length < this.solids.length) return false
    const ratio = this.bestCellSize(arena) / this.fixed.cellSize
    return ratio > 1.25 || ratio < 1 / 2
  }

  /** Both lists ascend, so one walk finds what has gone. */
  private removeAllBut(solids: readonly Entity[]): void {
    let index = 0
    for (const former of this.solids) {
      while (index < solids.length && solids[index] < former) index++
      if (index === solids.length || solids[index] !== former) this.fixed.remove(former)
    }
    this.solids = solids
  }
}
