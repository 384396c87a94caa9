import type { Picture } from '../../drawing/picture.ts'
import { ADDITIVE, CIRCLE, KINDS, LINE, NOTHING, POLYGON, RECT, type Rows, SPRITE, TEXT } from '../../drawing/rows.ts'
import type { Placement } from '../../drawing/view.ts'
import type { PageMedia } from '../page-media.ts'
import type { Painter, PainterOptions } from './painter.ts'
import { LEAST_SNAPPED, Transform } from './transform.ts'

/** Paints with Canvas 2D. */
export class CanvasPainter implements Painter {
  readonly Floats = Float64Array
  private readonly context: CanvasRenderingContext2D
  private readonly transform = new Transform()

  constructor({ canvas }: PainterOptions) {
    const context = canvas.getContext('2d')
    if (!context) throw new Error('play() cannot draw on this canvas: it already has a context that is not 2D.')
    this.context = context
  }

  paint({ rows, background }: Picture, media: PageMedia, { left, top, width, height }: Placement): void {
    const { context, transform } = this
    const { forms, details, colors, order } = rows
    context.clearRect(0, 0, context.canvas.width, context.canvas.height)
    context.save()
    context.beginPath()
    context.rect(left, top, width, height)
    context.clip()
    context.fillStyle = colors[background]
    context.fill()
    // Each change of the context's state costs as much as a drawing.
    let [color, opacity, additive] = ['', 1, 0]
    for (let index = 0; index < rows.count; index++) {
      const row = order.isSorted ? index : order.sequence[index]
      const kind = forms[4 * row] % KINDS
      const paint = colors[(forms[4 * row] - kind) / KINDS]
      const first = forms[4 * row + 1]
      const second = forms[4 * row + 2]
      const style = forms[4 * row + 3]
      const rest = 4 * rows.restOf(style)
      const outline = details[rest]
      if (opacity !== details[4 * style + 3]) {
        opacity = details[4 * style + 3]
        context.globalAlpha = Math.abs(opacity)
      }
      if (additive !== (details[rest + 1] & ADDITIVE)) {
        additive ^= ADDITIVE
        context.globalCompositeOperation = additive ? 'lighter' : 'source-over'
      }
      if (kind !== SPRITE && color !== paint) context.fillStyle = color = paint
      if (outline > 0) context.strokeStyle = paint
      transform.set(rows, row)
      if (kind === SPRITE) media.sheets[first].paint(context, transform, media.frames[first], paint, second)
      else if (kind === TEXT) this.paintText(rows, first, second, outline)
      else if (kind !== NOTHING) this.paintShape(rows, kind, first, second, outline)
    }
    context.restore()
  }

  private paintText({ texts }: Rows, detail: number, text: number, outline: number): void {
    const { context, transform } = this
    // Text is sharpest on a whole pixel.
    if (transform.isUpright) [transform.e, transform.f] = [Math.round(transform.e), Math.round(transform.f)]
    transform.applyTo(context)
    texts?.write(context, detail, text, outline)
  }

  private paintShape(rows: Rows, kind: number, first: number, second: number, outline: number): void {
    const { context, transform } = this
    // A canvas would leave a hole in a circle whose outline covers its middle.
    const fills = outline === 0 || (kind === CIRCLE && outline >= 2 * first)
    if (kind === RECT && fills) transform.snap(first, second, LEAST_SNAPPED, false)
    transform.applyTo(context)
    if (kind === RECT && fills) {
      context.fillRect(-first / 2, -second / 2, first, second)
      return
    }
    context.beginPath()
    if (kind === CIRCLE) context.arc(0, 0, first + (fills ? outline / 2 : 0), 0, 2 * Math.PI)
    if (kind === RECT) context.rect(-first / 2, -second / 2, first, second)
    for (let at = first; kind === POLYGON && at < first + second; at++)
      context.lineTo(rows.details[4 * at], rows.details[4 * at + 1])
    if (kind === LINE) {
      const [halfX, halfY, radius] = rows.detail(first)
      const across = Math.atan2(halfY, halfX) + Math.PI / 2
      context.arc(-halfX, -halfY, radius, across, across + Math.PI)
      context.arc(halfX, halfY, radius, across + Math.PI, across)
    }
    context.closePath()
    if (fills) {
      context.fill()
      return
    }
    context.lineJoin = kind === RECT ? 'miter' : 'round'
    context.lineWidth = outline
    context.stroke()
  }
}
