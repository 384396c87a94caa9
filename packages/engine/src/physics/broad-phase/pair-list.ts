import { lengthenColumns } from '../../geometry/columns.ts'
import type { Pair } from '../../geometry/pair.ts'

/** Pairs of ids. Set `count` to 0 to use it again. */
export class PairList {
  count = 0
  firsts = new Int32Array(0)
  seconds = new Int32Array(0)

  add(first: number, second: number): number {
    if (this.count === this.firsts.length) lengthenColumns(this, this.count + 64)
    this.firsts[this.count] = first
    this.seconds[this.count] = second
    return this.count++
  }
}

/** Pairs of ids with the gap and the normal of each. */
export class MeasuredPairs extends PairList {
  private gap = new Float64Array(0)
  private normalX = new Float64Array(0)
  private normalY = new Float64Array(0)

  addMeasured(first: number, second: number, pair: Pair): void {
    const at = this.add(first, second)
    this.gap[at] = pair.gap
    this.normalX[at] = pair.normalX
    this.normalY[at] = pair.normalY
  }

  recall(at: number, pair: Pair): Pair {
    pair.gap = this.gap[at]
    pair.normalX = this.normalX[at]
    pair.normalY = this.normalY[at]
    return pair
  }
}
