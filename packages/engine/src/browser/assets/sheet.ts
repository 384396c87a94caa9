import type { FrameSource } from '../../drawing/media.ts'
import type { Animation } from '../../sheets/animation.ts'
import { type Frame, framePicker } from '../../sheets/frames.ts'
import type { World } from '../../world/world.ts'
import { type FramePainter, framePainter } from '../painters/canvas-sprites.ts'

/** A loaded image and its frames. */
export interface Sheet extends FrameSource {
  readonly url: string
  readonly image: ImageBitmap
  readonly smooth: boolean
  readonly frames: readonly Frame[]
  /** For Canvas 2D. The sheet brings it, so that a game with no images does not download that. */
  readonly paint: FramePainter
}

/** An asset that is made of several files, as a map is. */
export interface Bundle {
  /** One of its sheets, by the name that it gives that. */
  readonly sheetNamed: (name: string) => Sheet | undefined
  /** Those of all its files. */
  readonly urls: ReadonlySet<string>
  /** Fetches them again, and gives a function that makes it, and a world that uses it, their new version. */
  reread(): Promise<(world: World) => void>
}

/** What `load` gives. */
export type Assets = Readonly<Record<string, Sheet | AudioBuffer | Bundle>>

export function sheetOf(
  url: string,
  image: ImageBitmap,
  frames: readonly Frame[],
  animations: readonly Animation[],
  smooth: boolean,
): Sheet {
  const reachOf = ({ left, top, width, height }: Frame): number =>
    Math.hypot(Math.max(-left, left + width), Math.max(-top, top + height))
  return {
    url,
    image,
    smooth,
    frames,
    reach: frames.reduce((most, frame) => Math.max(most, reachOf(frame)), 0),
    pick: framePicker(url, frames.length, animations),
    paint: framePainter(image, smooth),
  }
}
