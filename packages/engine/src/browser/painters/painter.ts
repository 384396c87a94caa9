import type { Picture } from '../../drawing/picture.ts'
import type { FloatsType } from '../../drawing/rows.ts'
import type { Placement } from '../../drawing/view.ts'
import type { PageMedia } from '../page-media.ts'

/** Paints pictures on one canvas. */
export interface Painter {
  /** What the draw list should keep its numbers in. */
  readonly Floats: FloatsType
  /** True if the last picture has been lost, so that it must be painted again even while the game is paused. */
  readonly isBlank?: boolean
  paint(picture: Picture, media: PageMedia, placement: Placement): void
}

export interface PainterOptions {
  readonly canvas: HTMLCanvasElement
  /** Aborts when the painter is no longer needed. */
  readonly signal: AbortSignal
}
