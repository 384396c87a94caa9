import { Breakable, OneWay, SOLIDS, Solid } from '../components/roles.ts'
import type { Arena } from '../contacts/arena.ts'
import type { Bodies } from '../contacts/bodies.ts'
import type { ContactFinder, ContactSystem } from '../contacts/contact-system.ts'
import { Sieve, UNKNOWN } from '../contacts/sieve.ts'
import { SolidIndex } from '../contacts/solid-index.ts'
import type { Touch, Touches } from '../contacts/touches.ts'
import { Box } from '../geometry/box.ts'
import type { Grid } from '../geometry/grid.ts'
import type { Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import type { EntitySet } from '../world/entity-set.ts'
import { event } from '../world/events.ts'
import { checkNoOptions } from './system-options.ts'

/** Sent when a `Breakable` loses its last hit. It is already despawned, but its components can still be read. */
export const Broken = event<{ readonly entity: Entity; readonly by: Entity }>('Broken')

/** Makes movers collide with `Solid` and `Breakable` shapes, and damages the breakable ones. */
export function brickCollision(...none: []): ContactSystem {
  checkNoOptions('brickCollision', none)
  return { kind: 'contact', name: 'brickCollision', createFinder: (arena) => new Bricks(arena) }
}

class Bricks implements ContactFinder {
  private readonly bodies: Bodies
  private readonly solids: EntitySet
  private readonly breakables: EntitySet
  private readonly breakable: Store<typeof Breakable.defaults>
  private readonly oneWays: EntitySet
  private readonly index: SolidIndex
  private readonly sieve: Sieve
  private readonly box = new Box()

  constructor(private readonly arena: Arena) {
    const { storage } = arena.kernel
    this.bodies = arena.bodies
    this.index = new SolidIndex(arena)
    this.sieve = new Sieve(arena, this.index)
    this.solids = storage.table(Solid).members
    this.breakables = storage.table(Breakable).members
    this.breakable = arena.kernel.peek(Breakable)
    this.oneWays = storage.table(OneWay).members
  }

  prepare(): void {
    this.index.update(this.arena.kernel.queries.find(SOLIDS))
  }

  predictAll(): void {
    const { ahead } = this.arena
    this.sieve.run()
    const { count, firsts: movers, seconds: solids } = this.sieve.near
    for (let index = 0; index < count; index++) {
      if (solids[index] === UNKNOWN) {
        this.bodies.sweptBounds(movers[index], 0, 1, ahead)
        this.predict(movers[index])
      } else this.consider(movers[index], solids[index])
    }
  }

  predict(mover: Entity): void {
    const { fixed, driven } = this.index
    if (fixed.mayHold(this.arena.ahead)) this.predictIn(fixed, mover)
    if (driven.mayHold(this.arena.ahead)) this.predictIn(driven, mover)
  }

  collect(mover: Entity, touches: Touches): void {
    const { fixed, driven } = this.index
    if (fixed.mayHold(touches.bounds)) this.collectIn(fixed, mover, touches)
    if (driven.mayHold(touches.bounds)) this.collectIn(driven, mover, touches)
  }

  struck(mover: Entity, { obstacle, damage }: Touch): void {
    if (damage === 0 || !this.breakables.has(obstacle)) return
    const { world } = this.arena
    const { hits } = this.breakable
    hits[obstacle] = Math.max(hits[obstacle] - damage, 0)
    if (hits[obstacle] > 0) return
    world.despawn(obstacle)
    world.emit(Broken, { entity: obstacle, by: mover })
  }

  private predictIn(grid: Grid, mover: Entity): void {
    const { forecast, ahead } = this.arena
    const pieces = forecast.piecesFor(mover, grid)
    if (pieces === 1) {
      this.considerWithin(ahead, grid, mover)
      return
    }
    for (let piece = 0; forecast.reaches(mover, piece, pieces); piece++) {
      this.bodies.sweptBounds(mover, piece, pieces, this.box)
      this.considerWithin(this.box, grid, mover)
    }
  }

  private considerWithin(box: Box, grid: Grid, mover: Entity): void {
    for (let index = grid.search(box) - 1; index >= 0; index--) this.consider(mover, grid.found[index])
  }

  private consider(mover: Entity, solid: Entity): void {
    const { forecast } = this.arena
    if (!this.opposes(solid, mover)) return
    this.bodies.pair(mover, solid, forecast.pair)
    if (this.oneWays.has(solid)) forecast.considerOneWay(mover, solid)
    else forecast.consider(mover, solid)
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
