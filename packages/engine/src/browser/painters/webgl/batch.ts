import type { Drawing, SpriteDrawing, TextDrawing } from '../../../drawing/drawing.ts'
import { PLAIN } from '../../../drawing/drawing.ts'
import type { Picture } from '../../../drawing/picture.ts'
import { Box } from '../../../geometry/box.ts'
import { type Sheet, type Source, sheetNamed, sourceOf } from '../../assets/sheet.ts'
import type { Placement } from '../../viewport.ts'
import type { PainterOptions } from '../painter.ts'
import { Transform } from '../transform.ts'
import { colorPacker } from './color-packer.ts'
import { DotWriter } from './dot-writer.ts'
import type { Gpu } from './gpu.ts'
import { IMAGE, IMAGE_UNITS, POLYGON, ROUND, SHARP } from './shaders.ts'
import { Texels } from './texels.ts'
import { TextAtlas } from './text-atlas.ts'

const ORIGIN = { x: 0, y: 0, style: PLAIN }
const WHITE = -1

/** Turns a picture into the marks and details that the shaders read, and draws them in as few calls as it can. */
export class Batch {
  private readonly marks = new Texels()
  private readonly details = new Texels()
  private readonly images: WebGLTexture[] = []
  private readonly sheetImages = new Map<Sheet, WebGLTexture>()
  private readonly pack = colorPacker()
  private readonly transform = new Transform()
  private readonly dots = new DotWriter(this.marks, this.transform, this.pack)
  private atlas: TextAtlas | undefined

  constructor(
    readonly gpu: Gpu,
    private readonly options: PainterOptions,
  ) {}

  paint(picture: Picture, placement: Placement): void {
    const { transform } = this
    // A paint that threw has left its marks.
    if (this.marks.count > 0) this.empty()
    this.gpu.begin(placement, this.pack(picture.background))
    for (const drawing of picture.drawings) {
      transform.set(drawing.kind === 'dots' ? ORIGIN : drawing, picture, placement)
      if (drawing.kind === 'dots') this.dots.write(drawing, picture)
      else if (transform.a * transform.d !== transform.b * transform.c) this.add(drawing)
    }
    this.flush()
  }

  forgetTexts(): void {
    this.atlas?.clear()
  }

  private add(drawing: Drawing): void {
    if (drawing.kind === 'rect') this.transform.snapRect(drawing)
    if (drawing.kind === 'circle') this.addShape(drawing, ROUND, 0, 0, drawing.radius)
    else if (drawing.kind === 'rect') this.addShape(drawing, SHARP, drawing.width / 2, drawing.height / 2, 0)
    else if (drawing.kind === 'line') this.addLine(drawing)
    else if (drawing.kind === 'polygon') this.addPolygon(drawing)
    else if (drawing.kind === 'text') this.addText(drawing)
    else this.addSprite(drawing)
  }

  private addShape(
    { color, style }: Drawing,
    kind: number,
    halfWidth: number,
    halfHeight: number,
    radius: number,
    points = 0,
  ): void {
    this.addMark(this.pack(color), points)
    this.details.push(halfWidth, halfHeight, radius, style.outline)
    this.details.push(kind, style.opacity, points, 0)
  }

  /** The shader knows only level lines, so the line's own slope goes into the matrix. */
  private addLine(drawing: Drawing & { kind: 'line' }): void {
    const { transform } = this
    const { a, b, c, d } = transform
    const half = Math.hypot(drawing.halfX, drawing.halfY)
    const cosine = half > 0 ? drawing.halfX / half : 1
    const sine = half > 0 ? drawing.halfY / half : 0
    transform.a = a * cosine + c * sine
    transform.b = b * cosine + d * sine
    transform.c = c * cosine - a * sine
    transform.d = d * cosine - b * sine
    this.addShape(drawing, ROUND, half, 0, drawing.radius)
  }

  private addPolygon(drawing: Drawing & { kind: 'polygon' }): void {
    const { points, style } = drawing
    if (points.length < (style.outline > 0 ? 2 : 3)) return
    const bounds = new Box().empty()
    for (const { x, y } of points) bounds.include({ left: x, right: x, top: y, bottom: y })
    const [middleX, middleY] = [(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2]
    this.transform.shift(middleX, middleY)
    this.addShape(drawing, POLYGON, bounds.right - middleX, bounds.bottom - middleY, 0, points.length)
    for (const { x, y } of points) this.details.push(x - middleX, y - middleY, 0, 0)
  }

  private addText(drawing: TextDrawing): void {
    const { transform } = this
    const { a, b, c, d } = transform
    this.pack(drawing.color)
    this.atlas ??= new TextAtlas(this.gpu, () => this.flush())
    const lettering = this.atlas.find(drawing, Math.fround(Math.max(Math.hypot(a, b), Math.hypot(c, d))))
    const { left, top, width, height, density } = lettering
    transform.snapOrigin()
    transform.shift((left + width / 2) / density, (top + height / 2) / density)
    this.addImage(drawing, this.atlas.image, lettering, density)
  }

  private addSprite(drawing: SpriteDrawing): void {
    const sheet = sheetNamed(drawing.sheet, this.options.assets)
    const frame = sheet.frameFor(drawing)
    if (!sheet.smooth) this.transform.snapEdges(frame)
    this.transform.enterFrame(frame)
    if (frame.width * frame.height > 0)
      this.addImage(drawing, this.sheetImages.get(sheet) ?? this.upload(sheet), sourceOf(frame), 1)
  }

  private upload(sheet: Sheet): WebGLTexture {
    const { gpu } = this
    const { width, height } = sheet.image
    if (Math.max(width, height) > gpu.largestTexture) {
      throw new Error(`${sheet.url} is ${width}x${height}, but WebGL here takes at most ${gpu.largestTexture} a side.`)
    }
    const image = gpu.blankImage(width, height, sheet.smooth)
    gpu.copy(sheet.image, width, height, image)
    this.sheetImages.set(sheet, image)
    return image
  }

  private addImage({ style }: Drawing, image: WebGLTexture, { x, y, width, height }: Source, density: number): void {
    const { images, details } = this
    if (!images.includes(image)) {
      if (images.length === IMAGE_UNITS) this.flush()
      images.push(image)
    }
    this.addMark(WHITE, 1)
    details.push(width / (2 * density), height / (2 * density), 0, 0)
    details.push(IMAGE, style.opacity, images.indexOf(image), 0)
    details.push(x, y, width, height)
  }

  /** Adds the mark and the first of its details, and makes room for the rest. */
  private addMark(color: number, extraDetails: number): void {
    const { marks, details } = this
    const { a, b, c, d, e, f } = this.transform
    marks.reserve(1)
    details.reserve(3 + extraDetails)
    marks.push(e, f, -1 - details.count, 0)
    marks.words[4 * marks.count - 1] = color
    details.push(a, b, c, d)
  }

  private flush(): void {
    if (this.marks.count === 0) return
    this.gpu.draw(this.marks, this.details, this.images)
    this.empty()
  }

  private empty(): void {
    this.dots.restart()
    this.marks.count = this.details.count = this.images.length = 0
  }
}
