import { clamp } from '../../../geometry/box.ts'

/**
 * Turns any CSS colour into premultiplied RGBA bytes in one number. A canvas parses it, and its answer is read as text,
 * because browsers that resist fingerprinting scramble pixels that are read back.
 */
export function colorPacker(): (color: string) => number {
  const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D
  const normalized = (color: string): string => {
    context.fillStyle = color
    return context.fillStyle
  }
  return (color) => {
    const text = normalized(color)
    const inSrgb = /^(#|rgb)/.test(text) ? text : normalized(`color-mix(in srgb, ${text}, ${text})`)
    const [red, green, blue, alpha = 1] = channelsOf(inSrgb).map((share) => clamp(share, 0, 1))
    const byte = (share: number): number => Math.round(255 * share * alpha)
    return byte(red) | (byte(green) << 8) | (byte(blue) << 16) | (byte(1) << 24)
  }
}

/** From 0 to 1, out of "#ff8000", "rgba(255, 128, 0, 0.5)" or "color(srgb 1 0.5 0 / 0.5)". */
function channelsOf(text: string): number[] {
  if (text.startsWith('#')) return [1, 3, 5].map((at) => Number.parseInt(text.slice(at, at + 2), 16) / 255)
  const numbers = (text.match(/-?[\d.]+(e[+-]?\d+)?|none/g) ?? []).map((number) => Number(number) || 0)
  return text.startsWith('rgb') ? numbers.map((number, at) => (at < 3 ? number / 255 : number)) : numbers
}
