import { NO_TINT } from '../drawing/style.ts'
import type { Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { type Contents, MOST_SIDE } from './cells.ts'

/** Those of `TileLayer`. */
export const FIELDS = {
  columns: 0,
  rows: 0,
  tileWidth: 16,
  tileHeight: 16,
  tint: NO_TINT,
  drawOrder: 'right-down',
  checksum: 0,
  '#contents': [] as readonly unknown[],
}

/** The values of `drawOrder`, which are Tiled's render orders. */
export const DRAW_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up']

export type LayerStore = Store<typeof FIELDS>

const EMPTY: Contents = Object.freeze([{ palette: [], chunks: [], used: new Uint8Array(1) }] as Contents)

export function contentsOf(store: LayerStore, e: Entity): Contents {
  const contents = store['#contents'][e]
  return contents.length > 0 ? (contents as Contents) : EMPTY
}

/** The highest index along a side that a game has said is so long. */
export function lastOf(count: number): number {
  return Math.min(Math.floor(count), MOST_SIDE) - 1
}
