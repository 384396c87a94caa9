import { lengthenColumns } from '../geometry/columns.ts'

/** Stretches of rows that share an order. All but the first two columns are for sorting them. */
export class Runs {
  start = new Int32Array(0)
  order = new Float64Array(0)
  key = new Float32Array(0)
  sorted = new Int32Array(0)
  spare = new Int32Array(0)
}

/** Sorts a draw list by `order`. It sorts runs of rows that share one, so a score over 100,000 plain things is two. */
export class DrawOrder {
  /** Whether the rows are from back to front as they are. If not, `sequence` lists them so, once it is finished. */
  isSorted = true
  sequence = new Int32Array(0)
  count = 0
  readonly runs = new Runs()
  /** Whatever can give an order brings this, so that a game with none does not download it. */
  sort: ((order: DrawOrder) => void) | undefined
  private last = Number.NaN

  begin(): void {
    this.count = 0
    this.last = Number.NaN
    this.isSorted = true
  }

  /** Makes room for so many rows. */
  reserve(rowCount: number): void {
    lengthenColumns(this.runs, rowCount + 2)
  }

  /** Gives an order to the rows from this one on, of which there must then be at least one. */
  note(row: number, order: number): void {
    const { runs, count, last } = this
    if (order === last) return
    if (order < last) this.isSorted = false
    runs.start[count] = row
    runs.order[count] = this.last = order
    this.count++
  }

  finish(rowCount: number): void {
    this.runs.start[this.count] = rowCount
    if (!this.isSorted) this.sort?.(this)
  }
}
