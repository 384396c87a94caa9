import { Box, clamp, Point } from '../geometry/box.ts'
import { contactPoint } from '../geometry/contact-point.ts'
import { measure } from '../geometry/pair.ts'
import { LEAST_HALF_SIZE, SEARCH_MARGIN } from '../geometry/tolerances.ts'
import type { Cell } from '../shapes/tile-shapes.ts'
import { between } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import type { World } from '../world/world.ts'
import { PROBE, type Probe } from './probe.ts'
import { FILTER_FIELDS, type Filter, type Found, NO_FILTER, type Search, searchFor } from './search.ts'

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
const LAYER_GROWTH = 1.5

const NEAREST_FIELDS = { ...FILTER_FIELDS, within: between(0, Number.POSITIVE_INFINITY) }
const closest = { found: PROBE as Found, distance: Number.POSITIVE_INFINITY }
const start = new Box()
const box = new Box()
const point = new Point()

/** The shape that is nearest to a probe, if there is any. Of several that are as near, the one with the lowest id. */
export function nearest(world: World, probe: Probe, filter: NearestFilter = NO_FILTER): Nearest | undefined {
  const search = searchFor(world, probe, filter, NEAREST_FIELDS)
  const { within = Number.MAX_VALUE } = filter
  closest.found = PROBE
  closest.distance = Math.min(within, Number.MAX_VALUE / 4)
  for (let index = 0; index < search.tiles.gridCount; index++) searchLayer(search, index)
  searchShapes(search)
  const { found: best, distance: least } = closest
  if (best === PROBE) return undefined

  const pair = search.pairWith(best)
  measure(pair)
  const { normalX, normalY } = pair
  pair.x -= normalX * pair.gap
  pair.y -= normalY * pair.gap
  const { x, y } = contactPoint(pair, PROBE, search.shapes, point)
  return search.named({ entity: best, distance: least, x, y, normalX, normalY })
}

function searchShapes(search: Search): void {
  for (let reach = Math.min(search.index.pieceSize / 2, closest.distance), searches = 1; ; searches++) {
    const { count, ids: near } = search.shapesWithin(widened(search.bounds, reach))
    for (let index = 0; index < count; index++) consider(search, near[index])
    const { found, distance } = closest
    if (distance <= reach) return
    reach = found !== PROBE || searches === MOST_SEARCHES ? distance : Math.min(GROWTH * reach, distance)
  }
}

/** It searches outwards from the part of the layer that is nearest to the probe, which may be far outside it. */
function searchLayer(search: Search, index: number): void {
  const { tiles, bounds: probe } = search
  const { entity, bounds, tileWidth, tileHeight } = tiles.grids[index]
  const [x, y] = [search.index.position.x[entity], search.index.position.y[entity]]
  start.left = clamp(probe.left, x + bounds.left, x + bounds.right)
  start.right = clamp(probe.right, x + bounds.left, x + bounds.right)
  start.top = clamp(probe.top, y + bounds.top, y + bounds.bottom)
  start.bottom = clamp(probe.bottom, y + bounds.top, y + bounds.bottom)
  const outX = Math.max(start.left - probe.right, probe.left - start.right, 0)
  const outY = Math.max(start.top - probe.bottom, probe.top - start.bottom, 0)
  const whole = Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top)
  // Whatever is further than this from the start is further from the probe than the closest so far.
  const enough = (): number => {
    const { distance } = closest
    return Math.min(Math.sqrt(distance * distance - outX * outX - outY * outY) + SEARCH_MARGIN, whole)
  }
  for (let reach = Math.min(tileWidth / 2, tileHeight / 2, enough()); reach >= 0; ) {
    let at = tiles.count
    tiles.search(index, widened(start, reach))
    for (; at < tiles.count; at++) consider(search, ~at)
    if (!(reach < enough())) return
    reach = Math.min(LAYER_GROWTH * reach, enough())
  }
}

function consider(search: Search, found: Found): void {
  const distance = distanceTo(search, found)
  if (distance > closest.distance) return
  if (distance === closest.distance && closest.found !== PROBE && search.compare(found, closest.found) >= 0) return
  closest.found = found
  closest.distance = distance
}

function distanceTo(search: Search, found: Found): number {
  const pair = search.pairWith(found)
  measure(pair)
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
