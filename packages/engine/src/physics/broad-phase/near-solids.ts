import { Box } from '../../geometry/box.ts'
import { SEARCH_MARGIN } from '../../geometry/tolerances.ts'
import { DT } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Cells } from './cells.ts'
import { PairList } from './pair-list.ts'
import type { SolidIndex } from './solid-index.ts'

/** In place of a solid, says that only a search can tell. */
export const UNKNOWN = 0

/** This many movers stay in the nearest cache between the two looks at them. */
const BATCH = 256
const NOWHERE = new Box().empty()

/** One quick look at every mover as the step starts. Most are near no solid, and are not looked at again. */
export class NearSolids {
  private readonly pairs = new PairList()
  /** Movers, each followed by the cell under it. */
  private readonly shortlisted = new Int32Array(2 * BATCH)

  constructor(
    private readonly bodies: Bodies,
    private readonly index: SolidIndex,
  ) {}

  /** Each mover that may meet solids, with each such solid or with `UNKNOWN`. */
  find(): PairList {
    const { bodies, pairs } = this
    const kinematic = this.index.kinematic.bounds
    const levels = this.index.static.levels.filter(({ bounds }) => !bounds.isEmpty)
    pairs.count = 0
    if (levels.length === 0 && !kinematic.isEmpty) for (const e of bodies.movers) pairs.add(e, UNKNOWN)
    for (const level of levels) {
      for (let from = 0; from < bodies.movers.length; from += BATCH) {
        this.testShortlist(level, this.shortlist(from, level, level === levels[0] ? kinematic : NOWHERE))
      }
    }
    return pairs
  }

  /** Shortlists the movers over a cell that is not empty. A branch on that would often be mispredicted, so there is none. */
  private shortlist(from: number, { occupied, perPixel, slack, columnMask, rowMask }: Cells, kinematic: Box): number {
    const { movers, x, y, vx, vy } = this.bodies
    const { extent } = this.bodies.shapes
    const { shortlisted } = this
    const { left: west, top: north, right: east, bottom: south } = kinematic
    const anyKinematic = !kinematic.isEmpty
    const rowShift = 32 - Math.clz32(columnMask)
    // Local copies: V8 would reload an imported constant in every iteration.
    const halfStep = DT / 2
    const margin = SEARCH_MARGIN
    const to = Math.min(from + BATCH, movers.length)
    let end = 0
    for (let index = from; index < to; index++) {
      const e = movers[index]
      const halfWayX = vx[e] * halfStep
      const halfWayY = vy[e] * halfStep
      const reachX = extent[e] + margin + Math.abs(halfWayX)
      const reachY = extent[e] + margin + Math.abs(halfWayY)
      const left = x[e] + halfWayX - reachX
      const top = y[e] + halfWayY - reachY
      const nearKinematic =
        anyKinematic && Math.min(left + 2 * reachX - west, top + 2 * reachY - north, east - left, south - top) >= 0
      if (nearKinematic || 2 * Math.max(reachX, reachY) > slack) {
        this.pairs.add(e, UNKNOWN)
        continue
      }
      const cell = ((Math.floor(top * perPixel) & rowMask) << rowShift) | (Math.floor(left * perPixel) & columnMask)
      shortlisted[end] = e
      shortlisted[end + 1] = cell
      end += 2 * ((occupied[cell >> 5] >> cell) & 1)
    }
    return end
  }

  private testShortlist({ lists }: Cells, end: number): void {
    const { shortlisted, pairs } = this
    const { x, y, vx, vy } = this.bodies
    const { extent } = this.bodies.shapes
    const { boxes, owners } = this.index.static
    const { sides } = boxes
    const seconds = DT
    const margin = SEARCH_MARGIN
    for (let index = 0; index < end; index += 2) {
      const e = shortlisted[index]
      const list = lists[shortlisted[index + 1]]
      if (list < 0) {
        pairs.add(e, UNKNOWN)
        continue
      }
      const endX = x[e] + vx[e] * seconds
      const endY = y[e] + vy[e] * seconds
      const at = 4 * list
      const gapX = Math.max(sides[at] - Math.max(x[e], endX), Math.min(x[e], endX) - sides[at + 2])
      const gapY = Math.max(sides[at + 1] - Math.max(y[e], endY), Math.min(y[e], endY) - sides[at + 3])
      if (Math.max(gapX, gapY) <= extent[e] + margin) pairs.add(e, owners[list])
    }
  }
}
