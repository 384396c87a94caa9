import { Position } from '../components/motion.ts'
import { Breakable } from '../components/roles.ts'
import type { DrawTraits } from '../drawing/drawable.ts'
import { Circle } from '../shapes/circle.ts'
import { Rect } from '../shapes/rect.ts'
import { Segment } from '../shapes/segment.ts'
import type { TileTraits } from '../shapes/tile-shapes.ts'
import { type Component, component } from '../world/component.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import { FIELDS } from './fields.ts'
import { LayerGrids } from './layer-grids.ts'
import { TileDrawable } from './tile-drawable.ts'

const RULES = {
  needs: [Position],
  excludes: [Circle, Rect, Segment, Breakable],
  nonNegative: ['columns', 'rows', 'tileWidth', 'tileHeight'],
}

export const gridsIn = perWorld((world): LayerGrids => {
  const { storage, queries } = kernelOf(world)
  return new LayerGrids(storage.table(TileLayer), queries.of([Position, TileLayer]))
})

const CODE: DrawTraits & TileTraits = {
  parts: (world, rows) => [new TileDrawable([TileLayer], kernelOf(world).peek(TileLayer), rows)],
  gridsIn,
}

/**
 * A grid of tiles, whose top left is at `Position`. `spawnTiles` and `spawnMap` make one. Its sprites get any
 * `tint` in place of their own, and overlap by `drawOrder`. `checksum` stands for the tiles in a hash.
 */
export const TileLayer: Component<typeof FIELDS> = Object.assign(component('TileLayer', FIELDS, RULES), CODE)
