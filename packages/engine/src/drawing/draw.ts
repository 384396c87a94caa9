import type { Point } from '../geometry/box.ts'
import type { Frame } from '../sheets/frames.ts'
import type { World } from '../world/world.ts'
import { compose } from './draw-system.ts'
import type { FrameSource, Media, TextContext } from './media.ts'
import { Picture } from './picture.ts'
import { ADDITIVE, CIRCLE, FIXED, KINDS, LINE, NOTHING, POLYGON, RECT, Rows, TEXT } from './rows.ts'
import { ALIGNS, type Align, type Style, VERTICAL_ALIGNS, type VerticalAlign } from './style.ts'
import { textsOf } from './texts.ts'

interface SpriteFields {
  readonly sheet: string
  readonly tag: string
  readonly seconds: number
  readonly frame: number
}

type Form = Readonly<
  | { kind: 'circle'; radius: number }
  | { kind: 'rect'; width: number; height: number }
  | { kind: 'line'; halfX: number; halfY: number; radius: number }
  | { kind: 'polygon'; points: readonly Readonly<Point>[] }
  | {
      kind: 'text'
      text: string
      size: number
      font: string
      align: Align
      verticalAlign: VerticalAlign
      width: number
    }
  | ({ kind: 'sprite' } & SpriteFields)
>

/** One thing to draw, centred on `x` and `y`. A sprite's `color` is its tint. */
export type Drawing = Readonly<{ x: number; y: number; color: string; style: Style }> & Form

/** With no font to measure, each character is taken to be this share of its size wide. */
const CHARACTER_WIDTH = 0.5

/** Stands in for images and fonts. Its frames say what was asked for. */
class Headless implements Media {
  readonly frames: (Frame & { asked: SpriteFields })[] = []

  checkColor(): void {}

  standIn(sheet: string): FrameSource {
    const blank = { x: 0, y: 0, width: 0, height: 0, left: 0, top: 0 }
    return {
      reach: 0,
      pick: (tag, seconds, frame) => this.frames.push({ ...blank, asked: { sheet, tag, seconds, frame } }) - 1,
    }
  }

  textContext(): TextContext {
    return {
      font: '',
      measureText(line) {
        return { width: [...line].length * Number.parseFloat(this.font) * CHARACTER_WIDTH }
      },
      fillText() {},
      strokeText() {},
    }
  }
}

/** Runs a world's draw systems. `progress` says how far through the last step to show it, from 0 to 1. */
export function draw(world: World, progress = 1): readonly Drawing[] {
  return drawingsIn(compose(headlessPicture(world, progress)))
}

export function headlessPicture(world: World, progress: number): Picture {
  return new Picture(world, new Rows(Float64Array, new Headless()), progress)
}

/** From back to front. */
export function drawingsIn({ rows }: Picture): Drawing[] {
  const { places, forms, colors, order } = rows
  const { start, sorted, order: orders } = order.runs
  const drawings: Drawing[] = []
  for (let index = 0; index < order.count; index++) {
    const run = order.isSorted ? index : sorted[index]
    for (let row = start[run]; row < start[run + 1]; row++) {
      const [paint, styleAt] = [forms[4 * row], forms[4 * row + 3]]
      const [rotation, scaleX, scaleY, opacity] = rows.detail(styleAt)
      const [outline, flags, parallaxX, parallaxY] = rows.detail(rows.restOf(styleAt))
      const [fixed, additive] = [(flags & FIXED) > 0, (flags & ADDITIVE) > 0]
      if (paint % KINDS === NOTHING) continue
      const placed = {
        x: places[2 * row],
        y: places[2 * row + 1],
        color: colors[Math.floor(paint / KINDS)],
        style: {
          order: orders[run],
          opacity: Math.abs(opacity),
          rotation,
          scaleX,
          scaleY,
          fixed,
          parallaxX,
          parallaxY,
          additive,
          outline,
        },
      }
      drawings.push(Object.assign(formOf(rows, paint % KINDS, forms[4 * row + 1], forms[4 * row + 2]), placed))
    }
  }
  return drawings
}

function formOf(rows: Rows, kind: number, first: number, second: number): Form {
  if (kind === CIRCLE) return { kind: 'circle', radius: first }
  if (kind === RECT) return { kind: 'rect', width: first, height: second }
  if (kind === LINE) {
    const [halfX, halfY, radius] = rows.detail(first)
    return { kind: 'line', halfX, halfY, radius }
  }
  if (kind === POLYGON) {
    const points = Array.from({ length: second }, (_, index) => rows.detail(first + index)).map(([x, y]) => ({ x, y }))
    return { kind: 'polygon', points }
  }
  if (kind !== TEXT) return { kind: 'sprite', ...(rows.media as Headless).frames[first].asked }
  const texts = textsOf(rows)
  const [size, width, align, vertical] = rows.detail(first)
  return {
    kind: 'text',
    text: texts.value[second],
    size,
    font: texts.font[second],
    align: ALIGNS[align],
    verticalAlign: VERTICAL_ALIGNS[vertical],
    width,
  }
}
