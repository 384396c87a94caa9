import type { Block, Face, Typesetter } from '../../../drawing/typesetter.ts'
import { Box } from '../../../geometry/box.ts'
import type { Atlas, Spot } from './atlas.ts'

/** Clear texels round each text. */
const PADDING = 2
/** The padding, and a texel on each side for rounding. */
const BORDERS = 2 * PADDING + 2
const MOST_WIDTH = 8192
const MOST_HEIGHT = 2048

/** Some text as a picture in an atlas. */
export interface TextImage extends Spot {
  readonly width: number
  readonly height: number
  /** From the text's origin to the picture's top left, in texels. */
  readonly left: number
  readonly top: number
  /** Texels to one of the canvas's pixels: 1, unless it is too large for that. */
  readonly density: number
  /** How far it moves the text on. */
  readonly advance: number
}

/**
 * Has Canvas 2D write some lines in a face that is measured in the canvas's pixels, so that any script and emoji come
 * out right.
 */
export function rasterize(
  typesetter: Typesetter,
  atlas: Atlas,
  largestTexture: number,
  face: Face,
  block: Block,
  color: string,
): TextImage {
  const context = typesetter.context as CanvasRenderingContext2D
  const ink = new Box()
  // A text's measures are rounded, so it gets a pixel to spare.
  const spare = face.outline / 2 + 1
  let advance = 0
  typesetter.forEachLine(context, face, block, (line, y) => {
    const measures = context.measureText(line)
    advance = measures.width
    ink.left = Math.min(ink.left, -measures.actualBoundingBoxLeft - spare)
    ink.right = Math.max(ink.right, measures.actualBoundingBoxRight + spare)
    ink.top = Math.min(ink.top, y - measures.actualBoundingBoxAscent - spare)
    ink.bottom = Math.max(ink.bottom, y + measures.actualBoundingBoxDescent + spare)
  })
  const density = Math.min(
    1,
    (Math.min(MOST_WIDTH, largestTexture) - BORDERS) / (ink.right - ink.left),
    (MOST_HEIGHT - BORDERS) / (ink.bottom - ink.top),
  )
  const [left, top] = [ink.left, ink.top].map((side) => Math.floor(side * density) - PADDING)
  const width = Math.ceil(ink.right * density) + PADDING - left
  const height = Math.ceil(ink.bottom * density) + PADDING - top

  // This clears it too. All of it is handed over, since pixels that a script reads back may be scrambled.
  Object.assign(context.canvas, { width, height })
  typesetter.forgetFont()
  context.setTransform(density, 0, 0, density, -left, -top)
  context.fillStyle = context.strokeStyle = color
  typesetter.write(context, face, block)
  const { page, x, y } = atlas.add(context.canvas)
  return { page, x, y, width, height, left, top, density, advance }
}
