import type { Media } from '../drawing/media.ts'
import type { Frame } from '../sheets/frames.ts'
import { shown } from '../world/wording.ts'
import type { Assets, Sheet } from './assets/sheet.ts'

/** The colours, images and fonts of a page. */
export class PageMedia implements Media {
  readonly frames: Frame[] = []
  /** The sheet of each frame. */
  readonly sheets: Sheet[] = []

  constructor(readonly assets: Assets) {}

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
}
