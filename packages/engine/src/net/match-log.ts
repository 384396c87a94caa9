import { InputLog } from '../timeline/input-log.ts'
import { LONGEST_RECORDING, type Recording } from '../timeline/recording.ts'
import type { Input } from '../world/input.ts'
import type { Snapshot } from '../world/snapshot.ts'
import { HashLog } from './hash-log.ts'

/** Past this, which is hours, the log starts again, so that it always fits in a file. */
const MOST_INPUT_BYTES = 60e6

/** A match's confirmed ticks: their input and their hashes. */
export class MatchLog {
  hashes!: HashLog
  private readonly inputs = new InputLog()
  private start!: Snapshot

  constructor(start: Snapshot) {
    this.restart(start)
  }

  restart(start: Snapshot): void {
    this.start = start
    this.inputs.restart(start.tick)
    this.hashes = new HashLog(start)
  }

  /** `after` is the world once it has taken the input. */
  add(input: Input, after: Snapshot): void {
    const { inputs, start } = this
    inputs.append([[1, input]])
    this.hashes.add(after)
    if (inputs.bytes > MOST_INPUT_BYTES || after.tick - start.tick >= LONGEST_RECORDING) this.restart(after)
  }

  /** Ends the log at a tick. */
  cut(tick: number): void {
    this.hashes.cut(tick)
    this.inputs.dropFrom(tick)
  }

  /** Of up to so many ticks. */
  latestInputs(ticks: number): Input[] {
    const { start, end } = this.inputs
    const length = Math.min(ticks, end - start)
    return Array.from({ length }, (_, at) => this.inputs.at(end - length + at))
  }

  get recording(): Recording {
    const { start, inputs, hashes } = this
    return {
      changes: [{ tick: start.tick, checkpoint: { snapshot: start, off: [] }, edits: [] }],
      inputs: inputs.runs(inputs.start, inputs.end),
      hashes: hashes.entries,
    }
  }
}
