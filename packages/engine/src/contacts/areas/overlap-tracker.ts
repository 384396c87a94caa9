import { Position } from '../../components/motion.ts'
import { HitArea, SHAPES } from '../../components/roles.ts'
import { Box } from '../../geometry/box.ts'
import { cellSizeFor, Grid } from '../../geometry/grid.ts'
import { lengthened } from '../../geometry/lengthened.ts'
import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import { type Kernel, kernelOf } from '../../world/kernel.ts'
import { type Keeper, OVERLAPS, rowsOf } from '../../world/memory.ts'
import { DT, type World } from '../../world/world.ts'
import { type Bodies, bodiesOf } from '../bodies.ts'
import { Layers } from '../layers.ts'
import { GEOMETRY, ShapeSizes } from '../shape-sizes.ts'
import { type Crossing, Crossings } from './crossings.ts'

/** Flags for a shape: it has a path from the last movement; it exists now; it has stayed on one spot throughout. */
const MOVED = 1
const PRESENT = 2
const STILL = 4
/** A cell is as wide as this many typical areas, so that most are listed in only one or two. */
const AREAS_PER_CELL = 2

/** Keeps track of which shapes overlap which hit areas. */
export class OverlapTracker implements Keeper {
  /** The areas that each shape overlaps. */
  private readonly areasOver = new Map<Entity, Set<Entity>>()
  /** The same the other way round, made when it is asked for. */
  private shapesIn: Map<Entity, Entity[]> | undefined
  private readonly kernel: Kernel
  private readonly bodies: Bodies
  private readonly sizes = new ShapeSizes()
  private readonly crossings = new Crossings()
  private readonly grid = new Grid()
  private readonly box = new Box()
  private readonly here = new Box()
  private readonly layers = new Layers()
  private readonly position: Store<typeof Position.defaults>
  private flags = new Uint8Array(0)
  private areas: readonly Entity[] = []
  private updatedAt = Number.NaN

  constructor(private readonly world: World) {
    this.kernel = kernelOf(world)
    this.bodies = bodiesOf(world)
    this.position = this.kernel.store(Position)
    this.kernel.memory.keep(OVERLAPS, this)
  }

  save(): number[] {
    const pairs = [...this.areasOver].flatMap(([other, areas]) => [...areas].map((area) => [other, area]))
    return pairs.sort((a, b) => a[0] - b[0] || a[1] - b[1]).flat()
  }

  load(numbers: readonly number[]): void {
    this.areasOver.clear()
    this.updatedAt = Number.NaN
    this.shapesIn = undefined
    for (const [other, area] of rowsOf(numbers, 2)) this.record(other, [{ area, other, entered: true, time: 0 }])
  }

  /** Only after a step without `hitAreas`, as in another phase of the game, can a `Leave` be owed for that long. */
  awaits(entity: Entity): boolean {
    if (this.updatedAt === this.kernel.tick - 1) return false
    return this.areasOver.has(entity) || this.overlapping(entity).length > 0
  }

  overlapping(area: Entity): readonly Entity[] {
    if (!this.shapesIn) {
      this.shapesIn = new Map()
      for (const other of [...this.areasOver.keys()].sort((a, b) => a - b)) {
        for (const over of this.areasOver.get(other) ?? []) {
          if (!this.shapesIn.get(over)?.push(other)) this.shapesIn.set(over, [other])
        }
      }
    }
    return this.shapesIn.get(area) ?? []
  }

  /** Catches up with the world. Returns every entry and exit since the last update, in time order. */
  update(): Crossing[] {
    const { kernel, crossings } = this
    const count = kernel.storage.ids.highest + 1
    kernel.checks.check(GEOMETRY)
    this.updatedAt = kernel.tick
    this.sizes.load(kernel)
    this.layers.load(kernel)
    this.flagShapes(count)
    this.indexAreas(count)

    crossings.list = []
    for (let other = 1; other < count; other++) this.follow(other)
    if (crossings.list.length > 0) this.shapesIn = undefined
    return crossings.list.sort((a, b) => a.time - b.time || a.area - b.area || a.other - b.other)
  }

