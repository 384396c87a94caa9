import { Box, clamp } from '../geometry/box.ts'
import { nearestPieces } from '../geometry/compound.ts'
import { contactPoint } from '../geometry/contact-point.ts'
import { SupportPoint } from '../geometry/pair.ts'
import { LEAST_HALF_SIZE, SEARCH_MARGIN } from '../geometry/tolerances.ts'
import type { Cell, TileGrid } from '../shapes/tile-shapes.ts'
import { between } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import type { World } from '../world/world.ts'
import { PROBE, type Probe } from './probe.ts'
import { FILTER_FIELDS, type Filter, type Found, NO_FILTER, type SpatialSearch, searchFor } from './search.ts'

/** The shape that is nearest to a probe: the gap between the two, the shape's nearest point, and its normal there. */
export interface Nearest {
  readonly entity: Entity
  /** Which tile, if that is a layer of them. */
  readonly tile?: Cell
  /** 0 if they touch or overlap. */
  readonly distance: number
  readonly x: number
  readonly y: number
  readonly normalX: number
  readonly normalY: number
}

interface NearestFilter extends Filter {
  /** Only the shapes that are at most this far away. */
  readonly within?: number
}

/** Each search reaches this many times as far as the last. After so many with no shape found, one takes in all. */
const GROWTH = 3
const MOST_SEARCHES = 8
/** Tiles are dense, so a search that goes too far costs more. */
const LAYER_GROWTH = 2

const NEAREST_FIELDS = { ...FILTER_FIELDS, within: between(0, Number.POSITIVE_INFINITY) }
const closest = { found: PROBE as Found, distance: Number.POSITIVE_INFINITY }
const start = new Box()
const box = new Box()
const point = new SupportPoint()

/** The shape that is nearest to a probe, if there is any. Of several that are as near, the one with the lowest id. */
export function nearest(world: World, probe: Probe, filter: NearestFilter = NO_FILTER): Nearest | undefined {
  const search = searchFor(world, probe, filter, NEAREST_FIELDS)
  const { within = Number.MAX_VALUE } = filter
  closest.found = PROBE
  closest.distance = Math.min(within, Number.MAX_VALUE / 4)
  for (const grid of search.tiles.grids) searchLayer(search, grid)
  searchShapes(search)
  const { found: best, distance: least } = closest
  if (best === PROBE) return undefined

  const pair = nearestPieces(search.pairWith(best))
  const { normalX, normalY } = pair
  pair.x -= normalX * pair.gap
  pair.y -= normalY * pair.gap
  const { x, y } = contactPoint(pair, PROBE, search.shapes, point)
  return search.withTile({ entity: best, distance: least, x, y, normalX, normalY })
}

function searchShapes(search: SpatialSearch): void {
  for (let reach = Math.min(search.index.pieceSize / 2, closest.distance), searches = 1; ; searches++) {
    const { count, ids: near } = search.within(widened(search.bounds, reach))
    for (let index = 0; index < count; index++) consider(search, near[index])
    const { found, distance } = closest
    if (distance <= reach) return
    reach = found !== PROBE || searches === MOST_SEARCHES ? distance : Math.min(GROWTH * reach, distance)
  }
}

/** It searches outwards from the part of the layer that is nearest to the probe, which may be far outside it. */
function searchLayer(search: SpatialSearch, grid: TileGrid): void {
  const { tiles, bounds: probe } = search
  const bounds = tiles.boundsOf(grid)
  start.left = clamp(probe.left, bounds.left, bounds.right)
  start.right = clamp(probe.right, bounds.left, bounds.right)
  start.top = clamp(probe.top, bounds.top, bounds.bottom)
  start.bottom = clamp(probe.bottom, bounds.top, bounds.bottom)
  const outX = Math.max(start.left - probe.right, probe.left - start.right, 0)
  const outY = Math.max(start.top - probe.bottom, probe.top - start.bottom, 0)
  const whole = Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top)
  const outSquared = outX * outX + outY * outY
  const roleSet = outSquared <= closest.distance * closest.distance ? tiles.rolesIn(grid) : 0
  let reach = Math.min(grid.tileWidth, grid.tileHeight)
  for (let searched = -1; roleSet !== 0; reach *= LAYER_GROWTH) {
    // Whatever is further than this from the start is further from the probe than the closest so far.
    const enough = Math.min(
      Math.sqrt(closest.distance * closest.distance - outSquared) + SEARCH_MARGIN,
      whole + SEARCH_MARGIN,
    )
    if (!(searched < enough)) return
    searched = Math.min(reach, enough)
    let at = tiles.count
    tiles.search(grid, roleSet, widened(start, searched))
    for (; at < tiles.count; at++) consider(search, ~at)
  }
}

function consider(search: SpatialSearch, found: Found): void {
  const distance = distanceTo(search, found)
  if (distance > closest.distance) return
  if (distance === closest.distance && closest.found !== PROBE && search.compare(found, closest.found) >= 0) return
  closest.found = found
  closest.distance = distance
}

function distanceTo(search: SpatialSearch, found: Found): number {
  const pair = nearestPieces(search.pairWith(found))
  // A point has a least size, which is no part of the answer.
  const gap = pair.gap + (search.shapes.radius[PROBE] === LEAST_HALF_SIZE ? LEAST_HALF_SIZE : 0)
  return gap < LEAST_HALF_SIZE ? 0 : gap
}

function widened({ left, top, right, bottom }: Box, reach: number): Box {
  box.left = left - reach
  box.right = right + reach
  box.top = top - reach
  box.bottom = bottom + reach
  return box
}
