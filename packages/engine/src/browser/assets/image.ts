import * as v from 'valibot'
import { fetchedImage, withFile } from './files.ts'
import { DIRECTIONS, framePicker, framesOf, type Tag } from './frames.ts'
import { count, parsed } from './parsing.ts'
import type { Frame, Sheet } from './sheet.ts'

export interface ImageOptions {
  /** The width and height of one frame, for a grid that is read row by row. By default the image is one frame. */
  readonly cell?: readonly [width: number, height: number]
  /** Pixels round the grid. */
  readonly margin?: number
  /** Pixels between the cells. */
  readonly spacing?: number
  /** Animations by name, at 10 frames a second unless they say. */
  readonly tags?: Readonly<Record<string, Tag & { readonly fps?: number }>>
  /** Blends its pixels when it is scaled, for art that is not pixel art. */
  readonly smooth?: boolean
}

/** Loads an image, or a grid of frames, for sprites. */
export async function image(url: string, options: ImageOptions = {}): Promise<Sheet> {
  const bitmap = await fetchedImage(url)
  return withFile(url, () => {
    const { cell = [bitmap.width, bitmap.height], margin, spacing, tags, smooth } = parsed(optionsSchema(), options)
    const [width, height] = cell
    const frames: Frame[] = []
    for (let y = margin; y + height <= bitmap.height; y += height + spacing) {
      for (let x = margin; x + width <= bitmap.width; x += width + spacing) {
        frames.push({ x, y, width, height, left: -width / 2, top: -height / 2 })
      }
    }
    if (frames.length === 0)
      throw new Error(`It is ${bitmap.width}x${bitmap.height}: too small for a cell of ${width}x${height}.`)
    const animations = Object.entries(tags).map(([name, tag]) => ({
      ...tag,
      name,
      frames: framesOf(name, tag, frames.length),
      millisecondsOf: () => 1000 / tag.fps,
    }))
    return { url, image: bitmap, smooth, frameFor: framePicker(url, frames, animations) }
  })
}

function optionsSchema() {
  const side = v.pipe(count, v.minValue(1))
  const tag = v.strictObject({
    from: count,
    to: count,
    direction: v.optional(v.picklist(DIRECTIONS)),
    repeat: v.optional(count),
    fps: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0)), 10),
  })
  return v.strictObject({
    cell: v.optional(v.tuple([side, side])),
    margin: v.optional(count, 0),
    spacing: v.optional(count, 0),
    tags: v.optional(v.record(v.string(), tag), {}),
    smooth: v.optional(v.boolean(), false),
  })
}
