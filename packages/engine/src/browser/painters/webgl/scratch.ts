import { colorCache } from '../colors.ts'

/** An unseen 2D canvas, whose pixels are quick to read. */
export function scratchContext(): CanvasRenderingContext2D {
  return document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
}

/** Turns any CSS colour into premultiplied RGBA bytes in one number, by painting a pixel with it. */
export function colorPacker(): (color: string) => number {
  const context = scratchContext()
  return colorCache((color) => {
    context.clearRect(0, 0, 1, 1)
    context.fillStyle = color
    context.fillRect(0, 0, 1, 1)
    const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data
    const shaded = (channel: number): number => Math.round((channel * alpha) / 255)
    return shaded(red) | (shaded(green) << 8) | (shaded(blue) << 16) | (alpha << 24)
  })
}
