import type { Box } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/columns.ts'

/** The discs that hold some movers, by id, each at (x, y) at its own clock's time. */
interface Discs {
  readonly x: Float64Array
  readonly y: Float64Array
  readonly vx: Float64Array
  readonly vy: Float64Array
  readonly clock: Float64Array
  readonly now: number
  readonly shapes: { readonly outerRadius: Float64Array }
}

export interface PairVisitor {
  /** Hears of two discs that come near each other. False ends the search around the first. */
  visit(first: number, second: number): boolean
}

// A slot's numbers: where the disc's course would have had it as the step began, that course, and its radius.
const X = 0
const Y = 1
const VX = 2
const VY = 3
const RADIUS = 4
const NUMBERS = 5

const UNSORTED = -1
const REDIRECTED = -1
/** Keeps two discs with one velocity from dividing by zero. */
const TINY = 1e-300
/** How far, in cells, a disc that has changed course may reach from where it was sorted. */
const WANDER = 0.75

/**
 * Many discs of similar size and speed, sorted by cell so that neighbours lie together in memory. They are sorted once
 * a step, by where they will be halfway through it. Each stays within half a cell of that unless it changes course.
 * Cell numbers run row by row and wrap around, so a far-off disc costs no more than a near one.
 */
export class DiscTable {
  cellSize = 1
  /** Discs that come this close count as near. */
  margin = 0
  private ids = new Int32Array(0)
  /** By id: its cell while sorting, and then its slot. */
  private places = new Int32Array(0)
  private numbers = new Float64Array(0)
  /** The first slot of each cell, and one more entry for the end. */
  private starts = new Int32Array(0)
  /** Each slot's cell or, once the pairs have been visited, `REDIRECTED` if its disc has changed course. */
  private cellOfSlot = new Int32Array(0)
  /** By slot, for a disc that has changed course: the x and y that it was sorted by. */
  private homes = new Float64Array(0)
  private count = 0
  private stride = 1
  private mask = 0
  /** Whether to leave out the discs that are near already, but parting. */
  private onlyClosing = false

  constructor(
    private readonly discs: Discs,
    private readonly stepSeconds: number,
  ) {}

  /**
   * Sorts discs as the step begins, but adds those too large or too fast for a cell to `oversized`. `width` is that of the
   * region where most of them are.
   */
  sort(ids: readonly number[], width: number, oversized: number[]): void {
    const cells = 1 << (32 - Math.clz32(2 * ids.length + 8))
    this.mask = cells - 1
    // An odd stride spreads a tall column over every cell.
    this.stride = Math.min(Math.ceil(width / this.cellSize) + 2, cells >> 2) | 1
    this.ids = lengthened(this.ids, ids.length + 1)
    this.cellOfSlot = lengthened(this.cellOfSlot, ids.length)
    this.places = lengthened(this.places, ids[ids.length - 1] + 1)
    this.homes = lengthened(this.homes, 2 * ids.length)
    this.numbers = lengthened(this.numbers, NUMBERS * (ids.length + 1))
    this.starts = lengthened(this.starts, cells + 1).fill(0, 0, cells + 1)
    this.countByCell(ids, oversized)
    this.count = this.addUpCounts()
    this.assignSlots(ids)
    this.fillSlots()
  }

  /** Visits each pair of sorted discs that come near each other, once. */
  visitPairs(visitor: PairVisitor): void {
    const { cellOfSlot, starts, stride, mask, count } = this
    this.onlyClosing = false
    for (let slot = 0; slot < count; slot++) {
      // The other half of the neighbours find this disc in their turn.
      const cell = cellOfSlot[slot]
      const below = (cell + stride - 1) & mask
      if (cell < mask && below < mask - 1) {
        this.scan(slot, slot + 1, starts[cell + 2], starts[below], starts[below + 3], visitor)
      } else if (
        this.scan(slot, slot + 1, starts[cell + 1], 0, 0, visitor) &&
        this.scanCells(slot, cell + 1, 1, visitor)
      ) {
        this.scanCells(slot, below, 3, visitor)
      }
    }
  }

  /** Notes a disc's new course, which keeps within a box. False if the table can no longer find it there. */
  update(id: number, { left, top, right, bottom }: Box): boolean {
    const slot = this.places[id]
    if (slot === UNSORTED) return false
    if (this.cellOfSlot[slot] !== REDIRECTED) this.noteHome(slot)
    this.write(slot, id)
    const x = this.homes[2 * slot]
    const y = this.homes[2 * slot + 1]
    return Math.max(x - left, right - x, y - top, bottom - y) < WANDER * this.cellSize
  }

  /** Visits the sorted discs that are near any one disc as the step begins, or come near. It keeps within a box. */
  visitNear(id: number, box: Box, visitor: PairVisitor): void {
    this.onlyClosing = false
    this.scanBox(id, box, visitor)
  }

  /** Visits the sorted discs that close in on a disc from now on. It keeps within a box. */
  visitClosing(id: number, box: Box, visitor: PairVisitor): void {
    this.onlyClosing = true
    this.scanBox(id, box, visitor)
  }

