import type { Point } from '../geometry/box.ts'
import { lengthened } from '../geometry/columns.ts'
import type { Pen } from '../shapes/shape.ts'
import { DrawOrder } from './draw-order.ts'
import type { Media, TextContext } from './media.ts'
import { type Appearance, PLAIN, type Style } from './style.ts'
import type { ViewTransform } from './view.ts'

type Floats = Float32Array | Float64Array
export type FloatsType = new (length: number) => Floats

export const NOTHING = 0
export const CIRCLE = 1
export const RECT = 2
export const LINE = 3
export const POLYGON = 4
export const TEXT = 5
export const SPRITE = 6
export const KINDS = 8

/** Of a style. */
export const FIXED = 1
export const ADDITIVE = 2
/** Of a sprite: a tile must meet its neighbours exactly, and what moves must keep its size. */
export const TILED = 1
export const MOVING = 2

/** The first style in the details is the plain one. */
export const PLAIN_STYLE = 0
/** Rows are noted as changed in blocks of 2 to this power. */
export const BLOCK_BITS = 11

/** A 32-bit float cannot hold a large angle well. */
export function reducedAngle(angle: number): number {
  return Math.abs(angle) < 1024 ? angle : angle % (2 * Math.PI)
}

/** What the rows and the Canvas 2D painter need of a list's texts. */
export interface TextColumns {
  begin(): void
  write(context: TextContext, detail: number, text: number, outline: number): void
}

/**
 * The draw list: one row for each thing that shows, in typed columns that the WebGL painter hands over as they are.
 *
 *     places   x, y
 *     forms    kind + KINDS × colour, two numbers, style
 *
 * The two numbers are a circle's radius; a rect's size; a sprite's frame and flags; and for the rest, an index in
 * `details` and a polygon's number of points or a text's index in `texts`. Each detail is four numbers:
 *
 *     style    rotation, scaleX, scaleY, opacity; outline, flags, parallaxX, parallaxY
 *     line     halfX, halfY, radius
 *     polygon  x, y, for each point
 *     text     size, width, align, vertical align; and two details for the painter's use
 *
 * Few styles need their second detail. One that has it says so by negating its opacity, and the rest share the plain one's.
 *
 * Places and scales are in the canvas's pixels. The columns last from frame to frame, so a form that has not changed
 * need not be written, or sent to the GPU, again.
 */
export class Rows implements Pen {
  count = 0
  places: Floats
  forms: Floats
  details: Floats
  detailCount = 0
  /** What each row's form was written for, if that can tell whether it still holds. Otherwise 0. */
  owners = new Int32Array(0)
  /** 1 for each block with a form that has been written since a painter last took it. */
  changedBlocks = new Uint8Array(0)
  readonly order = new DrawOrder()
  readonly colors: string[] = []
  texts: TextColumns | undefined
  /** What the next form is written to, and with. */
  row = 0
  color = 0
  style = PLAIN_STYLE
  transform!: ViewTransform
  private readonly colorIds = new Map<string, number>()
  private isFinished = true

  constructor(
    private readonly Floats: FloatsType,
    readonly media: Media,
  ) {
    this.places = this.forms = this.details = new Floats(0)
  }

  begin(transform: ViewTransform): void {
    // A frame that threw may have left any form out of date.
    this.owners.fill(0, this.isFinished ? this.count : 0)
    this.isFinished = false
    this.transform = transform
    this.count = this.detailCount = 0
    this.texts?.begin()
    this.order.begin()
    this.addStyle(PLAIN)
  }

  finish(): void {
    this.order.finish(this.count)
    this.isFinished = true
  }

  /** Makes room for so many more rows. */
  reserve(more: number): void {
    if (this.count + more <= this.owners.length) return
    this.owners = lengthened(this.owners, this.count + more + 64)
    const { length } = this.owners
    this.order.reserve(length)
    this.places = this.resized(this.places, 2 * length)
    this.forms = this.resized(this.forms, 4 * length)
    this.changedBlocks = new Uint8Array((length >> BLOCK_BITS) + 1).fill(1)
  }

