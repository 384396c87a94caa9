import { Position, Velocity } from '../../components/motion.ts'
import { HitArea } from '../../components/roles.ts'
import { Box, Point } from '../../geometry/box.ts'
import type { Pair } from '../../geometry/pair.ts'
import type { SweptShape } from '../../geometry/turning-sweep.ts'
import type { ShapeTable } from '../../shapes/shape-table.ts'
import {
  ANY_ROLE,
  FoundPieces,
  HIT_AREA,
  HIT_AREA_ROLES,
  type TileGrid,
  tileGridsOf,
} from '../../shapes/tile-shapes.ts'
import type { Entity } from '../../world/entity.ts'
import { kernelOf } from '../../world/kernel.ts'
import { DT, type World } from '../../world/world.ts'
import { LayerIndex } from '../broad-phase/layer-index.ts'
import { type Collider, tileCollider, tileOf } from '../state/collider.ts'
import type { Layers } from '../state/layers.ts'
import type { Traces } from '../state/traces.ts'
import { type Crossing, Crossings } from './crossings.ts'
import type { ShapePaths } from './shape-paths.ts'
import { SHAPE_SENSES, TILE_SENSES, type TileOverlaps } from './tile-overlaps.ts'

/** Follows a shape against one piece of a tile. The area is the tile's layer, which moves in a straight line. */
class PieceCrossings extends Crossings {
  readonly found = new FoundPieces()
  at = 0
  readonly end = new Point()
  readonly velocity = new Point()
  private readonly place = new Point()

  protected override sum(shapes: ShapeTable, pair: Pair): void {
    this.place.x = this.place.y = 0
    this.found.sum(shapes, this.other, this.at, this.place, pair)
  }

  protected override shapeArea(_: ShapeTable, swept: SweptShape): void {
    const { found, at } = this
    this.pieces.shape(swept, found.pieces[at].shapes, found.pieces[at].row)
    swept.x = found.x[at]
    swept.y = found.y[at]
  }

  protected override areaTurnsAt(): number {
    return DT
  }

  protected override locateArea(_: Traces, time: number, point: Point): void {
    point.x = this.end.x - this.velocity.x * (DT - time)
    point.y = this.end.y - this.velocity.y * (DT - time)
  }
}

/**
 * Finds when shapes enter and leave the tiles that are hit areas, and when tiles enter and leave the shapes that are.
 */
export class TileTracker {
  private readonly index = new LayerIndex()
  private tilesSense = false
  private readonly crossings = new PieceCrossings()
  /** The tiles that the shape being followed has been in. */
  private readonly met = new Set<Collider>()
  private readonly box = new Box()

  constructor(
    private readonly world: World,
    private readonly overlaps: TileOverlaps,
    private readonly paths: ShapePaths,
    private readonly layers: Layers,
  ) {}

  /**
   * Calls `visit` with boxes that hold every tile that has changed. `isActive` says whether an entity has changed, or
   * moves. True if tiles may also have gone from anywhere else.
   */
  update(isActive: (e: Entity) => boolean, visit: (box: Box) => void): boolean {
    const all = tileGridsOf(this.world)()
    const [former, grids, edits] = [this.index.grids, all.all(), all.takeEdits()]
    this.index.update(grids, (grid) => this.swept(grid.entity, grid.bounds))
    this.tilesSense = grids.some(({ entity }) => this.world.has(entity, HitArea))
    const isAllNew = !edits || former !== grids
    const changed = isAllNew ? grids : grids.filter(({ entity }) => isActive(entity))
    for (const { entity, bounds } of changed) visit(this.swept(entity, bounds))
    for (const { entity, bounds } of edits ?? []) visit(this.swept(entity, bounds))
    return isAllNew || changed.length > 0
  }

  /** Where a box of a layer has been during the step. */
  private swept(layer: Entity, bounds: Box): Box {
    const { end, velocity } = this.locate(layer)
    return this.box.copy(bounds).sweep(end.x, end.y, -velocity.x * DT, -velocity.y * DT)
  }

  follow(shape: Entity, list: Crossing[]): void {
    const { paths, index, met } = this
    if (index.grids.length + this.overlaps.rows.size === 0) return
    if (met.size > 0) met.clear()
    if ((this.tilesSense || paths.isSensor(shape)) && (paths.isPresent(shape) || paths.hasMoved(shape))) {
      const swept = paths.sweptBoundsOf(shape)
      for (let near = index.search(swept) - 1; near >= 0; near--)
        this.followIn(index.grids[index.found[near]], shape, swept, list)
    }
    for (const [, tile, layer, senses] of this.overlaps.of(shape)?.values() ?? []) {
      if (met.has(tile)) continue
      report(shape, tile, layer, -senses, false, 0, list)
      this.overlaps.record(shape, tile, layer, 0)
    }
  }

