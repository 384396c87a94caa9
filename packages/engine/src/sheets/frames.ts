import { listed, shown } from '../world/wording.ts'

/** A rectangle of a sheet's image, and where its top left is from the sprite's centre. */
export interface Frame {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly left: number
  readonly top: number
  /** Whether it lies on the image a quarter turn clockwise, so that `width` runs down and `height` across. */
  readonly rotated?: boolean
  /** Its size before it was trimmed, if it was. */
  readonly untrimmed?: { readonly width: number; readonly height: number }
}

/** What a frame takes up on its image. */
export function sourceOf(frame: Frame): Pick<Frame, 'x' | 'y' | 'width' | 'height'> {
  return frame.rotated ? { x: frame.x, y: frame.y, width: frame.height, height: frame.width } : frame
}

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

/** Gives a sheet's `frame` or, with a tag, the one that it shows after so many seconds. */
export type FramePicker = (tag: string, seconds: number, frame: number) => number

export function framePicker(url: string, count: number, animations: readonly Animation[]): FramePicker {
  const players = new Map<string, Player>()
  // Aseprite lets two tags share a name.
  for (const animation of animations)
    if (!players.has(animation.name)) players.set(animation.name, new Player(animation))
  return (tag, seconds, frame) => {
    if (tag === '') {
      if (frame >= 0 && frame < count) return Math.floor(frame)
      throw new Error(`${url} has no frame ${frame}. It has 0 to ${count - 1}.`)
    }
    const player = players.get(tag)
    if (player) return player.frameAt(seconds)
    throw new Error(`${url} has no tag ${shown(tag)}. Its tags: ${listed([...players.keys()])}.`)
  }
}

/** The timing of an animation. */
export class Player {
  /** The milliseconds after which it is over, or Infinity; and those of one lap. */
  readonly duration: number
  readonly lapTime: number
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
    const milliseconds = Math.max(1000 * seconds, 0) + ROUNDING_MS
    if (milliseconds >= this.duration) return this.lastFrame
    const intoLap = milliseconds - Math.floor(milliseconds / lapTime) * lapTime
    let index = 0
    while (index < lap.length - 1 && intoLap >= ends[index]) index++
    return lap[index]
  }
}
