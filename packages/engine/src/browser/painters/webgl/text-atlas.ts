import type { TextDrawing } from '../../../drawing/drawing.ts'
import { Box } from '../../../geometry/box.ts'
import type { Frame } from '../../assets/sheet.ts'
import { forEachLine, writeText } from '../text.ts'
import type { Gpu } from './gpu.ts'

/** The atlas's height, and its first width. It widens for a text that needs it, as a title on a large screen does. */
const SIDE = 2048
const MOST_WIDTH = 8192
/** Clear texels round each text. */
const PADDING = 2
/** The padding, and a texel on each side for rounding. */
const BORDERS = 2 * PADDING + 2

/** A text as a frame of the atlas, which has `density` texels to a stage pixel. */
export interface Lettering extends Frame {
  readonly density: number
}

/** Whole texts, written by Canvas 2D at the size that they are shown, so that any script and emoji come out right. */
export class TextAtlas {
  image: WebGLTexture
  private width = SIDE
  private readonly letterings = new Map<string, Lettering>()
  /** In memory rather than on the GPU, so that handing a text to WebGL waits for nothing. */
  private readonly context = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
  /** Texts are laid left to right on shelves. */
  private shelf = { x: 0, y: 0, height: 0 }

  /** `beforeReuse` must draw whatever still needs the texts that are there now. */
  constructor(
    private readonly gpu: Gpu,
    private readonly beforeReuse: () => void,
  ) {
    this.image = gpu.blankImage(SIDE)
  }

  find(drawing: TextDrawing, density: number): Lettering {
    const { text, size, font, align, color, style } = drawing
    const key = `${density} ${size} ${style.outline} ${align} ${color}\n${font}\n${text}`
    const known = this.letterings.get(key)
    if (known) return known
    const written = this.write(drawing, density)
    this.letterings.set(key, written)
    return written
  }

  clear(): void {
    this.letterings.clear()
    this.shelf = { x: 0, y: 0, height: 0 }
  }

  private write(drawing: TextDrawing, wantedDensity: number): Lettering {
    const { context } = this
    const { canvas } = context
    const ink = this.inkOf(drawing)
    const density = Math.min(
      wantedDensity,
      (Math.min(MOST_WIDTH, this.gpu.largestTexture) - BORDERS) / (ink.right - ink.left),
      (SIDE - BORDERS) / (ink.bottom - ink.top),
    )
    const [left, top] = [ink.left, ink.top].map((side) => Math.floor(side * density) - PADDING)
    const width = Math.ceil(ink.right * density) + PADDING - left
    const height = Math.ceil(ink.bottom * density) + PADDING - top

    // This clears it too. All of it is handed over, since pixels that a script reads back may be scrambled.
    canvas.width = width
    canvas.height = height
    context.setTransform(density, 0, 0, density, -left, -top)
    context.fillStyle = context.strokeStyle = drawing.color
    writeText(context, drawing)
    const { x, y } = this.roomFor(width, height)
    this.gpu.copy(canvas, width, height, this.image, x, y)
    return { x, y, width, height, left, top, density }
  }

  /** With a pixel to spare, since a text's measures are rounded. */
  private inkOf(drawing: TextDrawing): Box {
    const ink = new Box()
    const spare = drawing.style.outline / 2 + 1
    forEachLine(this.context, drawing, (line, y) => {
      const measures = this.context.measureText(line)
      ink.left = Math.min(ink.left, -measures.actualBoundingBoxLeft - spare)
      ink.right = Math.max(ink.right, measures.actualBoundingBoxRight + spare)
      ink.top = Math.min(ink.top, y - measures.actualBoundingBoxAscent - spare)
      ink.bottom = Math.max(ink.bottom, y + measures.actualBoundingBoxDescent + spare)
    })
    return ink
  }

  private roomFor(width: number, height: number): { x: number; y: number } {
    if (width > this.width) this.widenFor(width)
    if (this.shelf.x + width > this.width) this.shelf = { x: 0, y: this.shelf.y + this.shelf.height, height: 0 }
    if (this.shelf.y + height > SIDE) {
      this.beforeReuse()
      this.clear()
    }
    const { x, y } = this.shelf
    this.shelf = { x: x + width, y, height: Math.max(this.shelf.height, height) }
    return { x, y }
  }

  private widenFor(width: number): void {
    this.beforeReuse()
    this.clear()
    while (this.width < width) this.width *= 2
    this.gpu.discard(this.image)
    this.image = this.gpu.blankImage(this.width, SIDE)
  }
}
