import { lengthened } from '../geometry/lengthened.ts'
import type { Entity } from '../world/entity.ts'

/** When each mover's next contact is due, as a binary heap: earliest first, and by id among equals. */
export class Schedule {
  /** Seconds into the step, or Infinity. Lower it, then call `enqueue`. */
  due = new Float64Array(0)
  private heap = new Int32Array(0)
  /** Each mover's index in the heap, which starts at 1; 0 if it is not there. */
  private slot = new Int32Array(0)
  private size = 0

  begin(count: number): void {
    if (count > this.due.length) this.due = lengthened(this.due, count).fill(Number.POSITIVE_INFINITY)
    this.heap = lengthened(this.heap, count + 1)
    this.slot = lengthened(this.slot, count)
    // A step that threw may have left some behind.
    while (this.size > 0) this.remove(this.first)
  }

  get isEmpty(): boolean {
    return this.size === 0
  }

  get first(): Entity {
    return this.heap[1]
  }

  /** Puts a mover whose `due` was lowered in its place. */
  enqueue(mover: Entity): void {
    this.raise(mover, this.slot[mover] || ++this.size)
  }

  remove(mover: Entity): void {
    const { heap } = this
    let index = this.slot[mover]
    if (index === 0) return
    // The hole sinks to the bottom first, since the last mover, which fills it, nearly always belongs there.
    const last = heap[this.size--]
    for (let child = 2 * index; child <= this.size; child = 2 * index) {
      if (child < this.size && this.before(heap[child + 1], heap[child])) child++
      this.put(heap[child], index)
      index = child
    }
    if (last !== mover) this.raise(last, index)
    this.slot[mover] = 0
    this.due[mover] = Number.POSITIVE_INFINITY
  }

  private raise(mover: Entity, from: number): void {
    const { heap } = this
    let index = from
    for (; index > 1 && this.before(mover, heap[index >> 1]); index >>= 1) this.put(heap[index >> 1], index)
    this.put(mover, index)
  }

  private before(a: Entity, b: Entity): boolean {
    const { due } = this
    return due[a] < due[b] || (due[a] === due[b] && a < b)
  }

  private put(mover: Entity, index: number): void {
    this.heap[index] = mover
    this.slot[mover] = index
  }
}
