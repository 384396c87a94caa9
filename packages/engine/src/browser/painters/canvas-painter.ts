import type { Drawing, SpriteDrawing, TextDrawing } from '../../drawing/drawing.ts'
import type { Picture } from '../../drawing/picture.ts'
import { type Frame, type Sheet, sheetNamed, sourceOf } from '../assets/sheet.ts'
import type { Placement } from '../viewport.ts'
import { colorCache } from './colors.ts'
import type { Painter, PainterOptions } from './painter.ts'
import { writeText } from './text.ts'
import { Transform } from './transform.ts'

/** Paints with Canvas 2D. */
export class CanvasPainter implements Painter {
  readonly takesDots = false
  private readonly context: CanvasRenderingContext2D
  private readonly checked = colorCache((color) => color)
  private readonly transform = new Transform()
  private readonly cuttings = new WeakMap<Frame, OffscreenCanvas>()
  private color: string | undefined

  constructor(private readonly options: PainterOptions) {
    const context = options.canvas.getContext('2d')
    if (!context) throw new Error('play() cannot draw on this canvas: it already has a context that is not 2D.')
    this.context = context
  }

  paint(picture: Picture, placement: Placement): void {
    const { context } = this
    const { canvas } = this.options
    context.clearRect(0, 0, canvas.width, canvas.height)
    context.save()
    this.color = undefined
    try {
      context.beginPath()
      context.rect(placement.left, placement.top, placement.width, placement.height)
      context.clip()
      this.useColor(picture.background)
      context.fill()
      for (const drawing of picture.drawings as Drawing[]) {
        this.transform.set(drawing, picture, placement)
        context.globalAlpha = drawing.style.opacity
        this.useColor(drawing.color)
        if (drawing.kind === 'text') this.paintText(drawing)
        else if (drawing.kind === 'sprite') this.paintSprite(drawing)
        else this.paintShape(drawing)
      }
    } finally {
      context.restore()
    }
  }

  private paintText(drawing: TextDrawing): void {
    this.transform.snapOrigin()
    this.useTransform()
    writeText(this.context, drawing)
  }

  private paintSprite(drawing: SpriteDrawing): void {
    const sheet = sheetNamed(drawing.sheet, this.options.assets)
    const frame = sheet.frameFor(drawing)
    const { x, y, width, height } = sourceOf(frame)
    const [left, top] = [-width / 2, -height / 2]
    if (!sheet.smooth) this.transform.snapEdges(frame)
    this.transform.enterFrame(frame)
    this.useTransform()
    this.context.imageSmoothingEnabled = sheet.smooth
    if (!sheet.smooth) this.context.drawImage(sheet.image, x, y, width, height, left, top, width, height)
    else if (width * height > 0) this.context.drawImage(this.cutOut(sheet, frame), left, top)
  }

  /** Smoothing would blend in the frames next to it on the sheet. */
  private cutOut({ image }: Sheet, frame: Frame): OffscreenCanvas {
    const known = this.cuttings.get(frame)
    if (known) return known
    const { width, height } = sourceOf(frame)
    const cutting = new OffscreenCanvas(width, height)
    cutting.getContext('2d')?.drawImage(image, -frame.x, -frame.y)
    this.cuttings.set(frame, cutting)
    return cutting
  }

  private paintShape(drawing: Drawing): void {
    const { context } = this
    const { outline } = drawing.style
    // A canvas would leave a hole in a circle whose outline covers its middle.
    const fills = outline === 0 || (drawing.kind === 'circle' && outline >= 2 * drawing.radius)
    if (drawing.kind === 'rect') this.transform.snapRect(drawing)
    this.useTransform()
    context.beginPath()
    if (drawing.kind === 'polygon') for (const { x, y } of drawing.points) context.lineTo(x, y)
    if (drawing.kind === 'circle') context.arc(0, 0, drawing.radius + (fills ? outline / 2 : 0), 0, 2 * Math.PI)
    if (drawing.kind === 'rect') context.rect(-drawing.width / 2, -drawing.height / 2, drawing.width, drawing.height)
    if (drawing.kind === 'line') {
      const { halfX, halfY, radius } = drawing
      const across = Math.atan2(halfY, halfX) + Math.PI / 2
      context.arc(-halfX, -halfY, radius, across, across + Math.PI)
      context.arc(halfX, halfY, radius, across + Math.PI, across)
    }
    context.closePath()
    if (fills) {
      context.fill()
      return
    }
    context.lineJoin = drawing.kind === 'rect' ? 'miter' : 'round'
    context.lineWidth = outline
    context.stroke()
  }

  private useTransform(): void {
    const { a, b, c, d, e, f } = this.transform
    this.context.setTransform(a, b, c, d, e, f)
  }

  private useColor(color: string): void {
    if (color === this.color) return
    this.color = this.context.fillStyle = this.context.strokeStyle = this.checked(color)
  }
}
