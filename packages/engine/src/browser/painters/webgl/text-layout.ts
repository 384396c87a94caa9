import { KINDS, type Rows } from '../../../drawing/rows.ts'
import { type Texts, textsOf } from '../../../drawing/texts.ts'
import type { Block, Face } from '../../../drawing/typesetter.ts'
import { Box } from '../../../geometry/box.ts'
import { Atlas } from './atlas.ts'
import type { Gpu } from './gpu.ts'
import { rasterize, type TextImage } from './text-image.ts'

/** A short line of Latin letters with a digit in it can be put together from pieces, each of which is written once. */
const HAS_PIECES = /^(?=\D*\d)[ -~\xa0-\u024f\u2212]{1,40}$/
const PIECES = /\d|\D+/g
/** A bare number may be drawn this much larger or smaller, in pixels, so that one that grows has few sizes. */
const SIZE_STEP = 0.5
const MOST_NUMBER_LENGTH = 24
/** Texts are kept until they fill this many texels, or twice what one frame has needed. */
const LEAST_KEPT_AREA = 2048 * 2048

interface CachedFace extends Face {
  /** An index in the vertical aligns. */
  readonly vertical: number
  /** In white, to be tinted: the characters of numbers by their code, and other pieces by their text. */
  readonly glyphs: (TextImage | undefined)[]
  readonly words: Map<string, TextImage>
  /** In their own colours, for the sake of emoji. */
  readonly wholes: Map<string, TextImage>
}

/**
 * Fills in the details of each text in a draw list, and adds two for each of its pieces:
 *
 *     text    its middle, half its size; its first piece, how many, texels to a unit, whether it is tinted
 *     piece   its rectangle on its page; its top left, its density, its page
 */
export class TextLayout {
  private readonly atlas: Atlas
  /** By font, and then by size. */
  private readonly faces = new Map<string, Map<number, CachedFace[]>>()
  private texts!: Texts
  private last: CachedFace | undefined
  private keptArea = LEAST_KEPT_AREA
  private readonly pieces: TextImage[] = []
  private pieceCount = 0
  private readonly box = new Box()

  constructor(
    private readonly gpu: Gpu,
    pages: (WebGLTexture | undefined)[],
  ) {
    this.atlas = new Atlas(gpu, pages)
  }

  clear(): void {
    this.atlas.clear()
    this.faces.clear()
    this.last = undefined
  }

  update(rows: Rows): void {
    if (!rows.texts) return
    this.texts = textsOf(rows)
    const isFull = this.atlas.area > this.keptArea
    if (isFull) this.clear()
    for (let text = 0; text < this.texts.count; text++) this.layOut(rows, text)
    if (isFull) this.keptArea = Math.max(2 * this.atlas.area, LEAST_KEPT_AREA)
  }

  /** The pages that a text's row uses. */
  *pagesOf(rows: Rows, row: number): Generator<number> {
    const [first, count] = rows.detail(rows.forms[4 * row + 1] + 2)
    for (let piece = 0; piece < count; piece++) yield rows.details[4 * (first + 2 * piece) + 7]
  }

  private layOut(rows: Rows, text: number): void {
    const { forms, details } = rows
    const { texts } = this
    const row = texts.row[text]
    const value = texts.value[text]
    const at = 4 * forms[4 * row + 1]
    const style = 4 * forms[4 * row + 3]
    const density = Math.max(Math.abs(details[style + 1]), Math.abs(details[style + 2]))
    const width = details[at + 1]
    const isNumber = width === 0 && isBareNumber(value)
    const step = isNumber ? SIZE_STEP : 1 / 1024
    const size = Math.round((details[at] * density) / step) * step
    const outline = Math.round((details[4 * rows.restOf(style / 4)] * density) / step) * step
    const face = this.faceOf(texts.font[text], size, outline, details[at + 3])

    this.pieceCount = 0
    const isWhole = !isNumber && !(width === 0 && HAS_PIECES.test(value))
    if (isNumber) this.addGlyphs(face, value)
    else if (!isWhole) for (const piece of value.match(PIECES) ?? []) this.add(this.wordOf(face, piece))
    else if (size > 0) {
      const color = rows.colors[Math.floor(forms[4 * row] / KINDS)]
      const key = `${details[at + 2]} ${width / details[at]} ${color}\n${value}`
      const whole = face.wholes.get(key) ?? this.rasterize(face, texts.blockOf(at / 4, text), color)
      face.wholes.set(key, whole)
      this.add(whole)
    }
    this.place(rows, at, isWhole)
    rows.details[at + 10] = density
  }

