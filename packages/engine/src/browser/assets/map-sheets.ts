import { ANIMATION_TAG, type FrameGrid, type GameMap, type MapSheet } from '../../maps/game-map.ts'
import { sheetCalled } from '../../maps/sheet-names.ts'
import type { Frame } from '../../sheets/frames.ts'
import { type Bundle, type Sheet, sheetOf } from './sheet.ts'

type ImageSheet = Extract<MapSheet, { image: string }>
type AnimatedSheet = Extract<MapSheet, { frames: unknown }>

/** Fetches a map's images, each once. If some fail, the error names them all. */
export async function imagesOf(
  { sheets }: GameMap,
  imageAt: (path: string) => Promise<ImageBitmap>,
): Promise<Map<string, ImageBitmap>> {
  const paths = new Set(Object.values(sheets).flatMap((sheet) => ('image' in sheet ? sheet.image : [])))
  const outcomes = await Promise.allSettled([...paths].map(async (path) => [path, await imageAt(path)] as const))
  const errors: Error[] = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? outcome.reason : []))
  if (errors.length > 0) throw new AggregateError(errors, errors.map(({ message }) => message).join('\n'))
  return new Map(outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : [])))
}

/** Makes the sheets that a map lists. Returns a function that gives those, and any others that its images have. */
export function sheetsOf(
  { sheets }: GameMap,
  images: ReadonlyMap<string, ImageBitmap>,
  smooth: boolean,
): Bundle['sheetNamed'] {
  const made = new Map<string, Sheet | undefined>()
  const make = (name: string, sheet: MapSheet): Sheet | undefined => {
    if ('frames' in sheet) {
      const sources = sheet.frames.flatMap((step) => named(step.sheet) ?? [])
      return sources.length === sheet.frames.length ? animatedSheet(name, sheet, sources, smooth) : undefined
    }
    const image = images.get(sheet.image)
    return image && cutSheet(sheet, image, smooth)
  }
  const named = (name: string): Sheet | undefined => {
    const heightOf = (path: string): number => images.get(path)?.height ?? 0
    if (!made.has(name))
      made.set(name, make(name, Object.hasOwn(sheets, name) ? sheets[name] : sheetCalled(name, heightOf)))
    return made.get(name)
  }
  for (const name of Object.keys(sheets)) named(name)
  return named
}

function cutSheet({ image: url, grid, transparent }: ImageSheet, image: ImageBitmap, smooth: boolean): Sheet {
  const { width, height } = image
  const frames = grid ? framesIn(grid, image, url) : [{ x: 0, y: 0, width, height, left: 0, top: 0 }]
  return sheetOf(url, transparent ? colorKeyed(image, transparent) : image, frames, [], smooth)
}

/** A frame at the image's edge may be cut short. */
function framesIn(
  { x: left, y: top, width, height, spacing, columns, count }: FrameGrid,
  image: ImageBitmap,
  url: string,
): Frame[] {
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [
      left + (index % columns) * (width + spacing),
      top + Math.floor(index / columns) * (height + spacing),
    ]
    const size = { width: Math.min(width, image.width - x), height: Math.min(height, image.height - y) }
    if (size.width >= 0 && size.height >= 0) return { x, y, ...size, left: -width / 2, top: -height / 2 }
    throw new Error(`The map has a tile at ${x}, ${y} of ${url}, but that is only ${image.width}x${image.height}.`)
  })
}

/** With one colour made clear. */
function colorKeyed(image: ImageBitmap, color: string): ImageBitmap {
  const { width, height } = image
  const context = blankContext(width, height)
  context.drawImage(image, 0, 0)
  const pixels = context.getImageData(0, 0, width, height)
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16))
  const { data } = pixels
  for (let at = 0; at < data.length; at += 4)
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0
  context.putImageData(pixels, 0, 0)
  return context.canvas.transferToImageBitmap()
}

/** A tile's animation may have frames from several images, so they are copied onto one. */
function animatedSheet(
  name: string,
  { frames: steps }: AnimatedSheet,
  sources: readonly Sheet[],
  smooth: boolean,
): Sheet {
  const originals = steps.map(({ frame }, at) => sources[at].frames[frame])
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.max(1, ...originals.map((frame) => frame[side])),
  )
  const columns = Math.ceil(Math.sqrt(steps.length))
  const context = blankContext(columns * width, columns * height)
  const frames = originals.map((frame, at) => {
    const [x, y] = [(at % columns) * width, Math.floor(at / columns) * height]
    context.drawImage(sources[at].image, frame.x, frame.y, frame.width, frame.height, x, y, frame.width, frame.height)
    return { ...frame, x, y }
  })
  const animation = {
    name: ANIMATION_TAG,
    frames: [...steps.keys()],
    millisecondsOf: (at: number) => steps[at].duration,
  }
  return sheetOf(name, context.canvas.transferToImageBitmap(), frames, [animation], smooth)
}

function blankContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D
}
