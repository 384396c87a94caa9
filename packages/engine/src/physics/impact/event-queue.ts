import { lengthened } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'

/** About this many movers share a time bucket. Few of them have a contact in any one step. */
const MOVERS_PER_BUCKET = 32

/**
 * Each mover's next time of impact: earliest first, and by id among equals. Later ones wait unsorted in time
 * buckets, and only the present bucket is kept in order, as a binary heap.
 */
export class EventQueue {
  /** Seconds into the step, or Infinity. Lower it, then call `enqueue`. */
  due = new Float64Array(0)
  private heap = new Int32Array(0)
  /** Each mover's index in the heap, which starts at 1; 0 if it is not there. */
  private slot = new Int32Array(0)
  private size = 0
  /** The index in `notes` of each bucket's last note, which is a mover followed by the index of the note before. */
  private buckets = new Int32Array(0)
  private notes = new Int32Array(0)
  private notesEnd = 0
  private present = 0
  private lastBucket = 0

  /** Every id is below `count`. */
  begin(count: number, movers: number): void {
    // A step that threw may have left some behind.
    for (let mover = this.first(); mover !== undefined; mover = this.first()) this.remove(mover)
    if (count > this.due.length) this.due = lengthened(this.due, count).fill(Number.POSITIVE_INFINITY)
    this.heap = lengthened(this.heap, count + 1)
    this.slot = lengthened(this.slot, count)
    this.lastBucket = Math.ceil(movers / MOVERS_PER_BUCKET)
    this.buckets = lengthened(this.buckets, this.lastBucket + 1).fill(0)
    this.present = 0
    this.notesEnd = 2
  }

  first(): Entity | undefined {
    while (this.size === 0 && this.present < this.lastBucket) this.openNextBucket()
    return this.size === 0 ? undefined : this.heap[1]
  }

  /** Puts a mover whose `due` was lowered in its place. */
  enqueue(mover: Entity): void {
    const bucket = this.bucketOf(mover)
    if (bucket <= this.present) {
      this.raise(mover, this.slot[mover] || ++this.size)
      return
    }
    const note = this.notesEnd
    this.notesEnd += 2
    if (this.notesEnd > this.notes.length) this.notes = lengthened(this.notes, this.notesEnd)
    this.notes[note] = mover
    this.notes[note + 1] = this.buckets[bucket]
    this.buckets[bucket] = note
  }

  remove(mover: Entity): void {
    const { heap } = this
    let index = this.slot[mover]
    this.due[mover] = Number.POSITIVE_INFINITY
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
  }

  /** A note is never taken back, so it counts only if its mover is still due in that bucket. */
  private openNextBucket(): void {
    const { notes, due, slot } = this
    for (let note = this.buckets[++this.present]; note !== 0; note = notes[note + 1]) {
      const mover = notes[note]
      if (due[mover] <= DT && slot[mover] === 0 && this.bucketOf(mover) === this.present) this.raise(mover, ++this.size)
    }
  }

  private bucketOf(mover: Entity): number {
    return (this.due[mover] * (1 / DT) * this.lastBucket) | 0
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
