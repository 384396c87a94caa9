import * as v from 'valibot'
import { checkedOptions, FLAG, TEXT } from '../../world/arguments.ts'
import { framesOfTags, sourceOrder } from './aseprite-tags.ts'
import { fetched, fetchedImage, withFile } from './files.ts'
import { DIRECTIONS, framePicker } from './frames.ts'
import { count, parsed } from './parsing.ts'
import { type Frame, type Sheet, sourceOf } from './sheet.ts'

export interface AsepriteOptions {
  /** Where the image is, if not beside the JSON under the name given there, as when a bundler renames files. */
  readonly image?: string
  /** Blends its pixels when it is scaled, for art that is not pixel art. */
  readonly smooth?: boolean
}

/** Loads a sheet from the JSON export of Aseprite or TexturePacker, in its hash or its array form. */
export async function aseprite(url: string, options: AsepriteOptions = {}): Promise<Sheet> {
  const { image, smooth = false } = checkedOptions('aseprite', options, { image: TEXT, smooth: FLAG })
  const json: unknown = await fetched(url, 'JSON', (response) => response.json())
  const { imageName, right, bottom, frameFor } = await withFile(url, () => readExport(url, json))
  const imageUrl = image ?? (await withFile(url, () => besideFile(url, imageName)))
  const bitmap = await fetchedImage(imageUrl)
  return withFile(url, () => {
    if (right <= bitmap.width && bottom <= bitmap.height) return { url, image: bitmap, smooth, frameFor }
    throw new Error(`Its frames need ${right}x${bottom} pixels, but ${imageUrl} is ${bitmap.width}x${bitmap.height}.`)
  })
}

/** All that the JSON alone can tell. */
export function readExport(
  url: string,
  json: unknown,
): Pick<Sheet, 'frameFor'> & { imageName: string | undefined; right: number; bottom: number } {
  const { frames: given, meta } = parsed(exportSchema(), json)
  const listed = Array.isArray(given) ? given : Object.entries(given).map(([filename, cel]) => ({ ...cel, filename }))
  if (listed.length === 0) throw new Error('It has no frames.')
  // TexturePacker's names are those of its pictures, and say nothing of an order.
  const cels = /texturepacker/i.test(meta.app)
    ? listed
    : sourceOrder(listed.map(nameOf), meta.frameTags).map((index) => listed[index])
  const frames = cels.map(frameOf)
  const millisecondsOf = (frame: number): number => cels[frame].duration
  const animations = framesOfTags(cels.map(nameOf), meta.frameTags)
    .map((frames, at) => ({ ...meta.frameTags[at], frames, millisecondsOf }))
    .filter(({ frames }) => frames.length > 0)
  const sources = frames.map(sourceOf)
  return {
    frameFor: framePicker(url, frames, animations),
    imageName: meta.image,
    right: sources.reduce((most, { x, width }) => Math.max(most, x + width), 0),
    bottom: sources.reduce((most, { y, height }) => Math.max(most, y + height), 0),
  }
}

type Cel = v.InferOutput<ReturnType<typeof celSchema>>

const nameOf = ({ filename }: Cel): string => filename

/** With Inner Padding, `frame` takes in the padding and `spriteSourceSize` does not. */
function frameOf({ frame, rotated, spriteSourceSize: trimmed, sourceSize }: Cel): Frame {
  const [paddingX, paddingY] = (['w', 'h'] as const).map(
    (side) => Math.max(frame[side] - (trimmed[side] ?? frame[side]), 0) / 2,
  )
  const [width, height] = [frame.w - 2 * paddingX, frame.h - 2 * paddingY]
  return {
    x: frame.x + (rotated ? paddingY : paddingX),
    y: frame.y + (rotated ? paddingX : paddingY),
    width,
    height,
    left: trimmed.x - (sourceSize?.w ?? width) / 2,
    top: trimmed.y - (sourceSize?.h ?? height) / 2,
    ...(rotated && { rotated }),
  }
}

/** Older exports give the image's whole path on the artist's machine, which is of no use here. */
function besideFile(url: string, path: string | undefined): string {
  if (!path) throw new Error('It names no image in meta.image. Give one: aseprite(url, { image }).')
  if (url.startsWith('data:'))
    throw new Error('A bundler has inlined it, so give its image too: aseprite(url, { image }).')
  const parts = path.split(/[\\/]/)
  const isAbsolute = parts[0] === '' || parts[0].endsWith(':')
  return new URL(
    parts
      .slice(isAbsolute ? -1 : 0)
      .map(encodeURIComponent)
      .join('/'),
    new URL(url, document.baseURI),
  ).href
}

function celSchema() {
  return v.object({
    filename: v.optional(v.string(), ''),
    frame: v.object({ x: count, y: count, w: count, h: count }),
    rotated: v.optional(v.boolean()),
    spriteSourceSize: v.optional(
      v.object({ x: v.number(), y: v.number(), w: v.optional(count), h: v.optional(count) }),
      { x: 0, y: 0 },
    ),
    sourceSize: v.optional(v.object({ w: count, h: count })),
    duration: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0)), 100),
  })
}

function exportSchema() {
  const cel = celSchema()
  const tag = v.object({
    name: v.string(),
    from: count,
    to: count,
    direction: v.optional(v.picklist(DIRECTIONS)),
    // Aseprite writes this number as a string.
    repeat: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(Number), count)),
  })
  return v.object({
    frames: v.lazy((frames) => (Array.isArray(frames) ? v.array(cel) : v.record(v.string(), cel))),
    meta: v.object({
      app: v.optional(v.string(), ''),
      image: v.optional(v.string()),
      frameTags: v.optional(v.array(tag), []),
    }),
  })
}
