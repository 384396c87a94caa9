import { lengthened } from '../geometry/columns.ts'
import type { DrawOrder, Runs } from './draw-order.ts'

/** The radix sort takes a key in three digits of this many bits. Up to so few runs, an insertion sort is quicker. */
const DIGIT_BITS = 11
const FEW_RUNS = 64
const MOST_MOVES_PER_RUN = 32

const counts = new Int32Array(1 << DIGIT_BITS)

/** Sorts the runs of a draw list, and lists its rows in that order. */
export function sortRuns(order: DrawOrder): void {
  const { runs, count } = order
  for (let run = 0; run < count; run++) runs.sorted[run] = run
  if (count > FEW_RUNS) sortRoughly(runs, count)
  sortExactly(runs, count)

  const { start, sorted } = runs
  const sequence = lengthened(order.sequence, start[count])
  for (let index = 0, at = 0; index < count; index++) {
    for (let row = start[sorted[index]], end = start[sorted[index] + 1]; row < end; row++) sequence[at++] = row
  }
  order.sequence = sequence
}

/** A radix sort, by the order as a 32-bit float. */
function sortRoughly(runs: Runs, count: number): void {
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
    for (let index = 0; index < count; index++) spare[counts[(bits[sorted[index]] >>> shift) & mask]++] = sorted[index]
    runs.sorted = spare
    runs.spare = sorted
  }
}

/** An insertion sort, which leaves the rest to the built-in one if the runs prove to be far from sorted. */
function sortExactly({ sorted, order }: Runs, count: number): void {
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
