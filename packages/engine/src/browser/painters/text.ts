import type { TextDrawing } from '../../drawing/drawing.ts'

const LINE_SPACING = 1.25
/** Lets a line take its direction from its own script rather than from the page. */
const FIRST_STRONG_ISOLATE = '\u2068'

/** Sets a context up for a text, and calls `write` for each line with its offset from the middle. */
export function forEachLine(
  context: CanvasTextDrawingStyles,
  { text, size, font, align }: TextDrawing,
  write: (line: string, y: number) => void,
): void {
  // A context keeps its last font if it cannot parse the new one, as with a bare "Press Start 2P".
  const family = font.replace(/(^|,) *([\w -]*\d[\w -]*)(?=,|$)/g, '$1"$2"')
  context.font = `${size}px sans-serif`
  context.font = `${size}px ${family}`
  context.textAlign = align
  context.textBaseline = 'middle'
  text.split(/\r?\n/).forEach((line, index, { length }) => {
    write(FIRST_STRONG_ISOLATE + line, (index - (length - 1) / 2) * size * LINE_SPACING)
  })
}

/** Writes a text about the origin. Both painters use it, so text is alike in both. */
export function writeText(context: CanvasRenderingContext2D, drawing: TextDrawing): void {
  const { outline } = drawing.style
  context.lineJoin = 'round'
  context.lineWidth = outline
  forEachLine(context, drawing, (line, y) =>
    outline > 0 ? context.strokeText(line, 0, y) : context.fillText(line, 0, y),
  )
}