  private scanBox(id: number, box: Box, visitor: PairVisitor): void {
    const { stride, mask, starts } = this
    const slot = this.places[id] === UNSORTED ? this.useSpareSlot(id) : this.places[id]
    const perPixel = 1 / this.cellSize
    const column = Math.floor(box.left * perPixel - WANDER)
    const row = Math.floor(box.top * perPixel - WANDER)
    const columns = Math.floor(box.right * perPixel + WANDER) - column + 1
    const rows = Math.floor(box.bottom * perPixel + WANDER) - row + 1
    if (!(columns * rows <= mask)) {
      this.scan(slot, 0, this.count, 0, 0, visitor)
      return
    }
    const width = columns | 0
    const first = Math.imul(row, stride) + (column & mask)
    for (let down = 0; down < rows; down++) {
      const cell = (first + down * stride) & mask
      const below = cell + stride
      if (down + 1 < rows && below + width <= mask) {
        if (!this.scan(slot, starts[cell], starts[cell + width], starts[below], starts[below + width], visitor)) return
        down++
      } else if (!this.scanCells(slot, cell, width, visitor)) return
    }
  }

  private countByCell(ids: readonly number[], oversized: number[]): void {
    const { places, starts, stride, mask } = this
    const halfStep = this.stepSeconds / 2
    const { x, y, vx, vy } = this.discs
    const radius = this.discs.shapes.outerRadius
    const perPixel = 1 / this.cellSize
    const room = this.cellSize / 2 - this.margin
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index]
      if (radius[id] + Math.max(Math.abs(vx[id]), Math.abs(vy[id])) * halfStep < room) {
        const homeX = x[id] + vx[id] * halfStep
        const homeY = y[id] + vy[id] * halfStep
        const cell = (Math.imul(Math.floor(homeY * perPixel), stride) + (Math.floor(homeX * perPixel) & mask)) & mask
        places[id] = cell
        starts[cell]++
      } else {
        places[id] = UNSORTED
        oversized.push(id)
      }
    }
  }

  private addUpCounts(): number {
    const { starts, mask } = this
    let total = 0
    for (let cell = 0; cell <= mask + 1; cell++) {
      total += starts[cell]
      starts[cell] = total
    }
    return total
  }

  /** Each cell's count has become the slot after its last. Filling backwards leaves it at the first. */
  private assignSlots(ids: readonly number[]): void {
    const { ids: sorted, places, cellOfSlot, starts } = this
    for (let index = ids.length - 1; index >= 0; index--) {
      const id = ids[index]
      const cell = places[id]
      if (cell === UNSORTED) continue
      const slot = --starts[cell]
      sorted[slot] = id
      cellOfSlot[slot] = cell
      places[id] = slot
    }
  }

  private fillSlots(): void {
    const { ids, numbers, count } = this
    const { x, y, vx, vy } = this.discs
    const radius = this.discs.shapes.outerRadius
    for (let slot = 0; slot < count; slot++) {
      const id = ids[slot]
      const at = NUMBERS * slot
      numbers[at + X] = x[id]
      numbers[at + Y] = y[id]
      numbers[at + VX] = vx[id]
      numbers[at + VY] = vy[id]
      numbers[at + RADIUS] = radius[id]
    }
  }

  private noteHome(slot: number): void {
    const { numbers, homes } = this
    const at = NUMBERS * slot
    homes[2 * slot] = numbers[at + X] + numbers[at + VX] * (this.stepSeconds / 2)
    homes[2 * slot + 1] = numbers[at + Y] + numbers[at + VY] * (this.stepSeconds / 2)
    this.cellOfSlot[slot] = REDIRECTED
  }

  /** Puts an unsorted disc in the spare slot after the rest. */
  private useSpareSlot(id: number): number {
    this.ids[this.count] = id
    this.numbers[NUMBERS * this.count + RADIUS] = this.discs.shapes.outerRadius[id]
    this.write(this.count, id)
    return this.count
  }

  private write(slot: number, id: number): void {
    const { numbers, discs } = this
    const vx = discs.vx[id]
    const vy = discs.vy[id]
    const clock = discs.clock[id]
    const at = NUMBERS * slot
    numbers[at + X] = discs.x[id] - vx * clock
    numbers[at + Y] = discs.y[id] - vy * clock
    numbers[at + VX] = vx
    numbers[at + VY] = vy
  }

  private scanCells(slot: number, firstCell: number, cellCount: number, visitor: PairVisitor): boolean {
    const { starts, mask } = this
    const from = firstCell & mask
    const to = from + cellCount
    if (to <= mask + 1) return this.scan(slot, starts[from], starts[to], 0, 0, visitor)
    return this.scan(slot, starts[from], this.count, 0, starts[to & mask], visitor)
  }

  /** Tries one slot against two runs of slots. A single loop serves both, since each loop's end is a branch misprediction. */
  private scan(
    slot: number,
    from: number,
    to: number,
    nextFrom: number,
    nextTo: number,
    visitor: PairVisitor,
  ): boolean {
    const { numbers, stepSeconds } = this
    const { now } = this.discs
    const own = NUMBERS * slot
    const x = numbers[own + X]
    const y = numbers[own + Y]
    const vx = numbers[own + VX]
    const vy = numbers[own + VY]
    const radius = numbers[own + RADIUS] + this.margin
    const leap = nextFrom - to
    for (let index = from; index < nextTo - leap; index++) {
      const other = index + (leap & ((to - 1 - index) >> 31))
      const at = NUMBERS * other
      const dx = numbers[at + X] - x
      const dy = numbers[at + Y] - y
      const ux = numbers[at + VX] - vx
      const uy = numbers[at + VY] - vy
      const nearestAt = Math.min(Math.max(-(dx * ux + dy * uy) / (ux * ux + uy * uy + TINY), now), stepSeconds)
      const apartX = dx + ux * nearestAt
      const apartY = dy + uy * nearestAt
      const reach = numbers[at + RADIUS] + radius
      if (apartX * apartX + apartY * apartY > reach * reach || other === slot) continue
      if (nearestAt === now && this.onlyClosing) continue
      if (!visitor.visit(this.ids[slot], this.ids[other])) return false
    }
    return true
  }
}
