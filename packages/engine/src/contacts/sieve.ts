import { Box } from '../geometry/box.ts'
import type { Cells } from '../geometry/cells.ts'
import { PairList } from '../geometry/pair-list.ts'
import { SEARCH_MARGIN } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import { DT } from '../world/world.ts'
import type { Arena } from './arena.ts'
import type { SolidIndex } from './solid-index.ts'

/** In place of a solid, says that only a search can tell. */
export const UNKNOWN = 0

/** This many movers stay in the nearest cache between the two looks at them. */
const BATCH = 256
const NOWHERE = new Box().empty()

/** One quick look at every mover as the step starts. Most are near no solid, and are not looked at again. */
export class Sieve {
  /** Each mover that may meet solids, with each such solid or with `UNKNOWN`. */
  readonly near = new PairList()
  /** Movers, each followed by the cell under it. */
  private readonly shortlisted = new Int32Array(2 * BATCH)
  private readonly offStage: Entity[] = []

  constructor(
    private readonly arena: Arena,
    private readonly index: SolidIndex,
  ) {}

  run(): void {
    const { fixed, driven } = this.index
    const { bodies, outliers } = this.arena
    const levels = fixed.levels.filter(({ bounds }) => !bounds.isEmpty)
    this.near.count = 0
    if (levels.length === 0 && !driven.bounds.isEmpty) for (const e of bodies.movers) this.near.add(e, UNKNOWN)
    for (const level of levels) {
      this.offStage.length = 0
      for (let from = 0; from < bodies.movers.length; from += BATCH) {
        this.sift(level, this.shortlist(from, level, level === levels[0] ? driven.bounds : NOWHERE))
      }
      outliers.are(this.offStage)
    }
  }

  /**
   * Shortlists the movers over a cell that is not empty, with no branch on that: a processor could not guess it. Having
   * every mover in hand, it also finds the outliers.
   */
  private shortlist(from: number, { occupied, perPixel, slack, columnMask, rowMask }: Cells, driven: Box): number {
    const { bodies, world } = this.arena
    const { movers, x, y, vx, vy } = bodies
    const { extent } = bodies.sizes
    const { shortlisted, offStage } = this
    const [width, height] = world.size
    const { left: west, top: north, right: east, bottom: south } = driven
    const anyDriven = !driven.isEmpty
    const rowShift = 32 - Math.clz32(columnMask)
    // V8 would fetch an import anew at every turn of the loop.
    const seconds = DT
    const margin = SEARCH_MARGIN
    const to = Math.min(from + BATCH, movers.length)
    let end = 0
    for (let index = from; index < to; index++) {
      const e = movers[index]
      const rim = extent[e] + margin
      const endX = x[e] + vx[e] * seconds
      const endY = y[e] + vy[e] * seconds
      const left = Math.min(x[e], endX) - rim
      const top = Math.min(y[e], endY) - rim
      const right = Math.max(x[e], endX) + rim
      const bottom = Math.max(y[e], endY) + rim
      if (!(Math.min(left, top, width - right, height - bottom) > 0)) offStage.push(e)
      const nearDriven = anyDriven && Math.min(right - west, bottom - north, east - left, south - top) >= 0
      if (nearDriven || Math.max(right - left, bottom - top) > slack) {
        this.near.add(e, UNKNOWN)
        continue
      }
      const cell = ((Math.floor(top * perPixel) & rowMask) << rowShift) | (Math.floor(left * perPixel) & columnMask)
      shortlisted[end] = e
      shortlisted[end + 1] = cell
      end += 2 * ((occupied[cell >> 5] >> cell) & 1)
    }
    return end
  }

  private sift({ lists }: Cells, end: number): void {
    const { shortlisted, near } = this
    const { x, y, vx, vy, sizes } = this.arena.bodies
    const { extent } = sizes
    const { sides } = this.index.fixed.boxes
    for (let index = 0; index < end; index += 2) {
      const e = shortlisted[index]
      const list = lists[shortlisted[index + 1]]
      if (list < 0) {
        near.add(e, UNKNOWN)
        continue
      }
      const endX = x[e] + vx[e] * DT
      const endY = y[e] + vy[e] * DT
      const at = 4 * list
      const gapX = Math.max(sides[at] - Math.max(x[e], endX), Math.min(x[e], endX) - sides[at + 2])
      const gapY = Math.max(sides[at + 1] - Math.max(y[e], endY), Math.min(y[e], endY) - sides[at + 3])
      if (Math.max(gapX, gapY) <= extent[e] + SEARCH_MARGIN) near.add(e, list)
    }
  }
}
