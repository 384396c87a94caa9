import { OneWay, Solid } from '../../components/roles.ts'
import { Box, Point } from '../../geometry/box.ts'
import type { Pair } from '../../geometry/pair.ts'
import { SEARCH_MARGIN, TOUCH } from '../../geometry/tolerances.ts'
import { FoundPieces, ONE_WAY, SOLID, SOLID_ROLES, type TileGrid, tileGridsOf } from '../../shapes/tile-shapes.ts'
import type { Entity } from '../../world/entity.ts'
import type { EntitySet } from '../../world/entity-set.ts'
import { kernelOf } from '../../world/kernel.ts'
import { DT, type World } from '../../world/world.ts'
import { LayerIndex } from '../broad-phase/layer-index.ts'
import type { Bodies } from '../state/bodies.ts'
import { aimPair } from '../state/body-pairs.ts'
import { type Collider, tileCollider } from '../state/collider.ts'
import { type Layers, movedLayersOf } from '../state/layers.ts'
import type { Manifold } from '../state/manifold.ts'
import type { ColliderSource, Impacts } from './impacts.ts'
import type { Ledges } from './one-way.ts'

/** A long path is searched in stretches of about this many cells, so that an early hit saves searching the rest. */
const CELLS_PER_STRETCH = 3
const MOST_STRETCHES = 4096

/** The solid tiles of the layers that are `Solid`. A layer with a `Velocity` is kinematic. */
export class SolidTiles implements ColliderSource {
  private readonly index = new LayerIndex()
  private readonly swept = new Box()
  private readonly solids: EntitySet
  private readonly oneWays: EntitySet
  private readonly layers: Layers
  private readonly found = new FoundPieces()
  private readonly box = new Box()
  private readonly place = new Point()

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    private readonly impacts: Impacts,
    private readonly ledges: Ledges,
  ) {
    const { storage } = kernelOf(world)
    this.solids = storage.table(Solid).members
    this.oneWays = storage.table(OneWay).members
    this.layers = movedLayersOf(world)
  }

  update(): void {
    const { x, y, vx, vy } = this.bodies
    const grids = tileGridsOf(this.world)().all()
    this.index.update(
      grids.filter(({ roles }) => roles & SOLID),
      ({ entity: e, bounds }) => this.box.copy(bounds).sweep(x[e], y[e], vx[e] * DT, vy[e] * DT),
    )
  }

  predictAll(): void {
    const { bodies } = this
    for (let index = 0; this.index.grids.length > 0 && index < bodies.movers.length; index++) {
      this.predict(bodies.movers[index], bodies.sweptBounds(bodies.movers[index], 0, 1, this.swept))
    }
  }

  predict(mover: Entity, swept: Box): void {
    const { index } = this
    for (let near = index.search(swept) - 1; near >= 0; near--) {
      const grid = index.grids[index.found[near]]
      if (this.opposes(grid.entity, mover)) this.predictIn(grid, mover)
    }
  }

  collect(mover: Entity, manifold: Manifold): void {
    const { index, bodies, found, box } = this
    const { bounds } = manifold
    found.count = 0
    for (let near = index.search(bounds) - 1; near >= 0; near--) {
      const grid = index.grids[index.found[near]]
      if (!this.opposes(grid.entity, mover)) continue
      const { x, y } = bodies.placeNow(grid.entity, this.place)
      grid.search(box.copy(bounds).sweep(-x, -y, 0, 0), SOLID_ROLES, found)
    }
    for (let at = 0; at < found.count; at++) {
      const { draft } = manifold
      const collider = this.pair(mover, at, draft)
      draft.surfaceVx = bodies.vx[found.layer[at]]
      draft.surfaceVy = bodies.vy[found.layer[at]]
      if (manifold.keepIfTouching(collider) && this.isOneWay(at)) this.ledges.filter(mover, draft)
    }
  }

  /** It follows the mover's path as the layer sees it. */
  private predictIn(grid: TileGrid, mover: Entity): void {
    const { bodies, impacts, found, box } = this
    const { vx, vy, now } = bodies
    const origin = bodies.placeNow(grid.entity, this.place)
    const x = bodies.x[mover] - origin.x
    const y = bodies.y[mover] - origin.y
    const wayX = (vx[mover] - vx[grid.entity]) * (DT - now)
    const wayY = (vy[mover] - vy[grid.entity]) * (DT - now)
    const cells = Math.abs(wayX) / grid.tileWidth + Math.abs(wayY) / grid.tileHeight
    const stretches = Math.min(1 + Math.floor(cells / CELLS_PER_STRETCH), MOST_STRETCHES) | 0
    const share = 1 / stretches
    // What it only slides along, such as a floor, it cannot run into.
    const marginX = wayX === 0 ? -TOUCH / 2 : SEARCH_MARGIN
    const marginY = wayY === 0 ? -TOUCH / 2 : SEARCH_MARGIN
    for (let index = 0; index < stretches && now + index * share * (DT - now) <= impacts.queue.due[mover]; index++) {
      box.left = x + (index * wayX + Math.min(wayX, 0)) * share - marginX
      box.right = x + (index * wayX + Math.max(wayX, 0)) * share + marginX
      box.top = y + (index * wayY + Math.min(wayY, 0)) * share - marginY
      box.bottom = y + (index * wayY + Math.max(wayY, 0)) * share + marginY
      found.count = 0
      grid.search(bodies.shapes.widen(mover, box), SOLID_ROLES, found)
      // From the bottom up, since what a mover stands on is the likeliest to be due at once.
      for (let at = found.count - 1; at >= 0 && !impacts.isDueNow(mover); at--) {
        const collider = this.pair(mover, at, impacts.pair)
        if (this.isOneWay(at)) this.ledges.consider(mover, collider)
        else impacts.consider(mover, collider)
      }
    }
  }

  /** Sets up the mover against a piece that has been found. */
  private pair(mover: Entity, at: number, pair: Pair): Collider {
    const { bodies, found } = this
    const layer = found.layer[at]
    found.sum(bodies.shapes, mover, at, bodies.placeNow(layer, this.place), pair)
    aimPair(bodies, mover, layer, pair)
    return tileCollider(layer, found.column[at], found.row[at], found.pieces[at].index)
  }

  private isOneWay(at: number): boolean {
    return (this.found.pieces[at].roles & ONE_WAY) !== 0 || this.oneWays.has(this.found.layer[at])
  }

  private opposes(layer: Entity, mover: Entity): boolean {
    return this.solids.has(layer) && !this.bodies.wasTeleported(layer) && this.layers.meet(mover, layer)
  }
}
