import * as v from 'valibot'
import type { Frame } from '../../sheets/frames.ts'
import { animationsOf, type Tags } from '../../sheets/tags.ts'
import { count, parsed, positiveCount } from '../../world/parsing.ts'
import { fetchedImage, withFile } from './files.ts'
import { type Sheet, sheetOf } from './sheet.ts'

interface ImageOptions {
  /** The width and height of one frame, for a grid that is read row by row. By default the image is one frame. */
  readonly cell?: readonly [width: number, height: number]
  /** Pixels round the grid. */
  readonly margin?: number
  /** Pixels between the cells. */
  readonly spacing?: number
  readonly tags?: Tags
  /** Blends its pixels when it is scaled, for art that is not pixel art. */
  readonly smooth?: boolean
}

/** Loads an image, or a grid of frames, for sprites. */
export async function image(url: string, options: ImageOptions = {}): Promise<Sheet> {
  const bitmap = await fetchedImage(url)
  return withFile(url, () => {
    const { cell = [bitmap.width, bitmap.height], margin, spacing, smooth } = parsed(optionsSchema(), options)
    const [width, height] = cell
    const frames: Frame[] = []
    for (let y = margin; y + height <= bitmap.height; y += height + spacing) {
      for (let x = margin; x + width <= bitmap.width; x += width + spacing) {
        frames.push({ x, y, width, height, left: -width / 2, top: -height / 2 })
      }
    }
    if (frames.length === 0)
      throw new Error(`It is ${bitmap.width}x${bitmap.height}: too small for a cell of ${width}x${height}.`)
    return sheetOf(url, bitmap, frames, animationsOf(options.tags ?? {}, frames.length), smooth)
  })
}

function optionsSchema() {
  const side = positiveCount()
  return v.strictObject({
    cell: v.optional(v.tuple([side, side])),
    margin: v.optional(count, 0),
    spacing: v.optional(count, 0),
    tags: v.optional(v.unknown()),
    smooth: v.optional(v.boolean(), false),
  })
}
