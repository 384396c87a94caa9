import type { Keeper } from '../../world/memory.ts'
import { PairCache } from './pair-cache.ts'

/** Rows that are noted in one step, to be read in the next and then forgotten. */
export class StepNotes implements Keeper {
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
