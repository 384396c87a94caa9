import type { Point } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'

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
  /** Above zero, draws a line this wide along the edge in place of the inside. */
  readonly outline: number
}

export const PLAIN: Style = { order: 0, opacity: 1, rotation: 0, scaleX: 1, scaleY: 1, fixed: false, outline: 0 }

export type Align = 'left' | 'center' | 'right'

interface Placed {
  readonly x: number
  readonly y: number
  readonly color: string
  readonly style: Style
}

export interface TextDrawing extends Placed {
  readonly kind: 'text'
  readonly text: string
  readonly size: number
  readonly font: string
  readonly align: Align
}

export interface SpriteDrawing extends Placed {
  readonly kind: 'sprite'
  readonly sheet: string
  readonly tag: string
  readonly seconds: number
  readonly frame: number
}

/** One thing to draw, centred on `x` and `y`. */
export type Drawing =
  | (Placed & { readonly kind: 'circle'; readonly radius: number })
  | (Placed & { readonly kind: 'rect'; readonly width: number; readonly height: number })
  | (Placed & { readonly kind: 'line'; readonly halfX: number; readonly halfY: number; readonly radius: number })
  | (Placed & { readonly kind: 'polygon'; readonly points: readonly Readonly<Point>[] })
  | TextDrawing
  | SpriteDrawing

/** A stretch of entities that are plain filled circles, for a painter that reads their columns for itself. */
export interface Dots {
  readonly kind: 'dots'
  readonly style: Style
  readonly entities: readonly Entity[]
  readonly from: number
  readonly to: number
}
