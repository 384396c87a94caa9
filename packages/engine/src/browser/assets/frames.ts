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

/** Makes the `frameFor` of a sheet. `millisecondsOf` gives how long a frame shows in a tag. */
export function framePicker<Own extends Tag>(
  url: string,
  frames: readonly Frame[],
  tags: readonly (readonly [string, Own])[],
  millisecondsOf: (frame: number, tag: Own) => number,
): Sheet['frameFor'] {
  const players = new Map<string, (milliseconds: number) => number>()
  for (const [name, tag] of tags) {
    if (!(tag.from <= tag.to && tag.to < frames.length)) {
      throw new Error(
        `Its tag "${name}" runs from frame ${tag.from} to ${tag.to}, but it has 0 to ${frames.length - 1}.`,
      )
    }
    // Aseprite lets two tags share a name.
    if (!players.has(name))
      players.set(
        name,
        player(tag, (frame) => millisecondsOf(frame, tag)),
      )
  }
  return ({ tag, seconds, frame }) => {
    const play = players.get(tag)
    if (tag && !play) throw new Error(`${url} has no tag ${shown(tag)}. Its tags: ${listed([...players.keys()])}.`)
    const found = frames[tag && play ? play(Math.max(1000 * seconds, 0) + ROUNDING_MS) : Math.floor(frame)]
    if (!found) throw new Error(`${url} has no frame ${frame}. It has 0 to ${frames.length - 1}.`)
    return found
  }
}

function player(
  { from, to, direction = 'forward', repeat = 0 }: Tag,
  millisecondsOf: (frame: number) => number,
): (milliseconds: number) => number {
  const out = Array.from({ length: to - from + 1 }, (_, index) =>
    direction.endsWith('reverse') ? to - index : from + index,
  )
  // A ping-pong shows each end once, so its way back lacks both.
  const bounces = direction.startsWith('pingpong') && to > from
  const lap = bounces ? [...out, ...out.slice(1, -1).reverse()] : out
  const lapTime = lap.reduce((sum, frame) => sum + millisecondsOf(frame), 0)
  const lastIndex = repeat === 0 ? Number.POSITIVE_INFINITY : bounces ? repeat * (to - from) : repeat * lap.length - 1
  return (milliseconds) => {
    let index = 0
    for (let left = milliseconds % lapTime; index < lap.length - 1 && left >= millisecondsOf(lap[index]); index++) {
      left -= millisecondsOf(lap[index])
    }
    return lap[Math.min(Math.floor(milliseconds / lapTime) * lap.length + index, lastIndex) % lap.length]
  }
}
