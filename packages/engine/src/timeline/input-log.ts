import type { Input } from '../world/input.ts'
import type { Run } from './recording.ts'

/** The input of each tick, as JSON, so that a caller cannot change it afterwards and equal ones share their memory. */
export class InputLog {
  /** The tick of the first. */
  start = Number.NaN
  private texts: string[] = []

  /** The tick after the last. */
  get end(): number {
    return this.start + this.texts.length
  }

  at(tick: number): Input {
    return JSON.parse(this.texts[tick - this.start])
  }

  restart(tick: number): void {
    this.start = tick
    this.texts = []
  }

  append(runs: readonly Run[]): void {
    const { texts } = this
    for (const [ticks, input] of runs) {
      const fresh = JSON.stringify(input)
      const text = fresh === texts.at(-1) ? texts[texts.length - 1] : fresh
      for (let tick = 0; tick < ticks; tick++) texts.push(text)
    }
  }

  dropFrom(tick: number): void {
    this.texts.length = tick - this.start
  }

  dropBefore(tick: number): void {
    this.texts.splice(0, tick - this.start)
    this.start = tick
  }

  runs(from: number, to: number): Run[] {
    const runs: [number, Input][] = []
    for (let tick = from; tick < to; tick++) {
      const repeats = tick > from && this.texts[tick - this.start] === this.texts[tick - this.start - 1]
      if (repeats) runs[runs.length - 1][0]++
      else runs.push([1, this.at(tick)])
    }
    return runs
  }
}
