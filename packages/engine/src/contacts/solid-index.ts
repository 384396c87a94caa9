import { Box, clamp } from '../geometry/box.ts'
import { cellSizeFor, Grid } from '../geometry/grid.ts'
import { typical } from '../geometry/typical.ts'
import type { Entity } from '../world/entity.ts'
import { DT } from '../world/world.ts'
import type { Arena } from './arena.ts'
import type { Bodies } from './bodies.ts'
import { GEOMETRY } from './shape-sizes.ts'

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
  private readonly bodies: Bodies
  private solids: readonly Entity[] = []
  private readonly drivenSolids: Entity[] = []
  private readonly box = new Box()
  private steps = 0

  constructor(private readonly arena: Arena) {
    this.bodies = arena.bodies
  }

  update(solids: readonly Entity[]): void {
    const { fixed, driven, drivenSolids } = this
    const { movers, vx, vy } = this.bodies
    fixed.reserve((solids.at(-1) ?? 0) + 1)
    if (solids !== this.solids) this.removeAllBut(solids)
    this.placeAll()

    if (drivenSolids.length > 0 || !driven.bounds.isEmpty) {
      driven.build(drivenSolids, cellSizeFor(drivenSolids, driven))
    }
    const mayRefit = ++this.steps % REFIT_INTERVAL === 0 && MOST_SOLIDS_PER_MOVER * movers.length >= solids.length
    if (!fixed.outgrown && !mayRefit) return
    const atRest = solids.filter((solid) => vx[solid] === 0 && vy[solid] === 0)
    const cellSize = this.bestCellSize(atRest)
    if (fixed.outgrown || cellSize > 1.25 * fixed.cellSize || cellSize < fixed.cellSize / 2)
      fixed.build(atRest, cellSize, 1)
  }

  /** Compares every solid with its last box, which is how a write to `Position` or a size is noticed. */
  private placeAll(): void {
    const { solids, fixed, driven, drivenSolids, box } = this
    const { x, y, vx, vy, sizes } = this.bodies
    let drivenCount = 0
    for (let index = 0; index < solids.length; index++) {
      const solid = solids[index]
      const isDriven = vx[solid] !== 0 || vy[solid] !== 0
      box.left = x[solid] + Math.min(vx[solid], 0) * DT
      box.right = x[solid] + Math.max(vx[solid], 0) * DT
      box.top = y[solid] + Math.min(vy[solid], 0) * DT
      box.bottom = y[solid] + Math.max(vy[solid], 0) * DT
      sizes.widen(solid, box)
      if (!isDriven && fixed.holds(solid, box)) continue

      if (!Number.isFinite(box.right - box.left + box.bottom - box.top)) this.arena.kernel.checks.check(GEOMETRY)
      if (isDriven) {
        fixed.remove(solid)
        driven.reserve(solid + 1)
        driven.boxes.set(solid, box)
        drivenSolids[drivenCount++] = solid
      } else fixed.place(solid, box)
    }
    drivenSolids.length = drivenCount
  }

  /** Small enough that most cells list one solid, yet large enough that most movers need look in only one. */
  private bestCellSize(atRest: readonly Entity[]): number {
    const { movers, vx, vy, sizes } = this.bodies
    const solidSize = cellSizeFor(atRest, this.fixed)
    const groundOf = (e: Entity): number => 2 * sizes.extent[e] + Math.max(Math.abs(vx[e]), Math.abs(vy[e])) * DT
    return clamp(1.25 * typical(movers, 3 / 4, groundOf), solidSize / 3, 2 * solidSize)
  }

  /** Both lists ascend, so one walk finds what has gone. */
  private removeAllBut(solids: readonly Entity[]): void {
    const former = this.solids
    for (let before = 0, now = 0; before < former.length; before++) {
      while (now < solids.length && solids[now] < former[before]) now++
      if (now === solids.length || solids[now] !== former[before]) this.fixed.remove(former[before])
    }
    this.solids = solids
  }
}