  private flagShapes(count: number): void {
    const flags = lengthened(this.flags, count).fill(0)
    const { paths, shapes } = this.bodies
    const moved = paths.followed ? [] : shapes
    paths.followed = true
    const present = this.kernel.queries.find(SHAPES)
    for (let index = 0; index < moved.length; index++) flags[moved[index]] = MOVED
    for (let index = 0; index < present.length; index++) {
      const e = present[index]
      flags[e] |= flags[e] === MOVED && paths.staysAt(e, this.position) ? PRESENT | STILL : PRESENT
    }
    this.flags = flags
  }

  /** An area that was despawned after it moved still counts along its path. */
  private indexAreas(count: number): void {
    const { world, grid, flags } = this
    const gone = this.bodies.shapes.filter((e) => flags[e] === MOVED && this.isArea(e))
    const present = world.query(HitArea, ...SHAPES)
    const areas = gone.length > 0 ? present.concat(gone) : present
    grid.reserve(count)
    if (areas !== this.areas) for (const former of this.areas) if (!this.isArea(former)) grid.remove(former)
    this.areas = areas
    for (let index = 0; index < areas.length; index++) {
      const ground = this.ground(areas[index])
      if (!grid.holds(areas[index], ground)) grid.place(areas[index], ground)
    }
    if (grid.outgrown) grid.build(areas, AREAS_PER_CELL * cellSizeFor(areas, grid))
  }

  private isArea(e: Entity): boolean {
    return this.flags[e] > 0 && this.world.has(e, HitArea)
  }

  /** Follows one shape against the areas near it and those that it overlapped before. */
  private follow(other: Entity): void {
    const { grid, crossings } = this
    const before = this.areasOver.get(other)
    const nearCount = this.flags[other] === 0 ? 0 : grid.search(this.ground(other))
    const firstCrossing = crossings.list.length
    let stillNear = 0
    for (let index = 0; index < nearCount; index++) {
      const area = grid.found[index]
      if (area === other) continue
      const wasInside = before?.has(area) === true
      if (wasInside) stillNear++
      this.followPair(area, other, wasInside)
    }
    if (before && stillNear < before.size) this.leaveDistant(other, before, grid.found.subarray(0, nearCount))
    if (crossings.list.length > firstCrossing) this.record(other, crossings.list.slice(firstCrossing))
  }

  private followPair(area: Entity, other: Entity, wasInside: boolean): void {
    const { crossings, bodies } = this
    const both = this.layers.meet(area, other) ? this.flags[area] & this.flags[other] : 0
    crossings.begin(area, other, wasInside)
    if (both & MOVED && !(both & STILL)) crossings.followPaths(bodies.paths, bodies.sizes)
    if (both & PRESENT) crossings.settle(this.position, this.sizes)
    else crossings.become(false, DT)
  }

  private leaveDistant(other: Entity, before: ReadonlySet<Entity>, nearAreas: Int32Array): void {
    const near = new Set(nearAreas)
    for (const area of before) {
      if (!near.has(area)) this.crossings.list.push({ area, other, entered: false, time: 0 })
    }
  }

  private record(other: Entity, crossings: readonly Crossing[]): void {
    const areas = this.areasOver.get(other) ?? new Set()
    for (const { area, entered } of crossings) {
      if (entered) areas.add(area)
      else areas.delete(area)
    }
    if (areas.size > 0) this.areasOver.set(other, areas)
    else this.areasOver.delete(other)
  }

  /** The box that holds a shape all along its path, and where it is now. */
  private ground(e: Entity): Box {
    const { box, here, bodies } = this
    const moved = (this.flags[e] & (MOVED | STILL)) === MOVED
    if (moved) {
      bodies.paths.bounds(e, box)
      bodies.sizes.widen(e, box)
    }
    if ((this.flags[e] & PRESENT) === 0) return box
    here.left = here.right = this.position.x[e]
    here.top = here.bottom = this.position.y[e]
    this.sizes.widen(e, here)
    if (!moved) return here
    box.include(here)
    return box
  }
}
