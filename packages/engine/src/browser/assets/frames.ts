import { listed, shown } from '../../world/wording.ts'
import type { Frame, Sheet } from './sheet.ts'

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
const ROUNDING_MS = 1e-6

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

/** Makes the `frameFor` of a sheet. */
export function framePicker(
  url: string,
  frames: readonly Frame[],
  animations: readonly Animation[],
): Sheet['frameFor'] {
  const players = new Map<string, (milliseconds: number) => number>()
  // Aseprite lets two tags share a name.
  for (const animation of animations) if (!players.has(animation.name)) players.set(animation.name, player(animation))
  return ({ tag, seconds, frame }) => {
    const play = players.get(tag)
    if (tag && !play) throw new Error(`${url} has no tag ${shown(tag)}. Its tags: ${listed([...players.keys()])}.`)
    const found = frames[tag && play ? play(Math.max(1000 * seconds, 0) + ROUNDING_MS) : Math.floor(frame)]
    if (!found) throw new Error(`${url} has no frame ${frame}. It has 0 to ${frames.length - 1}.`)
    return found
  }
}

function player({
  frames,
  direction = 'forward',
  repeat = 0,
  millisecondsOf,
}: Animation): (milliseconds: number) => number {
  const out = direction.endsWith('reverse') ? frames.toReversed() : frames
  // A ping-pong shows each end once, so its way back lacks both.
  const bounces = direction.startsWith('pingpong') && out.length > 1
  const lap = bounces ? [...out, ...out.slice(1, -1).reverse()] : out
  const lapTime = lap.reduce((sum, frame) => sum + millisecondsOf(frame), 0)
  const lastIndex =
    repeat === 0 ? Number.POSITIVE_INFINITY : bounces ? repeat * (out.length - 1) : repeat * lap.length - 1
  return (milliseconds) => {
    let index = 0
    for (let left = milliseconds % lapTime; index < lap.length - 1 && left >= millisecondsOf(lap[index]); index++) {
      left -= millisecondsOf(lap[index])
    }
    return lap[Math.min(Math.floor(milliseconds / lapTime) * lap.length + index, lastIndex) % lap.length]
  }
}
