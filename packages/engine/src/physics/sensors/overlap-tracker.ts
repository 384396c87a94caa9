import { HitArea } from '../../components/roles.ts'
import { Box } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import { EntitySet } from '../../world/entity-set.ts'
import { type Kernel, kernelOf } from '../../world/kernel.ts'
import { placeOf } from '../../world/query.ts'
import { DT, type World } from '../../world/world.ts'
import { Grid } from '../broad-phase/grid.ts'
import { SHAPES_PER_CELL, ShapeIndex } from '../broad-phase/shape-index.ts'
import { MOVING } from '../state/bodies.ts'
import { Layers } from '../state/layers.ts'
import { type Crossing, Crossings } from './crossings.ts'
import type { Overlaps } from './overlaps.ts'
import type { Movement } from './pending-paths.ts'
import { ShapePaths } from './shape-paths.ts'
import type { TileOverlaps } from './tile-overlaps.ts'
import { TileTracker } from './tile-tracker.ts'

/** Finds when shapes enter and leave the sensors. Of those with no `Velocity`, it looks only where something has changed. */
export class OverlapTracker {
  private readonly kernel: Kernel
  private readonly index: ShapeIndex
  private readonly layers: Layers
  private readonly sensors = new Grid((sensorSize) => SHAPES_PER_CELL * sensorSize)
  private readonly crossings = new Crossings()
  private readonly toFollow = new EntitySet()
  /** Those that had changed at the last update. Their boxes took in where they had been, which must now be let go. */
  private lately: readonly Entity[] = []
  private readonly paths: ShapePaths
  private readonly tiles: TileTracker
  private readonly box = new Box()

  constructor(
    world: World,
    private readonly overlaps: Overlaps,
    private readonly tileOverlaps: TileOverlaps,
  ) {
    this.kernel = kernelOf(world)
    this.index = new ShapeIndex(world, [HitArea])
    this.layers = new Layers(this.kernel)
    this.paths = new ShapePaths(world, this.index)
    this.tiles = new TileTracker(world, tileOverlaps, this.paths, this.layers)
  }

  /** Catches up with the world, by way of a movement. Returns every entry and exit since the last update, in time order. */
  update(movement: Movement | undefined): Crossing[] {
    const { kernel, crossings, toFollow, overlaps } = this
    const changed = [...this.index.update(), ...this.layers.update(), ...(movement?.changed ?? [])]
    this.paths.movement = movement
    if (overlaps.isNew) for (let e = 1; e <= kernel.storage.ids.highest; e++) toFollow.add(e)
    for (const entities of [kernel.queries.find(MOVING), changed, this.lately])
      for (const e of entities) toFollow.add(e)
    this.lately = changed

    const active = toFollow.drain()
    if (overlaps.isNew) this.sensors.clear()
    for (const e of active) if (this.paths.isSensor(e) || this.sensors.has(e)) this.placeSensor(e)
    const isActive = (e: Entity): boolean => active[placeOf(e, active)] === e
    const haveTilesGone = this.tiles.update(isActive, (box) => this.noteShapesIn(box))
    if (haveTilesGone) for (const e of this.tileOverlaps.entities) toFollow.add(e)
    crossings.list = []
    for (const other of active) this.follow(other)
    for (const other of toFollow.drain()) if (!isActive(other)) this.follow(other)
    overlaps.isNew = false
    return crossings.list.sort((a, b) => a.time - b.time || a.area - b.area || a.other - b.other || byTile(a, b))
  }

  /** Also notes the static shapes that the sensor has come to, or has left. */
  private placeSensor(e: Entity): void {
    const { sensors } = this
    if (sensors.has(e)) this.noteShapesIn(sensors.boxOf(e, this.box))
    if (!this.paths.isSensor(e)) {
      sensors.remove(e)
      return
    }
    const swept = this.paths.sweptBoundsOf(e)
    sensors.place(e, swept)
    this.noteShapesIn(swept)
  }

  private noteShapesIn(box: Box): void {
    const grid = this.index.static
    if (this.overlaps.isNew) return
    for (let index = grid.search(box) - 1; index >= 0; index--) this.toFollow.add(grid.found[index])
  }

  /** Follows one shape against the sensors near it and those that it overlapped before. */
  private follow(other: Entity): void {
    const { sensors, crossings, overlaps } = this
    const before = overlaps.of(other)
    const nearCount =
      this.paths.isPresent(other) || this.paths.hasMoved(other) ? sensors.search(this.paths.sweptBoundsOf(other)) : 0
    const firstCrossing = crossings.list.length
    let stillNear = 0
    for (let index = 0; index < nearCount; index++) {
      const area = sensors.found[index]
      if (area === other) continue
      const wasInside = before?.has(area) === true
      if (wasInside) stillNear++
      this.followPair(area, other, wasInside)
    }
    if (before && stillNear < before.size) {
      const near = new Set(sensors.found.subarray(0, nearCount))
      for (const area of before.keys())
        if (!near.has(area)) crossings.list.push({ area, other, entered: false, time: 0 })
    }
    for (let index = firstCrossing; index < crossings.list.length; index++) overlaps.record(crossings.list[index])
    this.tiles.follow(other, crossings.list)
  }

  private followPair(area: Entity, other: Entity, wasInside: boolean): void {
    const { crossings, index } = this
    const { movement } = this.paths
    const meet = this.layers.meet(area, other)
    crossings.begin(area, other, wasInside)
    if (
      meet &&
      movement &&
      this.paths.hasMoved(area) &&
      this.paths.hasMoved(other) &&
      !(this.paths.stayed(area) && this.paths.stayed(other))
    ) {
      crossings.followTraces(movement.traces, movement.shapes)
    }
    if (meet && this.paths.isPresent(area) && this.paths.isPresent(other))
      crossings.settle(index.position, index.shapes)
    else crossings.become(false, DT)
  }
}

function byTile({ tile: a }: Crossing, { tile: b }: Crossing): number {
  return a && b ? a.row - b.row || a.column - b.column : 0
}
