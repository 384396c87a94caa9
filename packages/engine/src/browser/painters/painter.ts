import type { Picture } from '../../drawing/picture.ts'
import type { Assets } from '../assets/sheet.ts'
import type { Placement } from '../viewport.ts'

/** Paints pictures on one canvas. */
export interface Painter {
  readonly takesDots: boolean
  /** True if the last picture has been lost, so that it must be painted again even while the game is paused. */
  readonly isBlank?: boolean
  paint(picture: Picture, placement: Placement): void
  /** Drops any text that it has kept as a picture, since the fonts have changed. */
  forgetTexts?(): void
}

export interface PainterOptions {
  readonly canvas: HTMLCanvasElement
  readonly assets: Assets
  /** Aborts when the painter is no longer needed. */
  readonly signal: AbortSignal
}
