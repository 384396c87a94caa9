import { ANIMATION_TAG, type FrameGrid, type GameMap, type MapSheet } from '../../maps/game-map.ts'
import type { Frame } from '../../sheets/frames.ts'
import { type Sheet, sheetOf } from './sheet.ts'

type Cut = Extract<MapSheet, { image: string }>
type Played = Extract<MapSheet, { frames: unknown }>

/** Makes the sheets that a map lists. `imageAt` is called once for each image. */
export async function sheetsOf(
  { sheets }: GameMap,
  imageAt: (path: string) => Promise<ImageBitmap>,
  smooth: boolean,
): Promise<Record<string, Sheet>> {
  const entries = Object.entries(sheets)
  const cuts = entries.filter((entry): entry is [string, Cut] => 'image' in entry[1])
  const images = new Map([...new Set(cuts.map(([, { image }]) => image))].map((path) => [path, imageAt(path)]))
  const outcomes = await Promise.allSettled(images.values())
  const errors: Error[] = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []))
  if (errors.length > 0) throw new AggregateError(errors, errors.map(({ message }) => message).join('\n'))

  const made = new Map<string, Sheet>()
  for (const [name, cut] of cuts)
    made.set(name, cutSheet(cut, await (images.get(cut.image) as Promise<ImageBitmap>), smooth))
  for (const [name, sheet] of entries) if ('frames' in sheet) made.set(name, playedSheet(name, sheet, made, smooth))
  return Object.fromEntries(made)
}

function cutSheet({ image: url, grid, transparent }: Cut, image: ImageBitmap, smooth: boolean): Sheet {
  const { width, height } = image
  const frames = grid ? framesIn(grid, image, url) : [{ x: 0, y: 0, width, height, left: 0, top: 0 }]
  return sheetOf(url, transparent ? keyed(image, transparent) : image, frames, [], smooth)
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
function keyed(image: ImageBitmap, color: string): ImageBitmap {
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
function playedSheet(
  name: string,
  { frames: steps }: Played,
  made: ReadonlyMap<string, Sheet>,
  smooth: boolean,
): Sheet {
  const sources = steps.map(({ sheet, frame }) => ({ sheet: made.get(sheet) as Sheet, index: frame }))
  const originals = sources.map(({ sheet, index }) => sheet.frames[index])
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.max(1, ...originals.map((frame) => frame[side])),
  )
  const columns = Math.ceil(Math.sqrt(steps.length))
  const context = blankContext(columns * width, columns * height)
  const frames = originals.map((frame, at) => {
    const [x, y] = [(at % columns) * width, Math.floor(at / columns) * height]
    context.drawImage(
      sources[at].sheet.image,
      frame.x,
      frame.y,
      frame.width,
      frame.height,
      x,
      y,
      frame.width,
      frame.height,
    )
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
