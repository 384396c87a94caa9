import { LINE_SPACING, linesOf } from '../../drawing/wrapping.ts'

/** Lets a line take its direction from its own script rather than from the page. */
const FIRST_STRONG_ISOLATE = '\u2068'
const MOST_KNOWN_TEXTS = 10_000

type Context = CanvasRenderingContext2D

/** Measures and writes text. Both painters use it, so text is alike in both. */
export class Typesetter {
  /** In memory rather than on the GPU, so that handing a text to WebGL waits for nothing. */
  readonly context = document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as Context
  private readonly wrapped = new Map<string, string[]>()
  /** Setting a font is slow, even if it is the same. */
  private current: [context?: Context, size?: number, font?: string] = []

  textWidth(line: string, size: number, font: string): number {
    this.useFont(this.context, size, font)
    return this.context.measureText(line).width
  }

  lines(text: string, size: number, font: string, width: number): readonly string[] {
    if (width === 0 && !text.includes('\n')) return [text]
    const key = `${size} ${width} ${font}\n${text}`
    const lines = this.wrapped.get(key) ?? linesOf(text, width, (line) => this.textWidth(line, size, font))
    if (this.wrapped.size > MOST_KNOWN_TEXTS) this.wrapped.clear()
    this.wrapped.set(key, lines)
    return lines
  }

  useFont(context: Context, size: number, font: string): void {
    const { current } = this
    if (context === current[0] && size === current[1] && font === current[2]) return
    // A context keeps its last font if it cannot parse the new one, as with a bare "Press Start 2P".
    context.font = `${size}px sans-serif`
    context.font = `${size}px ${font.replace(/(^|,) *([\w -]*\d[\w -]*)(?=,|$)/g, '$1"$2"')}`
    context.textBaseline = 'middle'
    this.current = [context, size, font]
  }

  /** Call when a context's state has been reset. */
  forgetFont(): void {
    this.current = []
  }

  /** Call when the page's fonts have changed. */
  forgetTexts(): void {
    this.wrapped.clear()
    this.forgetFont()
  }
}

/** Calls `write` for each line, with its y. `vertical` is an index in the vertical aligns. */
export function forEachLine(
  lines: readonly string[],
  size: number,
  vertical: number,
  write: (line: string, y: number) => void,
): void {
  lines.forEach((line, index) => {
    write(FIRST_STRONG_ISOLATE + line, (index + 0.5 - (lines.length * vertical) / 2) * size * LINE_SPACING)
  })
}

/** Writes lines about the origin, in the context's font and alignment. */
export function writeLines(
  context: Context,
  lines: readonly string[],
  size: number,
  vertical: number,
  outline: number,
): void {
  if (outline > 0) Object.assign(context, { lineJoin: 'round', lineWidth: outline })
  forEachLine(lines, size, vertical, (line, y) =>
    outline > 0 ? context.strokeText(line, 0, y) : context.fillText(line, 0, y),
  )
}
