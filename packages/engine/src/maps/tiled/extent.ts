import { Box } from '../../geometry/box.ts'
import type { MapLevel, TilesLayer } from '../game-map.ts'
import { checkSides, type Limits } from '../limits.ts'
import type { RawLayer, RawMap } from './schema.ts'

type RawChunk = NonNullable<RawLayer['chunks']>[number]

/** A layer of a map with a fixed size is one chunk. */
export function chunksOf({ type, chunks, data, width, height }: RawLayer, map: RawMap): RawChunk[] {
  if (type !== 'tilelayer') return []
  if (chunks) return [...chunks].sort((a, b) => a.y - b.y || a.x - b.x)
  const isBlank = typeof data === 'string' ? data.trim() === '' : !data?.length
  return map.infinite && isBlank
    ? []
    : [{ x: 0, y: 0, width: width ?? map.width, height: height ?? map.height, data: data ?? [] }]
}

/** The cells that all of a map's layers span, checked against the limits. Layers share it, so their cells line up. */
export function extentOf(map: RawMap, layers: readonly RawLayer[], limits: Limits): Box {
  const extent = new Box().empty()
  for (const { x, y, width, height } of layers.flatMap((layer) => chunksOf(layer, map))) {
    extent.include({ left: x, top: y, right: x + width, bottom: y + height })
    checkSides(extent.right - extent.left, extent.bottom - extent.top)
    limits.addCells(width * height)
  }
  return extent.isEmpty ? new Box() : extent
}

/** In pixels. Those of an infinite map are those of its tiles. */
export function levelBounds(map: RawMap, extent: Box, layers: readonly TilesLayer[]): MapLevel['bounds'] {
  const cells = new Box().empty()
  for (const { column, row, columns, tiles } of map.infinite ? layers.flatMap(({ chunks }) => chunks) : []) {
    tiles.forEach((gid, at) => {
      const [left, top] = [extent.left + column + (at % columns), extent.top + row + Math.floor(at / columns)]
      if (gid !== 0) cells.include({ left, top, right: left + 1, bottom: top + 1 })
    })
  }
  const { left, top, right, bottom } = cells.isEmpty ? { left: 0, top: 0, right: map.width, bottom: map.height } : cells
  const { tilewidth, tileheight } = map
  return { left: left * tilewidth, top: top * tileheight, right: right * tilewidth, bottom: bottom * tileheight }
}
