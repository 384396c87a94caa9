import type { FrameSource, Media } from '../drawing/media.ts'
import type { Frame } from '../sheets/frames.ts'
import { shown } from '../world/wording.ts'
import { type Assets, refuseSheet, type Sheet, sheetNamed } from './assets/sheet.ts'

/** The colours, images and fonts of a page. It numbers the frames of the sheets that have been drawn. */
export class PageMedia implements Media {
  readonly frames: Frame[] = []
  /** The sheet of each frame. */
  readonly sheets: Sheet[] = []
  private readonly sources = new Map<string, FrameSource>()

  constructor(private readonly assets: Assets) {}

  /** A canvas would ignore a mistyped colour. The style sheet's keywords and variables mean nothing to it either. */
  checkColor(color: string): void {
    if (!CSS.supports('color', color) || /var\(|^(currentcolor|inherit|initial|unset|revert)/i.test(color)) {
      throw new Error(`Cannot paint with ${shown(color)}: it is not a CSS colour that a canvas can use.`)
    }
  }

  /** In memory rather than on the GPU, so that handing a text to WebGL waits for nothing. */
  textContext(): CanvasRenderingContext2D {
    return document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
  }

  sheet(name: string): FrameSource {
    let source = this.sources.get(name)
    if (source) return source
    const sheet = sheetNamed(name, this.assets)
    if (!sheet) return { reach: Number.POSITIVE_INFINITY, pick: () => refuseSheet(name, this.assets) }
    const first = this.frames.length
    for (const frame of sheet.frames) this.sheets[this.frames.push(frame) - 1] = sheet
    source = { reach: sheet.reach, pick: (tag, seconds, frame) => first + sheet.pick(tag, seconds, frame) }
    this.sources.set(name, source)
    return source
  }
}
