import { MOVING, TILED } from '../../drawing/rows.ts'
import { NO_TINT } from '../../drawing/style.ts'
import { type Frame, sourceOf } from '../../sheets/frames.ts'
import type { Transform } from './transform.ts'

export type FramePainter = (
  context: CanvasRenderingContext2D,
  transform: Transform,
  frame: Frame,
  tint: string,
  flags: number,
) => void

/** A sheet's copies are dropped when they hold more pixels than this, each counting as at least a small tile. */
const MOST_COPIED_PIXELS = 16e6
const LEAST_COPIED_PIXELS = 4096
/** Drawing a picture over itself this often leaves each pixel its colour, and nothing of its transparency. */
const DOUBLINGS = 10

/** Paints the frames of one image with Canvas 2D. */
export function framePainter(image: ImageBitmap, smooth: boolean): FramePainter {
  const copies = new Map<Frame, Map<string, OffscreenCanvas>>()
  let copiedPixels = 0

  function copyOf(frame: Frame, tint: string): OffscreenCanvas {
    const known = copies.get(frame)?.get(tint)
    if (known) return known
    if (copiedPixels > MOST_COPIED_PIXELS) {
      copies.clear()
      copiedPixels = 0
    }
    const copy = cutOut(image, frame, tint)
    copiedPixels += Math.max(frame.width * frame.height, LEAST_COPIED_PIXELS)
    copies.set(frame, (copies.get(frame) ?? new Map()).set(tint, copy))
    return copy
  }

  return (context, transform, frame, tint, flags) => {
    const { x, y, width, height } = sourceOf(frame)
    if (width * height === 0) return
    enterFrame(transform, frame)
    if (!smooth || flags === TILED) transform.snap(width, height, flags === TILED ? 0 : 1, flags === MOVING)
    // Smoothing would blend in the frames next to it on the sheet.
    const copy = smooth || tint !== NO_TINT ? copyOf(frame, tint) : undefined
    const [sourceX, sourceY] = copy ? [0, 0] : [x, y]
    const { a, b, c, d, e, f } = transform
    context.imageSmoothingEnabled = smooth
    if (b !== 0 || c !== 0 || a <= 0 || d <= 0) {
      transform.applyTo(context)
      context.drawImage(copy ?? image, sourceX, sourceY, width, height, -width / 2, -height / 2, width, height)
      return
    }
    // Setting a transform costs as much as the drawing.
    if (transform.isApplied) context.resetTransform()
    transform.isApplied = false
    context.drawImage(
      copy ?? image,
      sourceX,
      sourceY,
      width,
      height,
      e - (a * width) / 2,
      f - (d * height) / 2,
      a * width,
      d * height,
    )
  }
}

/** Goes to the middle of a frame, and turns back one that is rotated on its sheet. */
function enterFrame(transform: Transform, { left, top, width, height, rotated }: Frame): void {
  const { a, b, c, d } = transform
  transform.e += a * (left + width / 2) + c * (top + height / 2)
  transform.f += b * (left + width / 2) + d * (top + height / 2)
  if (rotated) Object.assign(transform, { a: -c, b: -d, c: a, d: b })
}

/** It reads no pixels back, since browsers that resist fingerprinting scramble them. */
function cutOut(image: ImageBitmap, frame: Frame, tint: string): OffscreenCanvas {
  const { x, y, width, height } = sourceOf(frame)
  const copy = new OffscreenCanvas(width, height)
  const context = copy.getContext('2d') as OffscreenCanvasRenderingContext2D
  context.drawImage(image, -x, -y)
  if (tint === NO_TINT) return copy

  const fill = (operation: GlobalCompositeOperation, color: string): void => {
    context.globalCompositeOperation = operation
    context.fillStyle = color
    context.fillRect(0, 0, width, height)
  }
  for (let times = 0; times < DOUBLINGS; times++) context.drawImage(copy, 0, 0)
  context.fillStyle = tint
  // A context gives a colour that is partly clear as "rgba(r, g, b, a)".
  fill('multiply', `${context.fillStyle}`.replace(/, [\d.]+\)$/, ')'))
  fill('destination-in', tint)
  context.drawImage(image, -x, -y)
  return copy
}
