import type { Game } from '../world/world.ts'
import { bytesOf } from './bytes.ts'
import type { Checkpoint, Edit } from './edits.ts'
import type { Change } from './recording.ts'

interface LoggedChange extends Change {
  /** The edits that its checkpoint already shows. They are made again if that is dropped. */
  readonly absorbed: readonly Edit[]
  /** The size of its checkpoint. Edits are made by hand, so they never add up to much. */
  readonly bytes: number
}

/** What has been done to a world between steps, with at most one entry for each tick. */
export class ChangeLog {
  /** Oldest first. */
  readonly all: LoggedChange[] = []
  bytes = 0

  at(tick: number): LoggedChange | undefined {
    const change = this.all[this.countUpTo(tick) - 1]
    return change?.tick === tick ? change : undefined
  }

  /** The last that has a checkpoint, up to a tick. */
  checkpointBy(tick: number): LoggedChange | undefined {
    return this.all.findLast((change) => change.checkpoint && change.tick <= tick)
  }

  addCheckpoint(checkpoint: Checkpoint, code: Game | undefined): void {
    const { tick } = checkpoint.snapshot
    this.put({ tick, checkpoint, code, edits: [], absorbed: allEditsOf(this.at(tick)), bytes: bytesOf(checkpoint) })
  }

  addEdit(tick: number, edit: Edit): void {
    const known = this.at(tick) ?? { tick, edits: [], absorbed: [], bytes: 0 }
    this.put({ ...known, edits: [...known.edits, edit] })
  }

  dropAfter(tick: number): void {
    this.remove(this.countUpTo(tick), this.all.length)
  }

  dropBefore(tick: number): void {
    this.remove(0, this.countUpTo(tick - 1))
  }

  /** The edits at those ticks stay. */
  dropCheckpointsAfter(tick: number): void {
    for (const change of this.remove(this.countUpTo(tick), this.all.length)) {
      for (const edit of allEditsOf(change)) this.addEdit(change.tick, edit)
    }
  }

  private put(change: LoggedChange): void {
    const place = this.countUpTo(change.tick - 1)
    this.remove(place, this.countUpTo(change.tick))
    this.all.splice(place, 0, change)
    this.bytes += change.bytes
  }

  private remove(from: number, to: number): LoggedChange[] {
    const removed = this.all.splice(from, to - from)
    for (const { bytes } of removed) this.bytes -= bytes
    return removed
  }

  /** From the end, since nearly every question is about the latest ticks. */
  private countUpTo(tick: number): number {
    return this.all.findLastIndex((change) => change.tick <= tick) + 1
  }
}

function allEditsOf(change: LoggedChange | undefined): Edit[] {
  return change ? [...change.absorbed, ...change.edits] : []
}
