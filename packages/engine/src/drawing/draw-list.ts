import type { Point } from '../geometry/box.ts'
import { ANYTHING, checkedOptions, type OptionRules } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { shown } from '../world/wording.ts'
import type { Picture } from './picture.ts'
import { type Rows, SPRITE } from './rows.ts'
import { frameSourceOf } from './sheet-sources.ts'
import { sortRuns } from './sort-runs.ts'
import { type Align, Appearance, DEFAULT_FONT, NO_TINT, PLAIN, type Style, type VerticalAlign } from './style.ts'
import { textsOf } from './texts.ts'
import type { View } from './view.ts'
import { LINE_SPACING, textReach } from './wrapping.ts'

/** `width` wraps the text, and `font` is a CSS font family. */
type TextStyle = Partial<Style & { font: string; align: Align; verticalAlign: VerticalAlign; width: number }>
type SpriteStyle = Partial<Style & { tag: string; seconds: number; frame: number; tint: string }>

/** `isValid` checks the values. */
const STYLE_FIELDS: OptionRules<Style> = {
  order: ANYTHING,
  opacity: ANYTHING,
  rotation: ANYTHING,
  scaleX: ANYTHING,
  scaleY: ANYTHING,
  fixed: ANYTHING,
  parallaxX: ANYTHING,
  parallaxY: ANYTHING,
  additive: ANYTHING,
  outline: ANYTHING,
}
/** One style may serve a shape, its text and its sprite. */
const OTHER_FIELDS = ['font', 'align', 'verticalAlign', 'width', 'tag', 'seconds', 'frame', 'tint']

const look = new Appearance()

/** What draw systems add to: one frame's picture, in the game's coordinates. */
export class DrawList {
  private readonly rows: Rows

  constructor(private readonly picture: Picture) {
    this.rows = picture.rows
    this.rows.order.sort = sortRuns
  }

  /** The game's time in this frame, in seconds. It runs smoothly between steps, and stops while the game is paused. */
  get seconds(): number {
    return this.picture.seconds
  }

  /** What the camera shows in this frame. */
  get view(): View {
    return this.picture.view
  }

  /** Where to draw an entity in this frame: between its last two steps, along the path that it took. */
  positionOf(entity: Entity): Readonly<Point> {
    return this.picture.positionOf(entity)
  }

  circle(x: number, y: number, radius: number, color: string, style?: Partial<Style>): void {
    if (!isValid(x, y, radius, 0, style)) refuse({ kind: 'circle', x, y, color, radius, ...style })
    if (this.add(radius, color, style)) this.rows.circle(radius)
  }

  rect(x: number, y: number, width: number, height: number, color: string, style?: Partial<Style>): void {
    if (!isValid(x, y, Math.min(width, height), width + height, style))
      refuse({ kind: 'rect', x, y, color, width, height, ...style })
    if (this.add((width + height) / 2, color, style)) this.rows.rect(width, height)
  }

  /** A line with round ends. */
  line(x1: number, y1: number, x2: number, y2: number, width: number, color: string, style?: Partial<Style>): void {
    const halfX = (x2 - x1) / 2
    const halfY = (y2 - y1) / 2
    if (!isValid((x1 + x2) / 2, (y1 + y2) / 2, width, 0, style))
      refuse({ kind: 'line', x1, y1, x2, y2, color, width, ...style })
    if (this.add(Math.abs(halfX) + Math.abs(halfY) + width, color, style))
      this.rows.line(-halfX, -halfY, halfX, halfY, width / 2)
  }

  /** The points are measured from `x` and `y`. */
  polygon(x: number, y: number, points: readonly Readonly<Point>[], color: string, style?: Partial<Style>): void {
    const reach = points.reduce((most, { x, y }) => Math.max(most, Math.abs(x) + Math.abs(y)), 0)
    if (!isValid(x, y, reach, 0, style)) refuse({ kind: 'polygon', x, y, color, points, ...style })
    if (this.add(reach, color, style)) this.rows.polygon(points)
  }

  /** `size` is the font's, in pixels. */
  text(text: string, x: number, y: number, size: number, color: string, style?: TextStyle): void {
    const { font = DEFAULT_FONT, align = 'center', verticalAlign = 'middle', width = 0 } = style ?? {}
    if (!isValid(x, y, Math.min(size, width), size + width, style))
      refuse({ kind: 'text', x, y, color, text, size, ...style })
    if (this.add(textReach(`${text}`, size), color, style))
      textsOf(this.rows).add(`${text}`, size, font, align, verticalAlign, width)
  }

  /** The room that `text` would take, before any scale. */
  measureText(text: string, size: number, style: TextStyle = {}): { width: number; height: number } {
    const { font = DEFAULT_FONT, width = 0 } = style
    if (!isValid(0, 0, Math.min(size, width), size + width, style)) refuse({ kind: 'text', text, size, ...style })
    const { typesetter } = textsOf(this.rows)
    const widths = typesetter.lines(`${text}`, size, font, width).map((line) => typesetter.widthOf(line, size, font))
    return { width: Math.max(...widths), height: widths.length * size * LINE_SPACING }
  }

  /** Shows a sheet's `frame` or, given a `tag`, that animation as it is after so many `seconds`. */
  sprite(sheet: string, x: number, y: number, style?: SpriteStyle): void {
    const { tag = '', seconds = this.seconds, frame = 0, tint = NO_TINT } = style ?? {}
    if (!isValid(x, y, 0, seconds, style)) refuse({ kind: 'sprite', x, y, sheet, ...style })
    const source = frameSourceOf(this.rows.media, sheet)
    if (this.add(source.reach, tint, style)) this.rows.setForm(SPRITE, source.pick(tag, seconds, frame), 0)
  }

  private add(reach: number, color: string, style: Partial<Style> | undefined): boolean {
    const isSeen = this.rows.add(look, reach, !style)
    if (isSeen) this.rows.color = this.rows.colorId(color)
    return isSeen
  }
}

/** Fills in `look`. A canvas would skip a bad drawing without a word. One NaN or infinity shows in the numbers' sum. */
function isValid(x: number, y: number, size: number, others: number, style: Partial<Style> | undefined): boolean {
  if (style !== undefined) checkedOptions('A style', style, STYLE_FIELDS, OTHER_FIELDS)
  const { order, opacity, rotation, scaleX, scaleY, parallaxX, parallaxY, outline } = look.set(style ?? PLAIN)
  const sum = x + y + size + others + order + opacity + rotation + scaleX + scaleY + parallaxX + parallaxY + outline
  look.x = x
  look.y = y
  return Number.isFinite(sum) && size >= 0 && outline >= 0
}

function refuse(drawing: object): never {
  const fields = Object.entries(drawing).map(([name, value]) => `${name} ${shown(value)}`)
  throw new Error(`Cannot draw ${fields.join(', ')}.`)
}
