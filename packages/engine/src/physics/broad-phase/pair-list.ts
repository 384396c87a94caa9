import { lengthened } from '../../geometry/lengthened.ts'

/** Pairs of ids. Set `count` to 0 to use it again. */
export class PairList {
  count = 0
  firsts = new Int32Array(0)
  seconds = new Int32Array(0)

  add(first: number, second: number): void {
    if (this.count === this.firsts.length) {
      this.firsts = lengthened(this.firsts, this.count + 1)
      this.seconds = lengthened(this.seconds, this.count + 1)
    }
    this.firsts[this.count] = first
    this.seconds[this.count++] = second
  }
}
