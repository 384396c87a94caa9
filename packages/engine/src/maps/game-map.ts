import { type Align, NO_TINT, type VerticalAlign } from '../drawing/style.ts'
import type { Point } from '../geometry/box.ts'
import type { Tile, TilePicture } from '../tiles/tile.ts'

/**
 * What an editor lets its user attach to things. Colours are CSS, and paths are as `read` takes them. A reference is
 * `{ $ref: id }`, and a place in the level is `{ $point: { x, y } }`.
 */
export type Properties = Record<string, unknown>

/** A Tiled map or an LDtk project, as plain data. */
export interface GameMap {
  /** A Tiled map has one. */
  levels: MapLevel[]
  /** By the numbers that layers hold. Tiled's are its global ids, flips included. */
  tiles: Record<number, Tile>
  /** By the names that tiles and layers use. */
  sheets: Record<string, MapSheet>
}

/** Some frames: a grid on an image, a whole image with its top left as its centre, or an animation of other frames. */
export type MapSheet =
  | { image: string; transparent?: string; grid?: FrameGrid }
  | { frames: { sheet: string; frame: number; duration: number }[] }

export interface FrameGrid extends Point {
  width: number
  height: number
  spacing: number
  columns: number
  count: number
}

/** The tag of a sheet that is an animation. */
export const ANIMATION_TAG = 'play'

export interface MapLevel {
  name: string
  /** Where it is in an LDtk world, and the levels that it touches there. */
  x: number
  y: number
  neighbours: string[]
  bounds: Record<'left' | 'top' | 'right' | 'bottom', number>
  background?: string
  /** Parallax moves nothing while this is in the middle of the view. */
  parallaxOrigin: Point
  properties: Properties
  /** From back to front. Each has taken on what its groups pass down. */
  layers: MapLayer[]
}

export interface LayerBase extends Point {
  name: string
  class: string
  /** The names of those that it is in, outermost first. */
  groups: string[]
  visible: boolean
  opacity: number
  tint: string
  additive: boolean
  parallaxX: number
  parallaxY: number
  scaleX: number
  scaleY: number
  properties: Properties
}

export interface TilesLayer extends LayerBase {
  kind: 'tiles'
  columns: number
  rows: number
  tileWidth: number
  tileHeight: number
  drawOrder: string
  /** Rectangles of cells, each row by row. 0 is empty. */
  chunks: { column: number; row: number; columns: number; tiles: number[] }[]
}

interface ObjectsLayer extends LayerBase {
  kind: 'objects'
  /** From back to front. */
  objects: MapObject[]
}

export interface ImageLayer extends LayerBase {
  kind: 'image'
  sheet: string
  repeatX: boolean
  repeatY: boolean
}

export type MapLayer = TilesLayer | ObjectsLayer | ImageLayer

/** A shape whose middle is at `x` and `y`, and which is turned about that by `rotation`, in radians. */
export interface Figure extends Point {
  shape: 'rect' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline'
  width: number
  height: number
  rotation: number
  /** Those of a polygon or a polyline, from the middle and before the turn. */
  points: Point[]
}

/** A Tiled object or an LDtk entity. Its place is from its layer's. */
export interface MapObject extends Figure {
  id: string
  name: string
  class: string
  visible: boolean
  opacity: number
  properties: Properties
  picture?: Required<Pick<TilePicture, 'sheet' | 'frame' | 'tag' | 'scaleX' | 'scaleY'>>
  /** The collision shapes of its tile, from the middle and before the turn. */
  shapes?: Tile['shapes']
  text?: MapText
}

export interface MapText {
  value: string
  color: string
  size: number
  font: string
  align: Align
  verticalAlign: VerticalAlign
  wraps: boolean
}

export const PLAIN_LAYER: Readonly<LayerBase> = {
  name: '',
  class: '',
  groups: [],
  visible: true,
  x: 0,
  y: 0,
  opacity: 1,
  tint: NO_TINT,
  additive: false,
  parallaxX: 1,
  parallaxY: 1,
  scaleX: 1,
  scaleY: 1,
  properties: {},
}

/** In the order of their names, which editors do not keep to and hashes depend on. */
export function sortedProperties(entries: readonly (readonly [string, unknown])[]): Properties {
  return Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : Number(a > b))))
}