  private addGlyphs(face: CachedFace, value: string): void {
    for (let index = 0; index < value.length; index++) {
      const code = value.charCodeAt(index)
      face.glyphs[code] ??= this.wordOf(face, value[index])
      this.add(face.glyphs[code])
    }
  }

  private add(piece: TextImage): void {
    this.pieces[this.pieceCount++] = piece
  }

  /** Sets the pieces side by side, each on a whole texel. */
  private place(rows: Rows, at: number, isWhole: boolean): void {
    const { pieces, pieceCount } = this
    const first = rows.addDetails(2 * pieceCount)
    const { details } = rows
    const box = this.box.empty()
    let pen = 0
    for (let index = 0; index < pieceCount && !isWhole; index++) pen -= (pieces[index].advance * details[at + 2]) / 2
    for (let index = 0, to = 4 * first; index < pieceCount; index++, to += 8) {
      const { x, y, width, height, left, top, density, page, advance } = pieces[index]
      details[to] = x
      details[to + 1] = y
      details[to + 2] = width
      details[to + 3] = height
      details[to + 4] = Math.round(pen) + left / density
      details[to + 5] = top / density
      details[to + 6] = density
      details[to + 7] = page
      box.left = Math.min(box.left, details[to + 4])
      box.top = Math.min(box.top, details[to + 5])
      box.right = Math.max(box.right, details[to + 4] + width / density)
      box.bottom = Math.max(box.bottom, details[to + 5] + height / density)
      pen += advance
    }
    details[at + 4] = (box.left + box.right) / 2
    details[at + 5] = (box.top + box.bottom) / 2
    details[at + 6] = (box.right - box.left) / 2
    details[at + 7] = (box.bottom - box.top) / 2
    details[at + 8] = first
    details[at + 9] = pieceCount
    details[at + 11] = isWhole ? 0 : 1
  }

  private faceOf(font: string, size: number, outline: number, vertical: number): CachedFace {
    const { last, faces } = this
    if (last?.font === font && last.size === size && last.outline === outline && last.vertical === vertical) return last
    const sizes = faces.get(font) ?? new Map<number, CachedFace[]>()
    const alike = sizes.get(size) ?? []
    this.last = alike.find((face) => face.outline === outline && face.vertical === vertical)
    if (this.last) return this.last
    this.last = { font, size, outline, vertical, glyphs: [], words: new Map(), wholes: new Map() }
    faces.set(font, sizes.set(size, [...alike, this.last]))
    return this.last
  }

  private wordOf(face: CachedFace, word: string): TextImage {
    const image =
      face.words.get(word) ?? this.rasterize(face, { lines: [word], align: 0, vertical: face.vertical }, '#fff')
    face.words.set(word, image)
    return image
  }

  private rasterize(face: Face, block: Block, color: string): TextImage {
    return rasterize(this.texts.typesetter, this.atlas, this.gpu.largestTexture, face, block, color)
  }
}

/** Digits, and the signs that go with them: those from "!" to ":" in ASCII. */
function isBareNumber(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (text.charCodeAt(index) < 0x21 || text.charCodeAt(index) > 0x3a) return false
  }
  return text.length <= MOST_NUMBER_LENGTH
}
