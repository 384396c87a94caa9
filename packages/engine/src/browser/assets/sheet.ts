import type { SpriteDrawing } from '../../drawing/drawing.ts'
import { listed, shown } from '../../world/wording.ts'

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
}

/** A loaded image and its frames. */
export interface Sheet {
  readonly url: string
  readonly image: ImageBitmap
  readonly smooth: boolean
  frameFor(sprite: Pick<SpriteDrawing, 'tag' | 'seconds' | 'frame'>): Frame
}

/** What `load` gives. */
export type Assets = Readonly<Record<string, Sheet | AudioBuffer>>

export function sheetNamed(name: string, assets: Assets): Sheet {
  const sheet = assets[name]
  if (sheet && 'frameFor' in sheet) return sheet
  if (sheet) throw new Error(`The asset ${shown(name)} is not a sheet. Await load({ ${name}: image(url) }).`)
  throw new Error(`There is no sheet ${shown(name)}. The assets given to play(): ${listed(Object.keys(assets))}.`)
}

/** A rectangle of an image. */
export type Source = Pick<Frame, 'x' | 'y' | 'width' | 'height'>

/** What a frame takes up on its image. */
export function sourceOf(frame: Frame): Source {
  return frame.rotated ? { x: frame.x, y: frame.y, width: frame.height, height: frame.width } : frame
}
