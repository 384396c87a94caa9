import { Breakable, SOLIDS, Solid } from '../components/roles.ts'
import type { Bodies } from '../contacts/bodies.ts'
import type { ContactFinder, ContactSystem } from '../contacts/contact-system.ts'
import type { Forecast } from '../contacts/forecast.ts'
import { SolidIndex } from '../contacts/solid-index.ts'
import type { Touch, Touches } from '../contacts/touches.ts'
import { Box } from '../geometry/box.ts'
import type { Grid } from '../geometry/grid.ts'
import type { Entity } from '../world/entity.ts'
import type { EntitySet } from '../world/entity-set.ts'
import { event } from '../world/events.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import { DT, type World } from '../world/world.ts'

/** Sent when a `Breakable` loses its last hit. It is already despawned, but its components can still be read. */
export const Broken = event<{ readonly entity: Entity; readonly by: Entity }>('Broken')

/** Makes movers collide with `Solid` and `Breakable` shapes, and damages the breakable ones. */
export function brickCollision(): ContactSystem {
  return { kind: 'contact', name: 'brickCollision', createFinder: (world, forecast) => new Bricks(world, forecast) }
}

/** A long path is searched in pieces of about this many cells, so that an early hit saves searching the rest. */
const CELLS_PER_PIECE = 2
const MOST_PIECES = 64

class Bricks implements ContactFinder {
  private readonly kernel: Kernel
  private readonly bodies: Bodies
  private readonly solids: EntitySet
  private readonly breakables: EntitySet
  private readonly index = new SolidIndex()
  private readonly box = new Box()

  constructor(
    private readonly world: World,
    private readonly forecast: Forecast,
  ) {
    this.kernel = kernelOf(world)
    this.bodies = forecast.bodies
    this.solids = this.kernel.storage.table(Solid).members
    this.breakables = this.kernel.storage.table(Breakable).members
  }

  begin(): void {
    const { movers } = this.bodies
    this.index.update(this.kernel.queries.find(SOLIDS), this.bodies)
    const isNear = this.index.sift(this.bodies)
    for (let index = 0; index < movers.length; index++) if (isNear[movers[index]] !== 0) this.predict(movers[index])
  }

  predict(mover: Entity): void {
    this.predictIn(this.index.fixed, mover)
    if (this.index.anyDriven) this.predictIn(this.index.driven, mover)
  }

  collect(mover: Entity, touches: Touches): void {
    this.bodies.sweptBounds(mover, 0, 0, this.box)
    this.collectIn(this.index.fixed, mover, touches)
    if (this.index.anyDriven) this.collectIn(this.index.driven, mover, touches)
  }

  struck(mover: Entity, { obstacle, damage }: Touch): void {
    if (damage === 0 || !this.breakables.has(obstacle)) return
    const { hits } = this.kernel.store(Breakable)
    hits[obstacle] = Math.max(hits[obstacle] - damage, 0)
    if (hits[obstacle] > 0) return
    this.world.despawn(obstacle)
    this.world.emit(Broken, { entity: obstacle, by: mover })
  }

  private predictIn(grid: Grid, mover: Entity): void {
    const { bodies, forecast, box } = this
    const timeLeft = DT - bodies.now
    const travel = (Math.abs(bodies.vx[mover]) + Math.abs(bodies.vy[mover])) * timeLeft
    const pieces = Math.min(1 + Math.floor(travel / (CELLS_PER_PIECE * grid.cellSize)), MOST_PIECES)
    const pieceTime = timeLeft / pieces

    for (let piece = 0; piece < pieces && bodies.now + piece * pieceTime <= forecast.schedule.due[mover]; piece++) {
      bodies.sweptBounds(mover, piece * pieceTime, (piece + 1) * pieceTime, box)
      for (let index = grid.search(box) - 1; index >= 0; index--) {
        const solid = grid.found[index]
        if (!this.stands(solid)) continue
        bodies.pair(mover, solid, forecast.pair)
        forecast.consider(mover, solid)
      }
    }
  }

  private collectIn(grid: Grid, mover: Entity, touches: Touches): void {
    for (let index = grid.search(this.box) - 1; index >= 0; index--) {
      const solid = grid.found[index]
      if (!this.stands(solid)) continue
      this.bodies.pair(mover, solid, touches.draft)
      touches.keepIfTouching(solid, this)
    }
  }

  /** The index is as the step began; this says whether a solid in it is still one. */
  private stands(solid: Entity): boolean {
    return (this.solids.has(solid) || this.breakables.has(solid)) && !this.bodies.wasTeleported(solid)
  }
}
