import { AT_REST, type CodedInput, type InputCodec } from './input-codec.ts'
import { MOST_CHARACTERS, MOST_TICKS_AHEAD, type WireInput, type WireRun } from './messages.ts'

/** It leaves room in a message for the rest, and for the run that goes over. */
const MOST_RUN_CHARACTERS = MOST_CHARACTERS / 2

/** One player's recent input, tick by tick with no gaps. Past its end, it predicts. */
export class InputQueue {
  private inputs: CodedInput[] = []
  private prediction: CodedInput

  constructor(
    private readonly codec: InputCodec,
    private start: number,
    /** That of the tick before. */
    last = AT_REST,
  ) {
    this.prediction = codec.predictionAfter(last)
  }

  /** The first tick that is not known. */
  get end(): number {
    return this.start + this.inputs.length
  }

  covers(tick: number): boolean {
    return tick >= this.start && tick <= this.end
  }

  at(tick: number): CodedInput {
    return this.inputs[tick - this.start] ?? this.prediction
  }

  push(input: CodedInput): void {
    this.inputs.push(input)
    this.prediction = this.codec.predictionAfter(input)
    if (this.inputs.length < 4 * MOST_TICKS_AHEAD) return
    this.inputs.splice(0, MOST_TICKS_AHEAD)
    this.start += MOST_TICKS_AHEAD
  }

  /** Takes what is new in a message, up to a tick. */
  addRuns(first: number, runs: readonly WireRun[], limit: number): void {
    if (first > this.end) return
    let runEnd = first
    for (const [ticks, ...wire] of runs) {
      runEnd = Math.min(runEnd + ticks, limit)
      if (runEnd <= this.end) continue
      const input = this.codec.decode(wire)
      while (this.end < runEnd) this.push(input)
    }
  }

  /** As many as fit in a message. */
  runsFrom(first: number): WireRun[] {
    const runs: [number, ...WireInput][] = []
    for (let tick = first, characters = 0; tick < this.end && characters < MOST_RUN_CHARACTERS; tick++) {
      const { key, wire } = this.at(tick)
      const run = runs.at(-1)
      if (run && run[0] < MOST_TICKS_AHEAD && key === this.at(tick - 1).key) run[0]++
      else {
        runs.push([1, ...wire])
        characters += key.length
      }
    }
    return runs
  }
}
