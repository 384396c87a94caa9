export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const

/** A named animation, over a stretch of frames counted from 0. */
export interface Tag {
  readonly from: number
  readonly to: number
  readonly direction?: (typeof DIRECTIONS)[number]
  /** How many times it plays before it holds its last frame. Each way of a ping-pong is one. For ever by default. */
  readonly repeat?: number
}

/** Sixtieths of a second add up to a hair less than a frame's time. */
export const ROUNDING_MS = 1e-6

/** A tag as it is played: the sheet's frames in order, and how long each one shows. */
export interface Animation extends Pick<Tag, 'direction' | 'repeat'> {
  readonly name: string
  readonly frames: readonly number[]
  readonly millisecondsOf: (frame: number) => number
}

/** The frames of a tag that counts places in a sheet of so many. */
export function framesOf(name: string, { from, to }: Tag, count: number): number[] {
  if (from <= to && to < count) return Array.from({ length: to - from + 1 }, (_, index) => from + index)
  throw new Error(`Its tag "${name}" runs from frame ${from} to ${to}, but it has 0 to ${count - 1}.`)
}

/** The timing of an animation. */
export class AnimationPlayer {
  /** The milliseconds after which it is over, or Infinity; and those of one lap. */
  private readonly duration: number
  private readonly lapTime: number
  private readonly lap: readonly number[]
  /** When each frame of a lap ends. */
  private readonly ends: readonly number[]
  private readonly lastFrame: number

  constructor({ frames, direction = 'forward', repeat = 0, millisecondsOf }: Animation) {
    const out = direction.endsWith('reverse') ? [...frames].reverse() : frames
    // A ping-pong shows each end once, so its way back lacks both.
    const bounces = direction.startsWith('pingpong') && out.length > 1
    const lap = bounces ? [...out, ...out.slice(1, -1).reverse()] : out
    const last = bounces ? repeat * (out.length - 1) : repeat * lap.length - 1
    let time = 0
    this.lap = lap
    this.ends = lap.map((frame) => {
      time += millisecondsOf(frame)
      return time
    })
    this.lapTime = time
    this.lastFrame = lap[last % lap.length]
    this.duration = repeat === 0 ? Infinity : Math.floor(last / lap.length) * time + this.ends[last % lap.length]
  }

  frameAt(seconds: number): number {
    const { lap, ends, lapTime } = this
    const milliseconds = millisecondsIn(seconds)
    if (milliseconds >= this.duration) return this.lastFrame
    const intoLap = milliseconds - Math.floor(milliseconds / lapTime) * lapTime
    let index = 0
    while (index < lap.length - 1 && intoLap >= ends[index]) index++
    return lap[index]
  }

  /** How many times it has ended after so long. One that repeats for ever ends with each lap. */
  endsBy(seconds: number): number {
    const milliseconds = millisecondsIn(seconds)
    return this.duration === Infinity ? Math.floor(milliseconds / this.lapTime) : Number(milliseconds >= this.duration)
  }
}

function millisecondsIn(seconds: number): number {
  return Math.max(1000 * seconds, 0) + ROUNDING_MS
}
