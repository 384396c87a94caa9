import type { Box } from './box.ts'
import { lengthened } from './lengthened.ts'

/** Moving discs by id, each at (x, y) at its own clock's time. */
export interface Discs {
  readonly x: Float64Array
  readonly y: Float64Array
  readonly vx: Float64Array
  readonly vy: Float64Array
  readonly clock: Float64Array
  readonly sizes: { readonly radius: Float64Array }
}

export interface PairVisitor {
  /** Hears of two discs that may come near each other. False ends the search around the first. */
  visit(first: number, second: number): boolean
}

/** A disc's place at the middle of the step, the way that it goes in half a step, and its radius with the margin. */
const [MIDDLE_X, MIDDLE_Y, HALF_WAY_X, HALF_WAY_Y, RADIUS, NUMBERS] = [0, 1, 2, 3, 4, 5]

/**
 * Many discs of similar size and speed, sorted by cell so that neighbours lie together in memory. It is sorted once a
 * step, and is good for as long as each disc keeps within half a cell of where it was then.
 *
 * Cells are numbered row by row, and the numbers wrap around, so a far-off disc costs no more than a near one.
 */
export class DiscTable {
  cellSize = 1
  private ids = new Int32Array(0)
  private slotOf = new Int32Array(0)
  private cellOf = new Int32Array(0)
  private numbers = new Float64Array(0)
  /** The first slot of each cell, and one more entry for the end. */
  private starts = new Int32Array(0)
  private count = 0
  private stride = 1
  private mask = 0
  private margin = 0

  constructor(
    private readonly discs: Discs,
    private readonly stepSeconds: number,
  ) {}

  /** Sorts discs whose ids are below `idLimit`. `width` is that of the region where most of them are. */
  sort(ids: readonly number[], idLimit: number, width: number, margin: number): void {
    const count = ids.length
    const cells = 1 << (32 - Math.clz32(count + (count >> 1) + 8))
    this.count = count
    this.margin = margin
    this.mask = cells - 1
    // An odd stride spreads a tall column over every cell.
    this.stride = Math.min(Math.ceil(width / this.cellSize) + 2, cells >> 2) | 1
    this.ids = lengthened(this.ids, count + 1)
    this.cellOf = lengthened(this.cellOf, idLimit)
    this.slotOf = lengthened(this.slotOf, idLimit)
    this.numbers = lengthened(this.numbers, NUMBERS * (count + 1))
    this.starts = lengthened(this.starts, cells + 1).fill(0, 0, cells + 1)
    this.countByCell(ids)
    this.scatter(ids)
  }

  /** Visits each pair of sorted discs that may come within the margin of each other, once. */
  visitPairs(visitor: PairVisitor): void {
    const { ids, cellOf, starts, stride, mask, count } = this
    for (let slot = 0; slot < count; slot++) {
      // The other half of the neighbours find this disc in their turn.
      const cell = cellOf[ids[slot]]
      const below = (cell + stride - 1) & mask
      if (cell < mask && below < mask - 1) {
        if (this.scan(slot, slot + 1, starts[cell + 2], visitor))
          this.scan(slot, starts[below], starts[below + 3], visitor)
      } else if (this.scan(slot, slot + 1, starts[cell + 1], visitor) && this.scanCells(slot, cell + 1, 1, visitor)) {
        this.scanCells(slot, below, 3, visitor)
      }
    }
  }

  /** Notes a sorted disc's new course. */
  update(id: number): void {
    this.write(this.slotOf[id], id)
  }

  /** Visits the sorted discs that may meet any one disc within a box. */
  visitNear(id: number, box: Box, visitor: PairVisitor): void {
    const { stride, mask } = this
    const spare = this.count
    this.ids[spare] = id
    this.write(spare, id)

    const perPixel = 1 / this.cellSize
    const column = Math.floor(box.left * perPixel - 0.5)
    const row = Math.floor(box.top * perPixel - 0.5)
    const columns = Math.floor(box.right * perPixel + 0.5) - column + 1
    const rows = Math.floor(box.bottom * perPixel + 0.5) - row + 1
    if (!(columns * rows <= mask)) {
      this.scan(spare, 0, this.count, visitor)
      return
    }
    const first = Math.imul(row, stride) + (column & mask)
    for (let down = 0; down < rows; down++) {
      if (!this.scanCells(spare, first + down * stride, columns | 0, visitor)) return
    }
  }

  private countByCell(ids: readonly number[]): void {
    const { cellOf, starts, stride, mask } = this
    const { x, y } = this.discs
    const perPixel = 1 / this.cellSize
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index]
      const cell = (Math.imul(Math.floor(y[id] * perPixel), stride) + (Math.floor(x[id] * perPixel) & mask)) & mask
      cellOf[id] = cell
      starts[cell]++
    }
    let total = 0
    for (let cell = 0; cell <= mask + 1; cell++) {
      total += starts[cell]
      starts[cell] = total
    }
  }

  /** Each cell's count has become the slot after its last. Filling backwards leaves it at the first. */
  private scatter(ids: readonly number[]): void {
    const { ids: sorted, cellOf, slotOf, starts } = this
    for (let index = ids.length - 1; index >= 0; index--) {
      const id = ids[index]
      const slot = --starts[cellOf[id]]
      sorted[slot] = id
      slotOf[id] = slot
      this.write(slot, id)
    }
  }

  /** The disc's present course is drawn out over the whole step, which can only add to what it may meet. */
  private write(slot: number, id: number): void {
    const { numbers, discs } = this
    const halfStep = this.stepSeconds / 2
    const vx = discs.vx[id]
    const vy = discs.vy[id]
    const toMiddle = halfStep - discs.clock[id]
    const at = NUMBERS * slot
    numbers[at + MIDDLE_X] = discs.x[id] + vx * toMiddle
    numbers[at + MIDDLE_Y] = discs.y[id] + vy * toMiddle
    numbers[at + HALF_WAY_X] = vx * halfStep
    numbers[at + HALF_WAY_Y] = vy * halfStep
    numbers[at + RADIUS] = discs.sizes.radius[id] + this.margin / 2
  }

  private scanCells(slot: number, firstCell: number, cellCount: number, visitor: PairVisitor): boolean {
    const { starts, mask } = this
    const from = firstCell & mask
    const to = from + cellCount
    if (to <= mask + 1) return this.scan(slot, starts[from], starts[to], visitor)
    return this.scan(slot, starts[from], this.count, visitor) && this.scan(slot, 0, starts[to & mask], visitor)
  }

  private scan(slot: number, from: number, to: number, visitor: PairVisitor): boolean {
    const { numbers, ids } = this
    const own = NUMBERS * slot
    for (let other = from; other < to; other++) {
      const at = NUMBERS * other
      const dx = numbers[at + MIDDLE_X] - numbers[own + MIDDLE_X]
      const dy = numbers[at + MIDDLE_Y] - numbers[own + MIDDLE_Y]
      const halfWay =
        Math.abs(numbers[at + HALF_WAY_X] - numbers[own + HALF_WAY_X]) +
        Math.abs(numbers[at + HALF_WAY_Y] - numbers[own + HALF_WAY_Y])
      const reach = numbers[at + RADIUS] + numbers[own + RADIUS] + halfWay
      if (dx * dx + dy * dy > reach * reach || ids[other] === ids[slot]) continue
      if (!visitor.visit(ids[slot], ids[other])) return false
    }
    return true
  }
}
