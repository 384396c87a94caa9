import { HitArea } from '../../components/roles.ts'
import { Box } from '../../geometry/box.ts'
import { checkGeometry } from '../../shapes/world-shapes.ts'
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
import { type Movement, pathBounds } from './pending-paths.ts'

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
  private movement: Movement | undefined
  private readonly box = new Box()
  private readonly here = new Box()

  constructor(
    private readonly world: World,
    private readonly overlaps: Overlaps,
  ) {
    this.kernel = kernelOf(world)
    this.index = new ShapeIndex(world, [HitArea])
    this.layers = new Layers(this.kernel)
  }

  /** Catches up with the world, by way of a movement. Returns every entry and exit since the last update, in time order. */
  update(movement: Movement | undefined): Crossing[] {
    const { kernel, crossings, toFollow, overlaps } = this
    const changed = [...this.index.update(), ...this.layers.update(), ...(movement?.changed ?? [])]
    this.movement = movement
    if (overlaps.isNew) for (let e = 1; e <= kernel.storage.ids.highest; e++) toFollow.add(e)
    for (const entities of [kernel.queries.find(MOVING), changed, this.lately])
      for (const e of entities) toFollow.add(e)
    this.lately = changed

    const active = toFollow.drain()
    if (overlaps.isNew) this.sensors.clear()
    for (const e of active) if (this.isSensor(e) || this.sensors.has(e)) this.placeSensor(e)
    crossings.list = []
    for (const other of active) this.follow(other)
    for (const other of toFollow.drain()) if (active[placeOf(other, active)] !== other) this.follow(other)
    overlaps.isNew = false
    return crossings.list.sort((a, b) => a.time - b.time || a.area - b.area || a.other - b.other)
  }

  /** Also notes the static shapes that the sensor has come to, or has left. */
  private placeSensor(e: Entity): void {
    const { sensors } = this
    if (sensors.has(e)) this.noteShapesIn(sensors.boxOf(e, this.box))
    if (!this.isSensor(e)) {
      sensors.remove(e)
      return
    }
    const swept = this.sweptBoundsOf(e)
    sensors.place(e, swept)
    this.noteShapesIn(swept)
  }

  private noteShapesIn(box: Box): void {
    const grid = this.index.static
    if (this.overlaps.isNew) return
    for (let index = grid.search(box) - 1; index >= 0; index--) this.toFollow.add(grid.found[index])
  }

  /** One that was despawned after it moved still counts along its path. */
  private isSensor(e: Entity): boolean {
    return this.world.has(e, HitArea) && (this.isPresent(e) || this.hasMoved(e))
  }

  private isPresent(e: Entity): boolean {
    return this.index.shapes.has[e] === 1
  }

  private hasMoved(e: Entity): boolean {
    return this.movement?.shapes.has[e] === 1
  }

  /** Follows one shape against the sensors near it and those that it overlapped before. */
  private follow(other: Entity): void {
    const { sensors, crossings, overlaps } = this
    const before = overlaps.of(other)
    const nearCount = this.isPresent(other) || this.hasMoved(other) ? sensors.search(this.sweptBoundsOf(other)) : 0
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
  }

  private followPair(area: Entity, other: Entity, wasInside: boolean): void {
    const { crossings, movement, index } = this
    const meet = this.layers.meet(area, other)
    crossings.begin(area, other, wasInside)
    if (meet && movement && this.hasMoved(area) && this.hasMoved(other) && !(this.stayed(area) && this.stayed(other))) {
      crossings.followTraces(movement.traces, movement.shapes)
    }
    if (meet && this.isPresent(area) && this.isPresent(other)) crossings.settle(index.position, index.shapes)
    else crossings.become(false, DT)
  }

  /** Whether a shape that has moved is present, and has been on one spot throughout. */
  private stayed(e: Entity): boolean {
    if (!this.movement || !this.isPresent(e)) return false
    const { traces } = this.movement
    const ended = traces.startX[e] === traces.endX[e] && traces.startY[e] === traces.endY[e]
    return ended && traces.firstBend[e] === 0 && traces.leadsTo(e, this.index.position)
  }

  /** The box that holds a shape all along its path, and where it is now. */
  private sweptBoundsOf(e: Entity): Box {
    const { box, here, movement, index } = this
    box.empty()
    if (movement && this.hasMoved(e) && !this.stayed(e)) movement.shapes.widen(e, pathBounds(movement.traces, e, box))
    if (this.isPresent(e)) box.include(index.shapes.boundsAt(e, index.position, here))
    if (!Number.isFinite(box.right - box.left + box.bottom - box.top)) checkGeometry(this.world)
    return box
  }
}
