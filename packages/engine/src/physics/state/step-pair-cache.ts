import type { Keeper } from '../../world/memory.ts'
import { PairCache } from './pair-cache.ts'

/** A double-buffered `PairCache`: rows put in `next` in one step are read from `last` in the following one. */
export class StepPairCache implements Keeper {
  last: PairCache
  next: PairCache

  constructor(width: number) {
    this.last = new PairCache(width, 'ascending')
    this.next = new PairCache(width, 'ascending')
  }

  endStep(): void {
    ;[this.last, this.next] = [this.next, this.last]
    if (this.next.rows.size > 0) this.next.load([])
  }

  save(): number[] {
    return this.last.save()
  }

  load(numbers: readonly number[]): void {
    this.last.load(numbers)
    this.next.load([])
  }
}
