import { listed, shown } from '../world/wording.ts'
import { type Animation, AnimationPlayer } from './animation.ts'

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

/** Gives a sheet's `frame` or, with a tag, the one that it shows after so many seconds. */
export type FramePicker = (tag: string, seconds: number, frame: number) => number

export function framePicker(url: string, count: number, animations: readonly Animation[]): FramePicker {
  const players = new Map<string, AnimationPlayer>()
  // Aseprite lets two tags share a name.
  for (const animation of animations)
    if (!players.has(animation.name)) players.set(animation.name, new AnimationPlayer(animation))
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
