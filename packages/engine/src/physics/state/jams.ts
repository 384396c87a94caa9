import { lengthened, retain } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import { type Keeper, rowsOf } from '../../world/memory.ts'
import { StepPairCache } from './step-pair-cache.ts'

/** The movers that weight or a crowd presses against others. Each stays jammed for a step after that ends. */
export class Jams implements Keeper {
  readonly movers: Entity[] = []
  /** The elastic movers that have chattered in a step, each with the count of contacts that it reached. */
  readonly chatter = new StepPairCache(2)
  private stepsLeft = new Uint8Array(0)

  constructor(private readonly ids: { readonly highest: number }) {}

  begin(): void {
    const stepsLeft = lengthened(this.stepsLeft, this.ids.highest + 1)
    this.stepsLeft = stepsLeft
    retain(this.movers, (mover) => --stepsLeft[mover] > 0)
  }

  add(mover: Entity): void {
    if (this.stepsLeft[mover] === 0) this.movers.push(mover)
    this.stepsLeft[mover] = 2
  }

  forget(isGone: (mover: Entity) => boolean): void {
    const { last } = this.chatter
    for (const mover of this.movers) if (isGone(mover)) this.stepsLeft[mover] = 0
    retain(this.movers, (mover) => !isGone(mover))
    for (const [mover, contacts] of last.rows) if (isGone(mover)) last.delete(mover, contacts)
  }

  noteChatter(mover: Entity, contacts: number): void {
    if (!this.chatter.next.has(mover, contacts)) this.chatter.next.put(mover, contacts)
  }

  has(mover: Entity): boolean {
    return this.movers.length > 0 && this.stepsLeft[mover] > 0
  }

  save(): number[] {
    const numbers: number[] = []
    for (const mover of Int32Array.from(this.movers).sort()) numbers.push(mover, this.stepsLeft[mover])
    return numbers
  }

  load(numbers: readonly number[]): void {
    this.stepsLeft = lengthened(this.stepsLeft, this.ids.highest + 1).fill(0)
    this.movers.length = 0
    for (const [mover, steps] of rowsOf(numbers, 2)) {
      this.movers.push(mover)
      this.stepsLeft[mover] = steps
    }
  }
}
