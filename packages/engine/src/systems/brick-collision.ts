import { Breakable, OneWay, SOLIDS, Solid } from '../components/roles.ts'
import type { Arena } from '../contacts/arena.ts'
import type { Bodies } from '../contacts/bodies.ts'
import type { ContactFinder, ContactSystem } from '../contacts/contact-system.ts'
import { SolidIndex } from '../contacts/solid-index.ts'
import type { Touch, Touches } from '../contacts/touches.ts'
import { Box } from '../geometry/box.ts'
import type { Grid } from '../geometry/grid.ts'
import type { Entity } from '../world/entity.ts'
import type { EntitySet } from '../world/entity-set.ts'
import { event } from '../world/events.ts'

/** Sent when a `Breakable` loses its last hit. It is already despawned, but its components can still be read. */
export const Broken = event<{ readonly entity: Entity; readonly by: Entity }>('Broken')

/** Makes movers collide with `Solid` and `Breakable` shapes, and damages the breakable ones. */
export function brickCollision(): ContactSystem {
  return { kind: 'contact', name: 'brickCollision', createFinder: (arena) => new Bricks(arena) }
}

class Bricks implements ContactFinder {
  private readonly bodies: Bodies
  private readonly solids: EntitySet
  private readonly breakables: EntitySet
  private readonly oneWays: EntitySet
  private readonly index = new SolidIndex()
  private readonly box = new Box()

  constructor(private readonly arena: Arena) {
    const { storage } = arena.kernel
    this.bodies = arena.bodies
    this.solids = storage.table(Solid).members
    this.breakables = storage.table(Breakable).members
    this.oneWays = storage.table(OneWay).members
  }

  prepare(): void {
    this.index.update(this.arena.kernel.queries.find(SOLIDS), this.arena)
  }

  predictAll(): void {
    const { movers } = this.bodies
    const isNear = this.index.sift(this.arena)
    for (let index = 0; index < movers.length; index++) if (isNear[movers[index]] !== 0) this.predict(movers[index])
  }

  predict(mover: Entity): void {
    this.predictIn(this.index.fixed, mover)
    if (this.index.anyDriven) this.predictIn(this.index.driven, mover)
  }

  collect(mover: Entity, touches: Touches): void {
    this.collectIn(this.index.fixed, mover, touches)
    if (this.index.anyDriven) this.collectIn(this.index.driven, mover, touches)
  }

  struck(mover: Entity, { obstacle, damage }: Touch): void {
    if (damage === 0 || !this.breakables.has(obstacle)) return
    const { world, kernel } = this.arena
    const { hits } = kernel.store(Breakable)
    hits[obstacle] = Math.max(hits[obstacle] - damage, 0)
    if (hits[obstacle] > 0) return
    world.despawn(obstacle)
    world.emit(Broken, { entity: obstacle, by: mover })
  }

  private predictIn(grid: Grid, mover: Entity): void {
    const { bodies, box } = this
    const { forecast } = this.arena
    const pieces = forecast.piecesFor(mover, grid)
    for (let piece = 0; forecast.reaches(mover, piece, pieces); piece++) {
      bodies.sweptBounds(mover, piece, pieces, box)
      for (let index = grid.search(box) - 1; index >= 0; index--) {
        const solid = grid.found[index]
        if (!this.opposes(solid, mover)) continue
        bodies.pair(mover, solid, forecast.pair)
        if (this.oneWays.has(solid)) forecast.considerOneWay(mover, solid)
        else forecast.consider(mover, solid)
      }
    }
  }

  private collectIn(grid: Grid, mover: Entity, touches: Touches): void {
    for (let index = grid.search(touches.bounds) - 1; index >= 0; index--) {
      const solid = grid.found[index]
      if (!this.opposes(solid, mover)) continue
      this.bodies.pair(mover, solid, touches.draft)
      touches.keepIfTouching(solid, this, this.oneWays.has(solid))
    }
  }

  /** The index is as the step began; this says whether a solid in it is still one, and one for this mover. */
  private opposes(solid: Entity, mover: Entity): boolean {
    const isSolid = this.solids.has(solid) || this.breakables.has(solid)
    return isSolid && !this.bodies.wasTeleported(solid) && this.arena.layers.meet(mover, solid)
  }
}
