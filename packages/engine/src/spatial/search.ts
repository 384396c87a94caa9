import { Box, Point } from '../geometry/box.ts'
import type { IdList } from '../geometry/columns.ts'
import { Pair } from '../geometry/pair.ts'
import { SEARCH_MARGIN } from '../geometry/tolerances.ts'
import { Layers } from '../physics/state/layers.ts'
import { kindsIn } from '../shapes/kinds.ts'
import type { ShapeTable } from '../shapes/shape-table.ts'
import { sumShapes } from '../shapes/sum.ts'
import type { Cell } from '../shapes/tile-shapes.ts'
import { checkedOptions, LIST, type OptionRules, TEXT } from '../world/arguments.ts'
import type { AnyComponent } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import type { Term } from '../world/queries.ts'
import type { Query } from '../world/query.ts'
import type { World } from '../world/world.ts'
import { PROBE, type Probe, ProbeShape } from './probe.ts'
import { SpatialIndex } from './spatial-index.ts'
import { TileSearch } from './tile-search.ts'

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

/** An entity's id or, below zero, the complement of an index among the pieces of tiles that a search has found. */
export type Found = number

/** What all spatial queries share: it finds the shapes near one probe that pass one filter, and pairs it with them. */
export class SpatialSearch {
  readonly index: SpatialIndex
  readonly tiles: TileSearch
  readonly shapes: ShapeTable
  /** The box that holds the probe. */
  readonly bounds = new Box()
  readonly pair = new Pair()
  private readonly probeShape = new ProbeShape()
  private readonly layers: Layers
  /** The probing entity, if it is one. */
  private self = PROBE
  private among: Query | undefined
  private hits: string | undefined
  private readonly place = new Point()

  constructor(private readonly world: World) {
    this.index = new SpatialIndex(world)
    this.tiles = new TileSearch(world, this)
    this.shapes = this.index.shapes
    this.layers = new Layers(kernelOf(world))
  }

  /** The filter has been checked. */
  begin(probe: Probe, { among, hits }: Filter): this {
    const { world, shapes, bounds } = this
    const { x, y } = this.probeShape.read(world, probe)
    const { queries } = kernelOf(world)
    this.self = typeof probe === 'number' ? probe : PROBE
    this.among = among?.length ? queries.of(among, queries.of(kindsIn(world).shapes)) : undefined
    this.hits = hits
    this.index.update()
    if (this.self !== PROBE || hits !== undefined) this.layers.update()
    this.tiles.begin(among)
    this.probeShape.decode(shapes)
    bounds.left = x - SEARCH_MARGIN
    bounds.right = x + SEARCH_MARGIN
    bounds.top = y - SEARCH_MARGIN
    bounds.bottom = y + SEARCH_MARGIN
    shapes.widen(PROBE, bounds)
    return this
  }

  /** Whether the filter lets an entity through, its query terms aside. */
  admits(e: Entity): boolean {
    const { self, hits, layers } = this
    return e !== self && (self === PROBE || layers.meet(self, e)) && (hits === undefined || layers.isAmong(e, hits))
  }

  /** The shapes that may meet a box, in no particular order. The list is used again by the next call. */
  within(box: Box): IdList {
    const { self, among, hits } = this
    const found = this.index.search(box, among)
    if (self === PROBE && !among && hits === undefined) return found
    let count = 0
    for (let index = 0; index < found.count; index++) {
      const e = found.ids[index]
      if (among?.matches(e) !== false && this.admits(e)) found.ids[count++] = e
    }
    found.count = count
    return found
  }

  has(found: Found, component: AnyComponent): boolean {
    return found < 0 ? this.tiles.has(~found, component) : this.world.has(found, component)
  }

  /** Below zero if the first comes first: by entity, and then row by row. 0 for two pieces of one tile. */
  compare(a: Found, b: Found): number {
    const { layer, row, column } = this.tiles
    return (
      (a < 0 ? layer[~a] : a) - (b < 0 ? layer[~b] : b) || (a < 0 ? row[~a] - row[~b] || column[~a] - column[~b] : 0)
    )
  }

  /** If a result's `entity` is a piece of a tile, replaces it with the layer and adds the `tile`. */
  withTile<Result extends { entity: Entity; tile?: Cell }>(result: Result): Result {
    const { layer, column, row } = this.tiles
    const at = ~result.entity
    if (at < 0) return result
    result.entity = layer[at]
    result.tile = { column: column[at], row: row[at] }
    return result
  }

  /** Sets up the probe against something found, with the probe's place as the pair's point. */
  pairWith(found: Found): Pair {
    const { shapes, pair, place, probeShape } = this
    const { x, y } = this.index.position
    const e = found < 0 ? this.tiles.layer[~found] : found
    place.x = x[e]
    place.y = y[e]
    if (found < 0) this.tiles.sum(shapes, PROBE, ~found, place, pair)
    else sumShapes(shapes, PROBE, e, place, pair)
    pair.x = probeShape.x
    pair.y = probeShape.y
    pair.vx = pair.vy = 0
    return pair
  }
}

const searchOf = perWorld((world) => new SpatialSearch(world))

/** Checks a filter by a query's rules, and begins its search. */
export function searchFor<F extends Filter>(
  world: World,
  probe: Probe,
  filter: F,
  rules: OptionRules<F>,
): SpatialSearch {
  if (filter !== NO_FILTER) checkedOptions('A filter', filter, rules)
  return searchOf(world).begin(probe, filter)
}
