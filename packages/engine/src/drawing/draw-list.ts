import type { Point } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import { shown } from '../world/wording.ts'

/** One thing to draw. `x` and `y` are its centre; a `lineWidth` above zero draws its edge in place of its inside. */
export type Drawing = { readonly color: string } & (
  | { readonly kind: 'circle'; x: number; y: number; radius: number; lineWidth: number }
  | { readonly kind: 'rect'; x: number; y: number; width: number; height: number; lineWidth: number }
  | { readonly kind: 'segment'; x1: number; y1: number; x2: number; y2: number; radius: number; lineWidth: number }
  | { readonly kind: 'polygon'; points: readonly Readonly<Point>[] }
  | { readonly kind: 'text'; text: string; x: number; y: number; size: number }
)

/** One frame's picture, from back to front, in stage pixels. Draw systems add to it, and a painter paints it. */
export class DrawList {
  readonly drawings: Drawing[] = []

  constructor(
    /** Where to draw an entity in this frame: between its last two steps, along the path that it took. */
    readonly positionOf: (entity: Entity) => Readonly<Point>,
  ) {}

  circle(x: number, y: number, radius: number, color: string, lineWidth = 0): void {
    check('circle', [x, y], [radius, lineWidth])
    this.drawings.push({ kind: 'circle', x, y, radius, color, lineWidth })
  }

  rect(x: number, y: number, width: number, height: number, color: string, lineWidth = 0): void {
    check('rect', [x, y], [width, height, lineWidth])
    this.drawings.push({ kind: 'rect', x, y, width, height, color, lineWidth })
  }

  /** A line with round ends, `radius` thick on each side. */
  segment(x1: number, y1: number, x2: number, y2: number, radius: number, color: string, lineWidth = 0): void {
    check('segment', [x1, y1, x2, y2], [radius, lineWidth])
    this.drawings.push({ kind: 'segment', x1, y1, x2, y2, radius, color, lineWidth })
  }

  polygon(points: readonly Readonly<Point>[], color: string): void {
    for (const { x, y } of points) check('polygon', [x, y], [])
    this.drawings.push({ kind: 'polygon', points, color })
  }

  text(text: string, x: number, y: number, size: number, color: string): void {
    check('text', [x, y], [size])
    this.drawings.push({ kind: 'text', text, x, y, size, color })
  }
}

/** A canvas would skip a bad drawing without a word. */
function check(kind: Drawing['kind'], place: number[], sizes: number[]): void {
  if (place.every(Number.isFinite) && sizes.every((size) => Number.isFinite(size) && size >= 0)) return
  throw new Error(`Cannot draw a ${kind} at ${shown(place)} with sizes ${shown(sizes)}.`)
}
