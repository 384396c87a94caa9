/** How to draw a thing. It is scaled, and then turned, about its `x` and `y`. */
export interface Style {
  /** Higher is in front. Among equals, what was added later is. */
  readonly order: number
  /** From 0 to 1. */
  readonly opacity: number
  /** Radians, clockwise. */
  readonly rotation: number
  readonly scaleX: number
  readonly scaleY: number
  /** Keeps it in place on the screen, whatever the camera does. */
  readonly fixed: boolean
  /** The share of the camera's motion that shows: below 1 for what is far away. */
  readonly parallaxX: number
  readonly parallaxY: number
  /** Adds its light to what is behind it, as a glow does. */
  readonly additive: boolean
  /** Above zero, draws a line this wide along the edge in place of the inside. */
  readonly outline: number
}

/** A style to fill in and use again, and the place of the thing that has it. */
export class Appearance implements Style {
  x = 0
  y = 0
  /** In place of the thing's own colour. */
  tint: string | undefined = undefined
  order = 0
  opacity = 1
  rotation = 0
  scaleX = 1
  scaleY = 1
  fixed = false
  parallaxX = 1
  parallaxY = 1
  additive = false
  outline = 0

  /** What is left out gets its default. */
  set(style: Partial<Style>): this {
    this.order = style.order ?? 0
    this.opacity = style.opacity ?? 1
    this.rotation = style.rotation ?? 0
    this.scaleX = style.scaleX ?? 1
    this.scaleY = style.scaleY ?? 1
    this.fixed = style.fixed ?? false
    this.parallaxX = style.parallaxX ?? 1
    this.parallaxY = style.parallaxY ?? 1
    this.additive = style.additive ?? false
    this.outline = style.outline ?? 0
    return this
  }
}

export const PLAIN: Readonly<Appearance> = new Appearance()

export const ALIGNS = ['left', 'center', 'right'] as const
export type Align = (typeof ALIGNS)[number]

export const VERTICAL_ALIGNS = ['top', 'middle', 'bottom'] as const
export type VerticalAlign = (typeof VERTICAL_ALIGNS)[number]

export const DEFAULT_FONT = 'system-ui, sans-serif'
export const NO_TINT = '#fff'
