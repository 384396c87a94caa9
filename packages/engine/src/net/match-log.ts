import { InputLog } from '../timeline/input-log.ts'
import { LONGEST_RECORDING, type Recording } from '../timeline/recording.ts'
import { hashOf } from '../world/hash.ts'
import type { Input } from '../world/input.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { Status } from './messages.ts'

/** So many of the latest ticks keep their hashes, to find where a desync began. Of older ones, every thirtieth does. */
const RECENT_TICKS = 240
const HASH_INTERVAL = 30
/** Past this, which is hours, the log starts again, so that it always fits in a file. */
const MOST_INPUT_BYTES = 60e6

/** A match's confirmed ticks: their input and their hashes. */
export class MatchLog {
  private readonly inputs = new InputLog()
  /** By tick, in order. */
  private readonly hashes = new Map<number, string>()
  private start!: Snapshot

  constructor(start: Snapshot) {
    this.restart(start)
  }

  restart(start: Snapshot): void {
    this.start = start
    this.inputs.restart(start.tick)
    this.hashes.clear()
    this.hashes.set(start.tick, hashOf(start))
  }

  /** `after` is the world once it has taken the input. */
  add(input: Input, after: Snapshot): void {
    const { inputs, hashes, start } = this
    inputs.append([[1, input]])
    hashes.set(after.tick, hashOf(after))
    const old = after.tick - RECENT_TICKS
    if (old % HASH_INTERVAL !== 0 && old !== start.tick) hashes.delete(old)
    if (inputs.bytes > MOST_INPUT_BYTES || after.tick - start.tick >= LONGEST_RECORDING) this.restart(after)
  }

  /** Ends the log at a tick. */
  cut(tick: number): void {
    for (let later = this.inputs.end; later > tick; later--) this.hashes.delete(later)
    this.inputs.dropFrom(tick)
  }

  hashAt(tick: number): string | undefined {
    return this.hashes.get(tick)
  }

  /** Of up to so many ticks. */
  latestInputs(ticks: number): Input[] {
    const { start, end } = this.inputs
    const length = Math.min(ticks, end - start)
    return Array.from({ length }, (_, at) => this.inputs.at(end - length + at))
  }

  /** Of up to so many ticks. */
  latestHashes(ticks = RECENT_TICKS): Status['hashes'] {
    const hashes: string[] = []
    let first = this.inputs.end + 1
    while (hashes.length < ticks && this.hashes.has(first - 1)) hashes.unshift(this.hashes.get(--first) as string)
    return [first, hashes]
  }

  /** The first tick at which a peer's hashes are not these. */
  differenceFrom([first, hashes]: Status['hashes']): number | undefined {
    const at = hashes.findIndex((hash, ticks) => hash !== (this.hashAt(first + ticks) ?? hash))
    return at < 0 ? undefined : first + at
  }

  get recording(): Recording {
    const { start, inputs } = this
    return {
      changes: [{ tick: start.tick, checkpoint: { snapshot: start, off: [] }, edits: [] }],
      inputs: inputs.runs(inputs.start, inputs.end),
      hashes: [...this.hashes],
    }
  }
}
