import type { IdList } from '../geometry/columns.ts'
import { measureOverlap } from '../geometry/minimum-translation.ts'
import type { Cell } from '../shapes/tile-shapes.ts'
import type { Entity } from '../world/entity.ts'
import type { World } from '../world/world.ts'
import type { Probe } from './probe.ts'
import { FILTER_FIELDS, type Filter, NO_FILTER, type SpatialSearch, searchFor } from './search.ts'

/** A shape that a probe overlaps. Moving the probe `depth` along the normal is the shortest way out of it. */
export interface Overlap {
  readonly entity: Entity
  /** Which tile, if that is a layer of them. */
  readonly tile?: Cell
  readonly depth: number
  readonly normalX: number
  readonly normalY: number
}

/** An insertion sort is far quicker than the built-in one for lists up to this long. */
const SHORT_LIST = 32

/**
 * The shapes and tiles that overlap a probe, in order of id and then row by row. For a point, that is those that it is
 * in or on.
 */
export function overlapsOf(world: World, probe: Probe, filter: Filter = NO_FILTER): Overlap[] {
  const search = searchFor(world, probe, filter, FILTER_FIELDS)
  const { count, ids: near } = sorted(search.within(search.bounds))
  const found: Overlap[] = []
  for (let index = 0; index < count; index++) {
    const entity = near[index]
    const pair = search.pairWith(entity)
    if (measureOverlap(pair)) found.push({ entity, depth: -pair.gap, normalX: pair.normalX, normalY: pair.normalY })
  }
  const shapeCount = found.length
  if (search.tiles.grids.length > 0) addTiles(search, found)
  return shapeCount > 0 && found.length > shapeCount ? found.sort((a, b) => a.entity - b.entity) : found
}

/** Of a tile's pieces, the one that is overlapped deepest counts. */
function addTiles(search: SpatialSearch, found: Overlap[]): void {
  const { tiles } = search
  tiles.searchAll(search.bounds)
  for (let at = 0, last = -1; at < tiles.count; at++) {
    const pair = search.pairWith(~at)
    if (!measureOverlap(pair)) continue
    const isSameTile = last >= 0 && search.compare(~last, ~at) === 0
    if (isSameTile && found[found.length - 1].depth >= -pair.gap) continue
    if (isSameTile) found.pop()
    const tile = { column: tiles.column[at], row: tiles.row[at] }
    found.push({ entity: tiles.layer[at], tile, depth: -pair.gap, normalX: pair.normalX, normalY: pair.normalY })
    last = at
  }
}

function sorted(list: IdList): IdList {
  const { count, ids: entities } = list
  if (count > SHORT_LIST) list.all.sort()
  for (let next = 1; next < count; next++) {
    const e = entities[next]
    let at = next
    for (; at > 0 && entities[at - 1] > e; at--) entities[at] = entities[at - 1]
    entities[at] = e
  }
  return list
}
