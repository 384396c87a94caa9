import type { IdList } from '../geometry/columns.ts'
import { overlaps } from '../geometry/pair.ts'
import type { Entity } from '../world/entity.ts'
import type { World } from '../world/world.ts'
import type { Probe } from './probe.ts'
import { FILTER_FIELDS, type Filter, NO_FILTER, searchFor } from './search.ts'

/** A shape that a probe overlaps. Moving the probe `depth` along the normal is the shortest way out of it. */
export interface Overlap {
  readonly entity: Entity
  readonly depth: number
  readonly normalX: number
  readonly normalY: number
}

/** An insertion sort is far quicker than the built-in one for lists up to this long. */
const SHORT_LIST = 32

/** The shapes that overlap a probe, in order of id. For a point, that is the shapes that it is in or on. */
export function overlapsOf(world: World, probe: Probe, filter: Filter = NO_FILTER): Overlap[] {
  const search = searchFor(world, probe, filter, FILTER_FIELDS)
  const { count, ids: near } = sorted(search.within(search.bounds))
  const found: Overlap[] = []
  for (let index = 0; index < count; index++) {
    const entity = near[index]
    const pair = search.pairWith(entity)
    if (overlaps(pair)) found.push({ entity, depth: -pair.gap, normalX: pair.normalX, normalY: pair.normalY })
  }
  return found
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
