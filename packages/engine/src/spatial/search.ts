import { Box, Point } from '../geometry/box.ts'
import type { IdList } from '../geometry/columns.ts'
import { Pair } from '../geometry/pair.ts'
import { SEARCH_MARGIN } from '../geometry/tolerances.ts'
import { Layers } from '../physics/state/layers.ts'
import { kindsIn } from '../shapes/kinds.ts'
import type { ShapeTable } from '../shapes/shape-table.ts'
import { checkedOptions, LIST, type OptionRules, TEXT } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import type { Term } from '../world/queries.ts'
import type { Query } from '../world/query.ts'
import type { World } from '../world/world.ts'
import { Described, PROBE, type Probe } from './probe.ts'
import { SpatialIndex } from './spatial-index.ts'

/** Which shapes a query considers. By default all, but for a probing entity itself and what its `Layer` ignores. */
export interface Filter {
  /** Only the entities that meet these query terms, such as `[Solid]`. */
  readonly among?: readonly Term[]
  /** Only the entities that are on one of these layers. */
  readonly hits?: string
}

export const NO_FILTER: Filter = {}
export const FILTER_FIELDS: OptionRules<Filter> = {
  among: { ...LIST, wanted: 'a list of query terms, such as [Solid]' },
  hits: TEXT,
}

/** What all spatial queries share: it finds the shapes near one probe that pass one filter, and pairs it with them. */
export class Search {
  readonly index: SpatialIndex
  readonly shapes: ShapeTable
  /** The box that holds the probe. */
  readonly bounds = new Box()
  readonly pair = new Pair()
  private readonly described = new Described()
  private readonly layers: Layers
  /** The probing entity, if it is one. */
  private self = PROBE
  private among: Query | undefined
  private hits: string | undefined
  private readonly place = new Point()

  constructor(private readonly world: World) {
    this.index = new SpatialIndex(world)
    this.shapes = this.index.shapes
    this.layers = new Layers(kernelOf(world))
  }

  /** The filter has been checked. */
  begin(probe: Probe, { among, hits }: Filter): this {
    const { world, shapes, bounds } = this
    const { x, y, kind, store, row } = this.described.read(world, probe)
    const { queries } = kernelOf(world)
    this.self = typeof probe === 'number' ? probe : PROBE
    this.among = among?.length ? queries.of(among, queries.of(kindsIn(world).shapes)) : undefined
    this.hits = hits
    this.index.update()
    if (this.self !== PROBE || hits !== undefined) this.layers.update()
    shapes.reserve(1)
    shapes.decode(PROBE, kind, store, row)
    bounds.left = x - SEARCH_MARGIN
    bounds.right = x + SEARCH_MARGIN
    bounds.top = y - SEARCH_MARGIN
    bounds.bottom = y + SEARCH_MARGIN
    shapes.widen(PROBE, bounds)
    return this
  }

  /** The shapes that may meet a box, in no particular order. The list is used again by the next call. */
  within(box: Box): IdList {
    const { self, among, hits, layers } = this
    const found = this.index.search(box, among)
    if (self === PROBE && !among && hits === undefined) return found
    let count = 0
    for (let index = 0; index < found.count; index++) {
      const e = found.ids[index]
      if (e === self || among?.matches(e) === false || (self !== PROBE && !layers.meet(self, e))) continue
      if (hits === undefined || layers.isAmong(e, hits)) found.ids[count++] = e
    }
    found.count = count
    return found
  }

  /** Sets up the probe against a shape, with the probe's own centre as the pair's point. */
  pairWith(e: Entity): Pair {
    const { shapes, pair, place, described } = this
    const { x, y } = this.index.position
    const centre = shapes.hulls[PROBE]?.centre
    place.x = centre ? x[e] + centre.x : x[e]
    place.y = centre ? y[e] + centre.y : y[e]
    shapes.sum(PROBE, e, place, pair)
    pair.x = centre ? described.x + centre.x : described.x
    pair.y = centre ? described.y + centre.y : described.y
    pair.vx = pair.vy = 0
    return pair
  }
}

const searchOf = perWorld((world) => new Search(world))

/** Checks a filter by a query's rules, and begins its search. */
export function searchFor<F extends Filter>(world: World, probe: Probe, filter: F, rules: OptionRules<F>): Search {
  if (filter !== NO_FILTER) checkedOptions('A filter', filter, rules)
  return searchOf(world).begin(probe, filter)
}
