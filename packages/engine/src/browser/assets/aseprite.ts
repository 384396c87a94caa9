import * as v from 'valibot'
import { fetched, fetchedImage, withFile } from './files.ts'
import { DIRECTIONS, framePicker } from './frames.ts'
import { count, parsed } from './parsing.ts'
import type { Sheet } from './sheet.ts'

export interface AsepriteOptions {
  /** Where the image is, if not beside the JSON under the name given there, as when a bundler renames files. */
  readonly image?: string
  /** Blends its pixels when it is scaled, for art that is not pixel art. */
  readonly smooth?: boolean
}

/** Loads a sheet from Aseprite's JSON export, in its hash or its array form. */
export async function aseprite(url: string, { image, smooth = false }: AsepriteOptions = {}): Promise<Sheet> {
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
  // An object lists "10" before "00", whatever the file's order.
  const names = Object.keys(given)
  if (names.every((name) => /^\d+$/.test(name))) names.sort((a, b) => Number(a) - Number(b))
  const byName = new Map(Object.entries(given))
  const cels = names.flatMap((name) => byName.get(name) ?? [])
  if (cels.length === 0) throw new Error('It has no frames.')
  const frames = cels.map(({ frame: { x, y, w, h }, spriteSourceSize = { x: 0, y: 0 }, sourceSize = { w, h } }) => ({
    x,
    y,
    width: w,
    height: h,
    left: spriteSourceSize.x - sourceSize.w / 2,
    top: spriteSourceSize.y - sourceSize.h / 2,
  }))
  const tags = meta.frameTags.map((tag) => [tag.name, tag] as const)
  return {
    frameFor: framePicker(url, frames, tags, (frame) => cels[frame].duration),
    imageName: meta.image,
    right: frames.reduce((most, { x, width }) => Math.max(most, x + width), 0),
    bottom: frames.reduce((most, { y, height }) => Math.max(most, y + height), 0),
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

function exportSchema() {
  const cel = v.object({
    frame: v.object({ x: count, y: count, w: count, h: count }),
    rotated: v.optional(v.literal(false, 'Rotated frames cannot be drawn. Export without rotation')),
    spriteSourceSize: v.optional(v.object({ x: v.number(), y: v.number() })),
    sourceSize: v.optional(v.object({ w: count, h: count })),
    duration: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0)), 100),
  })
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
    meta: v.object({ image: v.optional(v.string()), frameTags: v.optional(v.array(tag), []) }),
  })
}
