import { extentsOf, type ShapeFields } from '../components/extents.ts'
import { Position } from '../components/motion.ts'
import { Layer, SHAPES } from '../components/roles.ts'
import { type LayerFields, layersMeet } from '../contacts/layers.ts'
import { GEOMETRY, ShapeSizes } from '../contacts/shape-sizes.ts'
import { Box, type Point } from '../geometry/box.ts'
import { Pair } from '../geometry/pair.ts'
import { SEARCH_MARGIN } from '../geometry/tolerances.ts'
import { ANYTHING, checkedOptions, isRecord, LIST, type OptionRules, POINT_EXTRAS, TEXT } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import { listed, shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'

/** What a question is about: an entity, or a point with the fields of a `Circle`, a `Rect`, a `Segment` or none. */
export type Probe = Entity | (Readonly<Point> & Readonly<ShapeFields>)

/** Which shapes a question considers. By default all, but for a probing entity itself and what its `Layer` ignores. */
export interface Filter {
  /** Only the entities that meet these query terms, such as `[Solid]`. */
  readonly among?: readonly Term[]
  /** Only the entities that are on one of these layers. */
  readonly hits?: string
}

/** The probe's number in `sizes`. */
export const PROBE = 0 as Entity
const TARGET = 1 as Entity

const FORMS = ['', 'radius', 'height width', 'x1 x2 y1 y2', 'radius x1 x2 y1 y2']
const FIELDS = ['height', 'radius', 'width', 'x1', 'x2', 'y1', 'y2'] as const
const PROBE_FIELDS = Object.fromEntries(['x', 'y', ...FIELDS].map((field) => [field, ANYTHING]))
const FILTER_FIELDS: OptionRules<Filter> = {
  among: { ...LIST, wanted: 'a list of query terms, such as [Solid]' },
  hits: TEXT,
}

/**
 * Pairs a probe with each shape that it may touch on a move, in order of id. It reads the components afresh and keeps
 * no index, so it sees a write from the line before.
 */
export function* pairsAlong(
  world: World,
  probe: Probe,
  move: Readonly<Point>,
  filter: Filter,
): Generator<{ entity: Entity; pair: Pair; sizes: ShapeSizes }> {
  const { x, y, ...fields } = centred(described(world, probe))
  if (!Number.isFinite(move?.x) || !Number.isFinite(move?.y)) {
    throw new Error(`A move needs a finite x and y, but has ${shown([move?.x, move?.y])}.`)
  }
  checkedOptions('A filter', filter, FILTER_FIELDS)
  const sizes = new ShapeSizes()
  const swept = new Box()
  sizes.describe([fields])
  swept.left = x + Math.min(move.x, 0) - SEARCH_MARGIN
  swept.right = x + Math.max(move.x, 0) + SEARCH_MARGIN
  swept.top = y + Math.min(move.y, 0) - SEARCH_MARGIN
  swept.bottom = y + Math.max(move.y, 0) + SEARCH_MARGIN
  sizes.widen(PROBE, swept)

  const pair = new Pair()
  for (const entity of shapesWithin(world, swept, filter.among ?? [])) {
    if (entity === probe || !isOnLayer(world, entity, probe, filter)) continue
    const { x: atX, y: atY, ...target } = described(world, entity)
    sizes.describe([fields, target])
    sizes.grow(PROBE, TARGET, { x: atX, y: atY }, pair)
    yield { entity, pair: Object.assign(pair, { x, y, vx: move.x, vy: move.y }), sizes }
  }
}

function shapesWithin(world: World, { left, top, right, bottom }: Box, among: readonly Term[]): Entity[] {
  const { x, y } = kernelOf(world).peek(Position)
  const extents = extentsOf(world)
  const box = new Box()
  return world.query(...SHAPES, ...among).filter((e) => {
    extents.bounds(e, box)
    return !(x[e] + box.right < left || x[e] + box.left > right || y[e] + box.bottom < top || y[e] + box.top > bottom)
  })
}

function isOnLayer(world: World, entity: Entity, probe: Probe, { hits }: Filter): boolean {
  const { is, hits: ownHits } = kernelOf(world).peek(Layer)
  const layerOf = (e: Entity): LayerFields => (world.has(e, Layer) ? { is: is[e], hits: ownHits[e] } : Layer.defaults)
  if (typeof probe === 'number' && !layersMeet(layerOf(probe), layerOf(entity))) return false
  return hits === undefined || layersMeet({ is: '', hits }, { ...layerOf(entity), hits: '*' })
}

/** A probe's place and shape, checked. */
export function described(world: World, probe: Probe): Point & ShapeFields {
  if (typeof probe !== 'number') return checked(probe)
  if (!world.alive(probe) || !world.has(probe, Position)) {
    throw new Error(`Entity ${probe} cannot be a probe: it must be alive and have a Position.`)
  }
  const { x, y } = kernelOf(world).peek(Position)
  const shape = { x: x[probe], y: y[probe], ...extentsOf(world).fields(probe) }
  if (!isSound(shape)) kernelOf(world).checks.check(GEOMETRY)
  return shape
}

function centred(shape: Point & ShapeFields): Point & ShapeFields {
  if (shape.x1 === undefined) return shape
  const { x, y, x1, y1 = 0, x2 = 0, y2 = 0, radius } = shape
  const [halfX, halfY] = [(x2 - x1) / 2, (y2 - y1) / 2]
  return { x: x + x1 + halfX, y: y + y1 + halfY, x1: -halfX, y1: -halfY, x2: halfX, y2: halfY, radius }
}

function checked(probe: Point & ShapeFields): Point & ShapeFields {
  if (isRecord(probe)) checkedOptions<Record<string, unknown>>('A probe', probe, PROBE_FIELDS, POINT_EXTRAS)
  const given = FIELDS.filter((field) => probe?.[field] !== undefined)
  if (!FORMS.includes(given.join(' '))) {
    throw new Error(`A probe has the fields of one shape or of none, but this one has ${listed(given)}.`)
  }
  if (probe && isSound(probe)) return probe
  const values = (['x', 'y', ...given] as const).map((field) => `${field} ${shown(probe?.[field])}`)
  throw new Error(`A probe needs finite numbers and no negative size, but has ${values.join(', ')}.`)
}

function isSound({
  x,
  y,
  radius = 0,
  width = 0,
  height = 0,
  x1 = 0,
  y1 = 0,
  x2 = 0,
  y2 = 0,
}: Point & ShapeFields): boolean {
  return [x, y, radius, width, height, x1, y1, x2, y2].every(Number.isFinite) && Math.min(radius, width, height) >= 0
}
