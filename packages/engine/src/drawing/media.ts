import type { Frame, FramePicker } from '../sheets/frames.ts'

/** A sheet, as the draw list sees it. */
export interface FrameSource {
  /** How far from a sprite's centre any of its frames goes. */
  readonly reach: number
  /** Gives an index in the media's `frames`. */
  readonly pick: FramePicker
}

/** As much of a canvas's 2D context as text needs. */
export interface TextContext {
  font: string
  textAlign?: string
  textBaseline?: string
  measureText(text: string): { readonly width: number }
  fillText(text: string, x: number, y: number): void
  strokeText(text: string, x: number, y: number): void
}

/** What drawing needs to know of colours, images and fonts. A page has the real ones, and a test has stand-ins. */
export interface Media {
  /** Those of the sheets that have been drawn, and the sheet of each. */
  readonly frames: Frame[]
  readonly sheets?: FrameSource[]
  readonly assets?: Readonly<Record<string, object>>
  /** Throws if a painter could not use it. */
  checkColor(color: string): void
  /** For a sheet, where there are no assets. */
  standIn?(name: string): FrameSource
  /** One to measure with. */
  textContext(): TextContext
}
