import type { Input } from '../world/input.ts'
import type { Run } from './recording.ts'

/** What a tick's slot and a string's header take, and a share of the hash that every thirtieth tick has. */
const BYTES_PER_TICK = 16
const BYTES_PER_TEXT = 24

/** The input of each tick, as JSON, so that a caller cannot change it afterwards and equal ones share their memory. */
export class InputLog {
  /** The tick of the first. */
  start = Number.NaN
  /** About how much memory it holds. */
  bytes = 0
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
    this.bytes = 0
  }

  append(runs: readonly Run[]): void {
    const { texts } = this
    for (const [ticks, input] of runs) {
      const fresh = JSON.stringify(shortened(input))
      const text = fresh === texts.at(-1) ? texts[texts.length - 1] : fresh
      for (let tick = 0; tick < ticks; tick++) this.bytes += this.bytesAt(texts.push(text) - 1)
    }
  }

  dropFrom(tick: number): void {
    for (; this.end > tick; this.texts.pop()) this.bytes -= this.bytesAt(this.texts.length - 1)
  }

  dropBefore(tick: number): void {
    this.texts = this.texts.slice(tick - this.start)
    this.start = tick
    this.bytes = this.texts.reduce((sum, _, index) => sum + this.bytesAt(index), 0)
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

  private bytesAt(index: number): number {
    const text = this.texts[index]
    return BYTES_PER_TICK + (index > 0 && text === this.texts[index - 1] ? 0 : BYTES_PER_TEXT + text.length)
  }
}

/** What equals its default is left out, which halves the input of a moving mouse. */
function shortened({ held, pressed, axes, pointer, presence, players, size }: Input = {}): object {
  const { x, y, screenX, screenY } = pointer ?? {}
  return {
    held: held?.length ? held : undefined,
    pressed: pressed?.length ? pressed : undefined,
    axes,
    pointer: pointer && {
      x,
      y,
      screenX: screenX === x ? undefined : screenX,
      screenY: screenY === y ? undefined : screenY,
    },
    presence,
    players: players && Array.from(players, shortened),
    size,
  }
}