  /**
   * Starts a row for a thing that goes no further than `reach` from its place, unless the camera cannot see it. Its
   * colour and form are still to be given.
   */
  add(look: Readonly<Appearance>, reach: number, isPlain: boolean): boolean {
    const { x, y } = look
    const transform = this.transform.use(look)
    const outside = Math.max(transform.left - x, x - transform.right, transform.top - y, y - transform.bottom)
    // A line shrinks towards its own middle, and not towards its place.
    const scale = Math.max(Math.abs(look.scaleX), Math.abs(look.scaleY), 1)
    if (look.opacity <= 0 || (transform.placement && outside > (reach + look.outline) * scale)) return false
    this.reserve(1)
    this.row = this.count++
    this.places[2 * this.row] = transform.x + x * transform.scale
    this.places[2 * this.row + 1] = transform.y + y * transform.scale
    this.style = isPlain ? PLAIN_STYLE : this.addStyle(look)
    this.order.note(this.row, look.order)
    return true
  }

  addStyle(style: Style): number {
    const { outline, fixed, additive, parallaxX, parallaxY } = style
    const { scale } = this.transform.use(style)
    const opacity = Math.min(style.opacity, 1)
    const isUsual = outline === 0 && !fixed && !additive && parallaxX === 1 && parallaxY === 1
    const index = this.addDetail(
      reducedAngle(style.rotation),
      style.scaleX * scale,
      style.scaleY * scale,
      isUsual ? opacity : -opacity,
    )
    if (!isUsual || index === PLAIN_STYLE)
      this.addDetail(outline, (fixed ? FIXED : 0) + (additive ? ADDITIVE : 0), parallaxX, parallaxY)
    return index
  }

  /** The index of a style's second detail. */
  restOf(style: number): number {
    return this.details[4 * style + 3] < 0 ? style + 1 : PLAIN_STYLE + 1
  }

  /** Returns the index of the first. */
  addDetails(count: number): number {
    this.detailCount += count
    if (4 * this.detailCount > this.details.length) this.details = this.resized(this.details, 8 * this.detailCount)
    return this.detailCount - count
  }

  colorId(color: string): number {
    let id = this.colorIds.get(color)
    if (id === undefined) {
      this.media.checkColor(color)
      id = this.colors.push(color) - 1
      this.colorIds.set(color, id)
    }
    return id
  }

  setForm(kind: number, first: number, second: number): void {
    const { forms, row } = this
    forms[4 * row] = kind + KINDS * this.color
    forms[4 * row + 1] = first
    forms[4 * row + 2] = second
    forms[4 * row + 3] = this.style
    this.owners[row] = 0
    this.changedBlocks[row >> BLOCK_BITS] = 1
  }

  restyle(row: number, style: number): void {
    this.forms[4 * row + 3] = style
    this.changedBlocks[row >> BLOCK_BITS] = 1
  }

  circle(radius: number): void {
    this.setForm(CIRCLE, radius, 0)
  }

  rect(width: number, height: number): void {
    this.setForm(RECT, width, height)
  }

  /** Moves the row's place to the line's middle, which is what it turns about. */
  line(x1: number, y1: number, x2: number, y2: number, radius: number): void {
    const { scale } = this.transform
    this.places[2 * this.row] += ((x1 + x2) / 2) * scale
    this.places[2 * this.row + 1] += ((y1 + y2) / 2) * scale
    this.setForm(LINE, this.addDetail((x2 - x1) / 2, (y2 - y1) / 2, radius), 0)
  }

  polygon(points: readonly Readonly<Point>[]): void {
    this.setForm(POLYGON, this.addPoints(points), points.length)
  }

  /** Returns the index of the first. */
  addPoints(points: readonly Readonly<Point>[]): number {
    for (const { x, y } of points) this.addDetail(x, y, 0)
    return this.detailCount - points.length
  }

  detail(index: number): [number, number, number, number] {
    const { details } = this
    return [details[4 * index], details[4 * index + 1], details[4 * index + 2], details[4 * index + 3]]
  }

  addDetail(first: number, second: number, third: number, fourth = 0): number {
    const index = this.addDetails(1)
    this.details[4 * index] = first
    this.details[4 * index + 1] = second
    this.details[4 * index + 2] = third
    this.details[4 * index + 3] = fourth
    return index
  }

  private resized(column: Floats, length: number): Floats {
    const longer = new this.Floats(length)
    longer.set(column)
    return longer
  }
}
