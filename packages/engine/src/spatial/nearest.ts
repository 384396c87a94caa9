import { Box, Point } from '../geometry/box.ts'
import { contactPoint } from '../geometry/contact-point.ts'
import { measure } from '../geometry/pair.ts'
import { LEAST_HALF_SIZE } from '../geometry/tolerances.ts'
import { between } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import type { World } from '../world/world.ts'
import { PROBE, type Probe } from './probe.ts'
import { FILTER_FIELDS, type Filter, NO_FILTER, type Search, searchFor } from './search.ts'

/** The shape that is nearest to a probe: the gap between the two, the shape's nearest point, and its normal there. */
export interface Nearest {
  readonly entity: Entity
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

const NEAREST_FIELDS = { ...FILTER_FIELDS, within: between(0, Number.POSITIVE_INFINITY) }
const box = new Box()
const point = new Point()

/** The shape that is nearest to a probe, if there is any. Of several that are as near, the one with the lowest id. */
export function nearest(world: World, probe: Probe, filter: NearestFilter = NO_FILTER): Nearest | undefined {
  const search = searchFor(world, probe, filter, NEAREST_FIELDS)
  const { within = Number.MAX_VALUE } = filter
  let best = PROBE
  let least = Math.min(within, Number.MAX_VALUE / 4)
  for (let reach = Math.min(search.index.pieceSize / 2, least), searches = 1; ; searches++) {
    const { count, ids: near } = search.within(widened(search.bounds, reach))
    for (let index = 0; index < count; index++) {
      const distance = distanceTo(search, near[index])
      if (distance > least || (distance === least && best !== PROBE && near[index] > best)) continue
      best = near[index]
      least = distance
    }
    if (least <= reach) break
    reach = best !== PROBE || searches === MOST_SEARCHES ? least : Math.min(GROWTH * reach, least)
  }
  if (best === PROBE) return undefined

  const pair = search.pairWith(best)
  measure(pair)
  const { normalX, normalY } = pair
  pair.x -= normalX * pair.gap
  pair.y -= normalY * pair.gap
  const { x, y } = contactPoint(pair, PROBE, search.shapes, point)
  return { entity: best, distance: least, x, y, normalX, normalY }
}

function distanceTo(search: Search, e: Entity): number {
  const pair = search.pairWith(e)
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
