import type { Drawing } from '../../drawing/drawing.ts'
import type { Picture } from '../../drawing/picture.ts'
import type { Frame } from '../assets/sheet.ts'
import type { Placement } from '../viewport.ts'

/** Takes a drawing's own coordinates to the canvas's pixels, with the fields of a `DOMMatrix`. */
export class Transform {
  a = 1
  b = 0
  c = 0
  d = 1
  e = 0
  f = 0

  set(
    { x, y, style }: Pick<Drawing, 'x' | 'y' | 'style'>,
    { view, shake }: Picture,
    { left, top, scale }: Placement,
  ): void {
    const { fixed, rotation, scaleX, scaleY } = style
    const zoom = fixed ? scale : scale * view.zoom
    const cosine = zoom * zeroed(Math.cos(rotation))
    const sine = zoom * zeroed(Math.sin(rotation))
    this.a = cosine * scaleX
    this.b = sine * scaleX
    this.c = -sine * scaleY
    this.d = cosine * scaleY
    this.e = left + (fixed ? x * scale : (x - view.left) * zoom + shake.x * scale)
    this.f = top + (fixed ? y * scale : (y - view.top) * zoom + shake.y * scale)
  }

  /** Unless it is turned, puts the origin on a whole pixel, where text is sharpest. */
  snapOrigin(): void {
    if (this.b !== 0 || this.c !== 0) return
    this.e = Math.round(this.e)
    this.f = Math.round(this.f)
  }

  /** Unless it is slanted, puts a frame's edges on whole pixels, so that pixel art is crisp and tiles show no seams. */
  snapEdges({ left, top, width, height }: Omit<Frame, 'x' | 'y'>): void {
    if (this.b === 0 && this.c === 0) {
      ;[this.a, this.e] = snapped(this.a, this.e, left, width)
      ;[this.d, this.f] = snapped(this.d, this.f, top, height)
    } else if (this.a === 0 && this.d === 0) {
      ;[this.b, this.f] = snapped(this.b, this.f, left, width)
      ;[this.c, this.e] = snapped(this.c, this.e, top, height)
    }
  }

  /** The same for a filled rect, unless it is so thin that this would change its weight. */
  snapRect({ width, height, style }: Drawing & { kind: 'rect' }): void {
    const thinnest = Math.min(Math.abs(width * (this.a || this.b)), Math.abs(height * (this.d || this.c)))
    if (style.outline === 0 && thinnest >= LEAST_SNAPPED)
      this.snapEdges({ left: -width / 2, top: -height / 2, width, height })
  }

  /** Goes to the middle of a frame, and turns back one that is rotated on its sheet. */
  enterFrame({ left, top, width, height, rotated }: Frame): void {
    this.shift(left + width / 2, top + height / 2)
    if (rotated) [this.a, this.b, this.c, this.d] = [-this.c, -this.d, this.a, this.b]
  }

  /** Moves the origin, in the drawing's own coordinates. */
  shift(x: number, y: number): void {
    this.e += this.a * x + this.c * y
    this.f += this.b * x + this.d * y
  }
}

const LEAST_SNAPPED = 4
/** Two tiles work out their shared edge with different rounding, which must not send it to different pixels. */
const NUDGE = 1e-4

/** A right angle has no exact number, so its sine or cosine only comes close to zero. */
function zeroed(value: number): number {
  return Math.abs(value) < 1e-9 ? 0 : value
}

function snapped(scale: number, origin: number, start: number, length: number): [scale: number, origin: number] {
  const [from, to] = [start, start + length].map((edge) => Math.round(origin + scale * edge + NUDGE))
  return from === to ? [scale, origin] : [(to - from) / length, from - (start * (to - from)) / length]
}
