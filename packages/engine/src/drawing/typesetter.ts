import type { TextContext } from './media.ts'
import { ALIGNS } from './style.ts'
import { LINE_SPACING, linesOf } from './wrapping.ts'

/** Lets a line take its direction from its own script rather than from the page. */
const FIRST_STRONG_ISOLATE = '\u2068'
const MOST_KNOWN_TEXTS = 10_000

/** Some lines, and how they lie about the origin: indexes in the aligns and the vertical aligns. */
export interface Block {
  readonly lines: readonly string[]
  readonly align: number
  readonly vertical: number
}

/** A font at a size, with the width of its outline. */
export interface Face {
  readonly font: string
  readonly size: number
  readonly outline: number
}

/** Measures and writes text with a 2D context. Both painters use it, so text is alike in both. */
export class Typesetter {
  private readonly wrapped = new Map<string, string[]>()
  /** Setting a font is slow, even if it is the same. */
  private current: [context?: TextContext, size?: number, font?: string] = []

  /** `context` is for measuring. */
  constructor(readonly context: TextContext) {}

  widthOf(line: string, size: number, font: string): number {
    this.useFont(this.context, size, font)
    return this.context.measureText(line).width
  }

  lines(text: string, size: number, font: string, width: number): readonly string[] {
    if (width === 0 && !text.includes('\n')) return [text]
    const key = `${size} ${width} ${font}\n${text}`
    const lines = this.wrapped.get(key) ?? linesOf(text, width, (line) => this.widthOf(line, size, font))
    if (this.wrapped.size > MOST_KNOWN_TEXTS) this.wrapped.clear()
    this.wrapped.set(key, lines)
    return lines
  }

  /** Sets a context up, and calls `visit` for each line with its y. */
  forEachLine(
    context: TextContext,
    { font, size }: Face,
    { lines, align, vertical }: Block,
    visit: (line: string, y: number) => void,
  ): void {
    this.useFont(context, size, font)
    context.textAlign = ALIGNS[align]
    lines.forEach((line, index) => {
      visit(FIRST_STRONG_ISOLATE + line, (index + 0.5 - (lines.length * vertical) / 2) * size * LINE_SPACING)
    })
  }

  write(context: TextContext, face: Face, block: Block): void {
    const { outline } = face
    if (outline > 0) Object.assign(context, { lineJoin: 'round', lineWidth: outline })
    this.forEachLine(context, face, block, (line, y) =>
      outline > 0 ? context.strokeText(line, 0, y) : context.fillText(line, 0, y),
    )
  }

  /** Call when a context's state has been reset. */
  forgetFont(): void {
    this.current = []
  }

  private useFont(context: TextContext, size: number, font: string): void {
    const { current } = this
    if (context === current[0] && size === current[1] && font === current[2]) return
    // A context keeps its last font if it cannot parse the new one, as with a bare "Press Start 2P".
    context.font = `${size}px sans-serif`
    context.font = `${size}px ${font.replace(/(^|,) *([\w -]*\d[\w -]*)(?=,|$)/g, '$1"$2"')}`
    context.textBaseline = 'middle'
    this.current = [context, size, font]
  }
}