  private followIn(grid: TileGrid, shape: Entity, swept: Box, list: Crossing[]): void {
    const { paths, crossings } = this
    const { found } = crossings
    const layer = grid.entity
    const tilesSense = (grid.roles & HIT_AREA) !== 0 && this.world.has(layer, HitArea)
    const shapeSenses = paths.isSensor(shape)
    if (!(tilesSense || shapeSenses) || !this.layers.meet(layer, shape)) return
    const { end, velocity } = this.locate(layer)
    found.count = 0
    const box = this.box.copy(swept).sweep(-end.x, -end.y, velocity.x * DT, velocity.y * DT)
    grid.search(box, shapeSenses ? ANY_ROLE : HIT_AREA_ROLES, found)
    for (let from = 0, to = 1; from < found.count; from = to++) {
      while (to < found.count && found.column[to] === found.column[from] && found.row[to] === found.row[from]) to++
      const senses =
        (tilesSense && found.pieces[from].roles & HIT_AREA ? TILE_SENSES : 0) | (shapeSenses ? SHAPE_SENSES : 0)
      this.followTile(shape, from, to, senses, list)
    }
  }

  /** A shape is in a tile for as long as it is in any of its pieces. */
  private followTile(shape: Entity, from: number, to: number, senses: number, list: Crossing[]): void {
    const { crossings, overlaps } = this
    const { found } = crossings
    const layer = found.layer[from]
    const tile = tileCollider(layer, found.column[from], found.row[from], 0)
    const before = -(overlaps.of(shape)?.get(tile)?.[3] ?? 0)
    const isSwept = this.followPieces(shape, layer, from, to)
    if (before === 0 && crossings.list.length === 0) return
    this.met.add(tile)

    const changes = crossings.list.sort((a, b) => a.time - b.time || Number(b.entered) - Number(a.entered))
    const startsInside = changes.length > 0 && (!isSwept || changes[0].time === 0)
    const kept = startsInside ? before & senses : 0
    report(shape, tile, layer, before & ~kept, false, 0, list)
    let depth = 0
    changes.forEach(({ entered, time }, index) => {
      depth += entered ? 1 : -1
      if (depth === Number(entered))
        report(shape, tile, layer, index === 0 ? senses & ~kept : senses, entered, time, list)
    })
    const after = depth > 0 ? senses : 0
    if (after !== before) overlaps.record(shape, tile, layer, after)
  }

  /**
   * Lists each piece's crossings, as if the shape had started outside. False if it has only looked at where they end.
   */
  private followPieces(shape: Entity, layer: Entity, from: number, to: number): boolean {
    const { crossings, paths } = this
    const { movement, index } = paths
    const isStill = paths.stayed(shape) && crossings.velocity.x === 0 && crossings.velocity.y === 0
    const isSwept = movement !== undefined && paths.hasMoved(shape) && !isStill
    crossings.list.length = 0
    for (crossings.at = from; crossings.at < to; crossings.at++) {
      crossings.begin(layer, shape, false)
      if (isSwept) crossings.followTraces(movement.traces, movement.shapes)
      if (paths.isPresent(shape)) crossings.settle(index.position, index.shapes)
      else crossings.become(false, DT)
    }
    return isSwept
  }

  private locate(layer: Entity): PieceCrossings {
    const { world, crossings } = this
    const position = kernelOf(world).peek(Position)
    const velocity = this.paths.movement && world.has(layer, Velocity) ? kernelOf(world).peek(Velocity) : undefined
    crossings.end.x = position.x[layer]
    crossings.end.y = position.y[layer]
    crossings.velocity.x = velocity ? velocity.x[layer] : 0
    crossings.velocity.y = velocity ? velocity.y[layer] : 0
    return crossings
  }
}

function report(
  shape: Entity,
  tile: Collider,
  layer: Entity,
  senses: number,
  entered: boolean,
  time: number,
  list: Crossing[],
): void {
  if (senses & TILE_SENSES) list.push({ area: layer, other: shape, entered, time, tile: tileOf(tile) })
  if (senses & SHAPE_SENSES) list.push({ area: shape, other: layer, entered, time, tile: tileOf(tile) })
}
