import { Box } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/columns.ts'

/** A few boxes may have all the cells that they can use; many must share, to bound the memory. */
function mostCells(boxCount: number): number {
  return Math.min(128 * boxCount, 8 * boxCount + 100_000)
}

/**
 * One level of a grid: square cells that wrap around at the table's edges. Far-off boxes therefore share cells with
 * near ones, and cost no memory; and a search, however wide, visits no cell twice.
 *
 * A box is also listed in the cells up to `slack` above it and to its left. A search that is no larger than that
 * then needs only the one cell under its top left corner.
 */
export class Cells {
  /** Each cell's list of ids, as `CellLists` makes them. */
  lists = new Int32Array(0)
  /** A bit for each cell whose list is not empty. Unlike the lists, these fit in the nearest cache. */
  occupied = new Int32Array(0)
  perPixel = 1
  slack = 0
  columnMask = 0
  rowMask = 0
  /** Holds every box on this level. */
  readonly bounds = new Box()
  /** From `cover`: the first cell, and how many more follow on each axis. */
  moreColumns = 0
  moreRows = 0
  private column = 0
  private row = 0
  private boxCount = 0

  clear(cellSize: number, slack: number): void {
    this.perPixel = 1 / cellSize
    this.slack = slack
    this.boxCount = 0
    this.bounds.empty()
  }

  include(box: Box): void {
    this.bounds.include(box)
    this.boxCount++
  }

  /** Makes an empty table that suits the boxes included so far. */
  layOut(): void {
    const { left, top, right, bottom } = this.bounds
    let columns = 1
    let rows = 1
    while (columns * rows < mostCells(this.boxCount)) {
      const needsColumns = columns < (right - left + this.slack) * this.perPixel
      const needsRows = rows < (bottom - top + this.slack) * this.perPixel
      if (needsColumns && (!needsRows || columns <= rows)) columns *= 2
      else if (needsRows) rows *= 2
      else break
    }
    this.columnMask = columns - 1
    this.rowMask = rows - 1
    this.lists = lengthened(this.lists, columns * rows).fill(0, 0, columns * rows)
    this.occupied = lengthened(this.occupied, Math.ceil((columns * rows) / 32)).fill(0)
  }

  set(cell: number, list: number): void {
    this.lists[cell] = list
    if (list === 0) this.occupied[cell >> 5] &= ~(1 << cell)
    else this.occupied[cell >> 5] |= 1 << cell
  }

  spansOneCell(box: Box): boolean {
    return Math.max(box.right - box.left, box.bottom - box.top) <= this.slack
  }

  listUnder({ left, top }: Box): number {
    const row = Math.floor(top * this.perPixel) & this.rowMask
    return this.lists[row * (this.columnMask + 1) + (Math.floor(left * this.perPixel) & this.columnMask)]
  }

  /** Finds the cells to list a box in, or the cells to search for what meets it. */
  cover(box: Box, purpose: 'list' | 'search'): void {
    const before = purpose === 'list' ? this.slack : 0
    const after = this.slack - before
    const column = Math.floor((box.left - before) * this.perPixel)
    const row = Math.floor((box.top - before) * this.perPixel)
    const lastColumn = Math.floor(Math.max(box.right - after, box.left) * this.perPixel)
    const lastRow = Math.floor(Math.max(box.bottom - after, box.top) * this.perPixel)
    this.moreColumns = Math.min(lastColumn - column, this.columnMask) | 0
    this.moreRows = Math.min(lastRow - row, this.rowMask) | 0
    this.column = column & this.columnMask
    this.row = row & this.rowMask
  }

  /** The index of a covered cell, counted from the first. */
  at(across: number, down: number): number {
    return ((this.row + down) & this.rowMask) * (this.columnMask + 1) + ((this.column + across) & this.columnMask)
  }
}
