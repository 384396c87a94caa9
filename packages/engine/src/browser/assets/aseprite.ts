import { readExport } from '../../sheets/aseprite.ts'
import { sourceOf } from '../../sheets/frames.ts'
import { checkedOptions, FLAG, TEXT } from '../../world/arguments.ts'
import { fetched, fetchedImage, withFile } from './files.ts'
import { type Sheet, sheetOf } from './sheet.ts'

interface AsepriteOptions {
  /** Where the image is, if not beside the JSON under the name given there, as when a bundler renames files. */
  readonly image?: string
  /** Blends its pixels when it is scaled, for art that is not pixel art. */
  readonly smooth?: boolean
}

/** Loads a sheet from the JSON export of Aseprite or TexturePacker, in its hash or its array form. */
export async function aseprite(url: string, options: AsepriteOptions = {}): Promise<Sheet> {
  const { image, smooth = false } = checkedOptions('aseprite', options, { image: TEXT, smooth: FLAG })
  const json: unknown = await fetched(url, 'JSON', (response) => response.json())
  const { frames, animations, imageName } = await withFile(url, () => readExport(json))
  const imageUrl = image ?? (await withFile(url, () => besideFile(url, imageName)))
  const bitmap = await fetchedImage(imageUrl)
  return withFile(url, () => {
    const sources = frames.map(sourceOf)
    const right = sources.reduce((most, { x, width }) => Math.max(most, x + width), 0)
    const bottom = sources.reduce((most, { y, height }) => Math.max(most, y + height), 0)
    if (right <= bitmap.width && bottom <= bitmap.height) return sheetOf(url, bitmap, frames, animations, smooth)
    throw new Error(`Its frames need ${right}x${bottom} pixels, but ${imageUrl} is ${bitmap.width}x${bitmap.height}.`)
  })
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
