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
    this.due = lengthened(this.due, count).fill(Number.POSITIVE_INFINITY, 0, count)
    this.heap = lengthened(this.heap, count + 1)
    this.slot = lengthened(this.slot, count)
    // A step that threw may have left some behind.
    for (; this.size > 0; this.size--) this.slot[this.heap[this.size]] = 0
  }

  get isEmpty(): boolean {
    return this.size === 0
  }

  /** Puts a mover whose `due` was lowered in its place. */
  enqueue(mover: Entity): void {
    const { heap } = this
    let index = this.slot[mover] || ++this.size
    while (index > 1 && this.before(mover, heap[index >> 1])) {
      this.put(heap[index >> 1], index)
      index >>= 1
    }
    this.put(mover, index)
  }

  /** Takes out the mover that is due first. */
  dequeue(): Entity {
    const { heap } = this
    const first = heap[1]
    const last = heap[this.size--]
    let index = 1
    for (let child = 2; child <= this.size; child = 2 * index) {
      if (child < this.size && this.before(heap[child + 1], heap[child])) child++
      if (this.before(last, heap[child])) break
      this.put(heap[child], index)
      index = child
    }
    this.put(last, index)
    this.slot[first] = 0
    return first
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
