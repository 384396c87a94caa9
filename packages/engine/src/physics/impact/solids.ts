import { Breakable, OneWay, Solid } from '../../components/roles.ts'
import { Box } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import type { EntitySet } from '../../world/entity-set.ts'
import { kernelOf } from '../../world/kernel.ts'
import { DT, type World } from '../../world/world.ts'
import type { Grid } from '../broad-phase/grid.ts'
import { NearSolids, UNKNOWN } from '../broad-phase/near-solids.ts'
import { SolidIndex } from '../broad-phase/solid-index.ts'
import type { Bodies } from '../state/bodies.ts'
import { pairBodies } from '../state/body-pairs.ts'
import { type Layers, movedLayersOf } from '../state/layers.ts'
import type { Manifold } from '../state/manifold.ts'
import type { ColliderSource, Impacts } from './impacts.ts'
import type { Ledges } from './one-way.ts'
import type { SolidPieces } from './solid-pieces.ts'

/** A long path is searched in pieces of about this many cells, so that an early hit saves searching the rest. */
const CELLS_PER_PIECE = 2
const MOST_PIECES = 64

/** The shapes that are `Solid` or `Breakable`. */
export class Solids implements ColliderSource {
  private readonly solids: EntitySet
  private readonly breakables: EntitySet
  private readonly oneWays: EntitySet
  private readonly layers: Layers
  private readonly index: SolidIndex
  private readonly near: NearSolids
  private readonly swept = new Box()
  private readonly piece = new Box()
  /** By falling mover. It is only a hint, and changes no result. */
  private lastTouched = new Int32Array(0)

  constructor(
    world: World,
    private readonly bodies: Bodies,
    private readonly impacts: Impacts,
    private readonly ledges: Ledges,
    private readonly pieces: SolidPieces,
  ) {
    const { storage } = kernelOf(world)
    this.solids = storage.table(Solid).members
    this.breakables = storage.table(Breakable).members
    this.oneWays = storage.table(OneWay).members
    this.layers = movedLayersOf(world)
    this.index = new SolidIndex(world, bodies)
    this.near = new NearSolids(bodies, this.index)
  }

  update(changed: readonly Entity[]): void {
    this.layers.update()
    this.index.update(changed)
    this.lastTouched = lengthened(this.lastTouched, this.bodies.count)
  }

  predictAll(): void {
    const { count, firsts: movers, seconds: solids } = this.near.find()
    for (let index = 0; index < count; index++) {
      const mover = movers[index]
      if (solids[index] !== UNKNOWN) this.consider(mover, solids[index])
      else if (!this.meetsLastTouched(mover)) this.predict(mover, this.bodies.sweptBounds(mover, 0, 1, this.swept))
    }
  }

  predict(mover: Entity, swept: Box): void {
    const { index } = this
    if (index.static.bounds.meets(swept)) this.predictIn(index.static, mover, swept)
    if (index.kinematic.bounds.meets(swept)) this.predictIn(index.kinematic, mover, swept)
  }

  collect(mover: Entity, manifold: Manifold): void {
    this.collectIn(this.index.static, mover, manifold)
    if (this.index.kinematic.size > 0) this.collectIn(this.index.kinematic, mover, manifold)
  }

  /** A mover that rests or walks is due at once, on the solid that it touched last. Finding so saves a search. */
  private meetsLastTouched(mover: Entity): boolean {
    const solid = this.lastTouched[mover]
    if (this.index.static.has(solid)) this.consider(mover, solid)
    return this.impacts.isDueNow(mover)
  }

  private predictIn(grid: Grid, mover: Entity, swept: Box): void {
    const { vx, vy, now } = this.bodies
    const { due } = this.impacts.queue
    grid.prepare()
    const cells = ((Math.abs(vx[mover]) + Math.abs(vy[mover])) * (DT - now)) / grid.cellSize
    if (cells < CELLS_PER_PIECE) {
      this.considerWithin(swept, grid, mover)
      return
    }
    const pieces = Math.min(1 + Math.floor(cells / CELLS_PER_PIECE), MOST_PIECES) | 0
    for (let piece = 0; piece < pieces && now + (piece * (DT - now)) / pieces <= due[mover]; piece++) {
      this.considerWithin(this.bodies.sweptBounds(mover, piece, pieces, this.piece), grid, mover)
    }
  }

  private considerWithin(box: Box, grid: Grid, mover: Entity): void {
    const { impacts } = this
    for (let index = grid.search(box) - 1; index >= 0 && !impacts.isDueNow(mover); index--) {
      this.consider(mover, grid.found[index])
    }
  }

  private consider(mover: Entity, solid: Entity): void {
    const { impacts } = this
    if (!this.opposes(solid, mover)) return
    if (this.pieces.covers(solid)) {
      this.pieces.predict(mover, solid, this.oneWays.has(solid))
      return
    }
    pairBodies(this.bodies, mover, solid, impacts.pair)
    if (this.oneWays.has(solid)) this.ledges.consider(mover, solid)
    else impacts.consider(mover, solid)
  }

  private collectIn(grid: Grid, mover: Entity, manifold: Manifold): void {
    const { bodies } = this
    for (let index = grid.search(manifold.bounds) - 1; index >= 0; index--) {
      const solid = grid.found[index]
      if (!this.opposes(solid, mover)) continue
      if (this.pieces.covers(solid)) {
        this.pieces.collect(mover, solid, this.oneWays.has(solid), manifold)
        continue
      }
      const { draft } = manifold
      pairBodies(bodies, mover, solid, draft)
      draft.surfaceVx = bodies.vx[solid]
      draft.surfaceVy = bodies.vy[solid]
      if (!manifold.keepIfTouching(solid)) continue
      if (bodies.falls(mover)) this.lastTouched[mover] = solid
      if (this.oneWays.has(solid)) this.ledges.filter(mover, draft)
    }
  }

  /** The index is as the step began; this says whether a solid in it is still one, and one for this mover. */
  private opposes(solid: Entity, mover: Entity): boolean {
    const isSolid = this.solids.has(solid) || this.breakables.has(solid)
    return isSolid && !this.bodies.wasTeleported(solid) && this.layers.meet(mover, solid)
  }
}
