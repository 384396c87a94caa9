import type { Game } from '../world/game.ts'
import { bytesOf } from './bytes.ts'
import type { Checkpoint, Edit } from './edits.ts'
import type { Change } from './recording.ts'

interface LoggedChange extends Change {
  readonly bytes: number
}

/** What has been done to a world between steps, with at most one entry for each tick. */
export class ChangeLog {
  /** Oldest first. */
  all: LoggedChange[] = []

  get bytes(): number {
    return this.all.reduce((sum, { bytes }) => sum + bytes, 0)
  }

  at(tick: number): LoggedChange | undefined {
    return this.all.findLast((change) => change.tick === tick)
  }

  /** The last that has a checkpoint, up to a tick. */
  checkpointBy(tick: number): LoggedChange | undefined {
    return this.all.findLast((change) => change.checkpoint && change.tick <= tick)
  }

  /** It takes in all that was done at its tick before. */
  addCheckpoint(checkpoint: Checkpoint, code: Game | undefined): void {
    this.put({ tick: checkpoint.snapshot.tick, checkpoint, code, edits: [], bytes: bytesOf(checkpoint) })
  }

  addEdit(tick: number, edit: Edit): void {
    const known = this.at(tick) ?? { tick, edits: [], bytes: 0 }
    this.put({ ...known, edits: [...known.edits, edit], bytes: known.bytes + bytesOf(edit) })
  }

  keepOnly(isKept: (change: LoggedChange) => unknown): void {
    if (!this.all.every(isKept)) this.all = this.all.filter(isKept)
  }

  private put(change: LoggedChange): void {
    this.keepOnly(({ tick }) => tick !== change.tick)
    this.all.splice(this.all.findLastIndex(({ tick }) => tick < change.tick) + 1, 0, change)
  }
}
