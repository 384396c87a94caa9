import type { Point } from '../geometry/box.ts'
import { ANYTHING, checkedOptions } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { shown } from '../world/wording.ts'
import { type Align, type Drawing, PLAIN, type Style } from './drawing.ts'
import type { Picture } from './picture.ts'

/** `add` checks the values. */
const STYLE_FIELDS = Object.fromEntries(Object.keys(PLAIN).map((field) => [field, ANYTHING]))
/** One style may serve a shape, its text and its sprite. */
const OTHER_FIELDS = ['font', 'align', 'tag', 'seconds', 'frame']

/** What draw systems add to: one frame's picture, in stage pixels. */
export class DrawList {
  /** The engine's own styles, of which there can be one for each entity, are `trusted` and skip the check of names. */
  constructor(
    private readonly picture: Picture,
    private readonly trusted = false,
  ) {}

  /** The game's time in this frame, in seconds. It runs smoothly between steps, and stops while the game is paused. */
  get seconds(): number {
    return this.picture.seconds
  }

  /** Where to draw an entity in this frame: between its last two steps, along the path that it took. */
  positionOf(entity: Entity): Readonly<Point> {
    return this.picture.positionOf(entity)
  }

  circle(x: number, y: number, radius: number, color: string, style?: Partial<Style>): void {
    this.add({ kind: 'circle', x, y, color, style: this.filled(style), radius }, radius)
  }

  rect(x: number, y: number, width: number, height: number, color: string, style?: Partial<Style>): void {
    this.add(
      { kind: 'rect', x, y, color, style: this.filled(style), width, height },
      Math.min(width, height),
      width + height,
    )
  }

  /** A line with round ends. */
  line(x1: number, y1: number, x2: number, y2: number, width: number, color: string, style?: Partial<Style>): void {
    const [x, y, halfX, halfY] = [(x1 + x2) / 2, (y1 + y2) / 2, (x2 - x1) / 2, (y2 - y1) / 2]
    this.add({ kind: 'line', x, y, color, style: this.filled(style), halfX, halfY, radius: width / 2 }, width)
  }

  /** The points are measured from `x` and `y`. */
  polygon(x: number, y: number, points: readonly Readonly<Point>[], color: string, style?: Partial<Style>): void {
    const copies = points.map(({ x, y }) => ({ x, y }))
    const sum = copies.reduce((sum, { x, y }) => sum + x + y, 0)
    this.add({ kind: 'polygon', x, y, color, style: this.filled(style), points: copies }, 0, sum)
  }

  /** `size` is the height of a line, and `font` a CSS font family. */
  text(
    text: string,
    x: number,
    y: number,
    size: number,
    color: string,
    style: Partial<Style & { font: string; align: Align }> = {},
  ): void {
    const { font = 'system-ui, sans-serif', align = 'center' } = style
    if (!/^(left|center|right)$/.test(align)) throw new Error(`Text aligns left, center or right, not ${shown(align)}.`)
    this.add({ kind: 'text', x, y, color, style: this.filled(style), text: `${text}`, size, font, align }, size)
  }

  /** Shows a sheet's `frame` or, given a `tag`, that animation as it is after so many `seconds`. */
  sprite(
    sheet: string,
    x: number,
    y: number,
    style: Partial<Style & { tag: string; seconds: number; frame: number }> = {},
  ): void {
    const { tag = '', seconds = this.seconds, frame = 0 } = style
    this.add({ kind: 'sprite', x, y, color: '#fff', style: this.filled(style), sheet, tag, seconds, frame }, 0, seconds)
  }

  /** A canvas would skip a bad drawing without a word. One NaN or infinity among the numbers shows in their sum. */
  private add(drawing: Drawing, size: number, others = 0): void {
    const { x, y, style } = drawing
    const looks = style.order + style.opacity + style.rotation + style.scaleX + style.scaleY + style.outline
    if (!(Number.isFinite(x + y + size + others + looks) && size >= 0 && style.outline >= 0)) {
      const numbers = Object.entries({ ...drawing, ...style }).filter(([, value]) => typeof value !== 'object')
      throw new Error(`Cannot draw ${numbers.map(([name, value]) => `${name} ${shown(value)}`).join(', ')}.`)
    }
    if (style.opacity > 0) this.picture.add(drawing)
  }

  private filled(style: Partial<Style> = PLAIN): Style {
    if (style === PLAIN) return PLAIN
    if (!this.trusted) checkedOptions<Record<string, unknown>>('A style', style, STYLE_FIELDS, OTHER_FIELDS)
    const { order = 0, opacity = 1, rotation = 0, scaleX = 1, scaleY = 1, fixed = false, outline = 0 } = style
    return { order, opacity: Math.min(opacity, 1), rotation, scaleX, scaleY, fixed, outline }
  }
}
