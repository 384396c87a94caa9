import type { Drawing } from '../drawing/draw-list.ts'
import type { Size } from '../world/game.ts'
import { shown } from '../world/wording.ts'
import type { Placement } from './viewport.ts'

/** Paints draw lists with Canvas 2D. */
export class CanvasPainter {
  private readonly context: CanvasRenderingContext2D
  private color: string | undefined

  constructor(private readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext('2d')
    if (!context) throw new Error('play() cannot draw on this canvas: it already has a context that is not 2D.')
    this.context = context
  }

  paint(
    drawings: readonly Drawing[],
    [width, height]: Size,
    { left, top, scale }: Placement,
    background: string,
  ): void {
    const { context, canvas } = this
    context.clearRect(0, 0, canvas.width, canvas.height)
    context.save()
    this.color = undefined
    try {
      // Whole pixels keep the stage's edges crisp.
      context.beginPath()
      context.rect(left, top, Math.round(width * scale), Math.round(height * scale))
      context.clip()
      this.useColor(background)
      context.fill()

      context.setTransform(scale, 0, 0, scale, left, top)
      context.textAlign = 'center'
      context.textBaseline = 'middle'
      for (const drawing of drawings) this.paintOne(drawing)
    } finally {
      context.restore()
    }
  }

  private paintOne(drawing: Drawing): void {
    const { context } = this
    this.useColor(drawing.color)
    if (drawing.kind === 'text') {
      context.font = `${drawing.size}px system-ui, sans-serif`
      context.fillText(drawing.text, drawing.x, drawing.y)
      return
    }

    context.beginPath()
    if (drawing.kind === 'polygon') for (const { x, y } of drawing.points) context.lineTo(x, y)
    else if (drawing.kind === 'circle') context.arc(drawing.x, drawing.y, drawing.radius, 0, 2 * Math.PI)
    else if (drawing.kind === 'segment') traceSegment(context, drawing)
    else context.rect(drawing.x - drawing.width / 2, drawing.y - drawing.height / 2, drawing.width, drawing.height)

    if (drawing.kind === 'polygon' || drawing.lineWidth === 0) {
      context.fill()
    } else {
      context.lineWidth = drawing.lineWidth
      context.strokeStyle = drawing.color
      context.stroke()
    }
  }

  private useColor(color: string): void {
    if (color === this.color) return
    checkColor(color)
    this.color = color
    this.context.fillStyle = color
  }
}

/** A segment with no radius still has to show. */
const LEAST_SEGMENT_RADIUS = 0.5

function traceSegment(path: CanvasPath, { x1, y1, x2, y2, radius }: Drawing & { kind: 'segment' }): void {
  const across = Math.atan2(y2 - y1, x2 - x1) + Math.PI / 2
  path.arc(x1, y1, Math.max(radius, LEAST_SEGMENT_RADIUS), across, across + Math.PI)
  path.arc(x2, y2, Math.max(radius, LEAST_SEGMENT_RADIUS), across + Math.PI, across)
  path.closePath()
}

const MOST_KNOWN_COLORS = 4096
const knownColors = new Set<string>()

/** A canvas would ignore a mistyped colour and paint with the one before. */
function checkColor(color: string): void {
  if (knownColors.has(color)) return
  if (!CSS.supports('color', color)) throw new Error(`Cannot paint with ${shown(color)}: it is not a CSS colour.`)
  if (knownColors.size >= MOST_KNOWN_COLORS) knownColors.clear()
  knownColors.add(color)
}
