import { lengthenColumns, lengthened } from '../geometry/columns.ts'

/** The radix sort takes a key in three digits of this many bits. Up to so few runs, an insertion sort is quicker. */
const DIGIT_BITS = 11
const FEW_RUNS = 64
const MOST_MOVES_PER_RUN = 32

/** Sorts a draw list by `order`. It sorts runs of rows that share one, so a score over 100,000 plain things is two. */
export class DrawOrder {
  /** Whether the rows are from back to front as they are. If not, `sequence` lists them so, once it is finished. */
  isSorted = true
  sequence = new Int32Array(0)
  count = 0
  readonly runs = {
    start: new Int32Array(0),
    order: new Float64Array(0),
    key: new Float32Array(0),
    sorted: new Int32Array(0),
    spare: new Int32Array(0),
  }
  private last = Number.NaN
  private readonly counts = new Int32Array(1 << DIGIT_BITS)

  begin(): void {
    this.count = 0
    this.last = Number.NaN
    this.isSorted = true
  }

  /** Gives an order to the rows from this one on. */
  note(row: number, order: number): void {
    const { runs, count, last } = this
    if (order === last) return
    if (count + 2 > runs.start.length) lengthenColumns(runs, count + FEW_RUNS)
    if (order < last) this.isSorted = false
    runs.start[count] = row
    runs.order[count] = this.last = order
    this.count++
  }

  finish(rowCount: number): void {
    const { runs, count } = this
    runs.start[count] = rowCount
    if (this.isSorted) return
    for (let run = 0; run < count; run++) runs.sorted[run] = run
    if (count > FEW_RUNS) this.sortRoughly()
    this.sortExactly()

    this.sequence = lengthened(this.sequence, rowCount)
    const { sequence } = this
    const { start, sorted } = runs
    for (let index = 0, at = 0; index < count; index++) {
      for (let row = start[sorted[index]], end = start[sorted[index] + 1]; row < end; row++) sequence[at++] = row
    }
  }

  /** A radix sort, by the order as a 32-bit float. */
  private sortRoughly(): void {
    const { runs, count, counts } = this
    const { key, order } = runs
    const bits = new Int32Array(key.buffer)
    const mask = counts.length - 1
    for (let run = 0; run < count; run++) {
      key[run] = order[run] + 0
      // With these bits flipped, floats are in the order of unsigned integers.
      bits[run] ^= (bits[run] >> 31) | (1 << 31)
    }
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      const { sorted, spare } = runs
      counts.fill(0)
      for (let run = 0; run < count; run++) counts[(bits[run] >>> shift) & mask]++
      for (let digit = mask, end = count; digit >= 0; digit--) counts[digit] = end -= counts[digit]
      for (let index = 0; index < count; index++)
        spare[counts[(bits[sorted[index]] >>> shift) & mask]++] = sorted[index]
      runs.sorted = spare
      runs.spare = sorted
    }
  }

  /** An insertion sort, which leaves the rest to the built-in one if the runs prove to be far from sorted. */
  private sortExactly(): void {
    const { count } = this
    const { sorted, order } = this.runs
    let movesLeft = MOST_MOVES_PER_RUN * count
    for (let next = 1; next < count && movesLeft > 0; next++) {
      const run = sorted[next]
      let at = next
      for (; at > 0 && order[sorted[at - 1]] > order[run]; at--) sorted[at] = sorted[at - 1]
      sorted[at] = run
      movesLeft -= next - at
    }
    if (movesLeft <= 0) sorted.subarray(0, count).sort((a, b) => order[a] - order[b] || a - b)
  }
}
