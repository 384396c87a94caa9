import { Point } from '../../geometry/box.ts'
import { Pair } from '../../geometry/pair.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { MoverPairs } from '../broad-phase/mover-pairs.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Jams } from '../state/jams.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import type { Facing } from '../state/vertical.ts'
import type { Constraints } from './constraints.ts'
import { ContactSettings, LINEAR_SLOP, type Resting } from './resting.ts'

/** The solver leaves what a character pushes no further ahead of it than this, in pixels. */
const PUSHING_GAP = 0.01

/** Gives the surfaces within a margin of a mover. Only those that block count. */
export type SurfaceFinder = (mover: Entity, margin: number) => Manifold

/** What the solver asks of characters. `sign` is 1 if the normal points at the mover. */
export interface CharacterGrounding {
  /** Whether it stands on a mover, and this contact is under it. */
  standsOn(mover: Entity, contact: Facing, sign: number): boolean
  /** Whether it is in the air, and could land on this contact. */
  mayLandOn(mover: Entity, contact: Facing, sign: number): boolean
  /** Makes the ground of one that stands still level, or a load on its head would push it downhill. */
  level(mover: Entity, contact: Facing): void
}

/** Picks the contacts that last, for the solver. All others are impacts, which the event queue answers exactly. */
export class LastingContacts {
  private readonly pair = new Pair()
  private readonly settings = new ContactSettings()
  private readonly velocity = new Point()
  /** The movers that are in no jam, but lean on one. The surfaces behind them take its load. */
  private readonly leaning = new Set<Entity>()

  constructor(
    private readonly bodies: Bodies,
    private readonly resting: Resting,
    private readonly jams: Jams,
    private readonly surfacesNear: SurfaceFinder,
    private readonly stages: { readonly characters?: CharacterGrounding },
  ) {}

  find(pairs: MoverPairs, constraints: Constraints): void {
    const { count, firsts, seconds } = pairs.adjacent
    const { jams, leaning } = this
    constraints.clear()
    if (leaning.size > 0) leaning.clear()
    for (let index = 0; index < count; index++) {
      const a = firsts[index]
      const b = seconds[index]
      const pair = pairs.adjacent.recall(index, this.pair)
      if (pairs.isEmbedded(a) || pairs.isEmbedded(b) || !this.lasts(a, b)) continue
      constraints.addPair(a, b, pair)
      if (jams.has(a) !== jams.has(b) && pair.gap <= LINEAR_SLOP) leaning.add(jams.has(a) ? b : a)
    }
    const { slots } = constraints
    const { vx, vy } = this.bodies
    for (let slot = 0; slot < slots.count; slot++) {
      const mover = slots.entity[slot]
      const reach = pairs.margin + Math.min((Math.abs(vx[mover]) + Math.abs(vy[mover])) * DT, pairs.margin)
      const { count, contacts } = this.surfacesNear(mover, reach)
      for (let index = 0; index < count; index++) {
        if (!this.lastsOn(mover, contacts[index])) continue
        this.stages.characters?.level(mover, contacts[index])
        constraints.addSurface(mover, contacts[index])
      }
    }
  }

  private lasts(a: Entity, b: Entity): boolean {
    const { bodies, jams, pair } = this
    if (this.isWalker(a, b)) return this.lastsForWalker(a, b)
    // A jam must hold at any speed, or the crowd behind would hammer on for ever.
    if (jams.has(a) && jams.has(b)) return true
    const { restingSpeed, lastingSpeed } = this.resting.settingsOf(a, b, pair, this.settings)
    if (lastingSpeed === 0) return false
    if (pair.gap <= TOUCH && (jams.has(a) || jams.has(b))) return true
    const { x, y } = bodies.velocity
    const closing = this.closingSpeed(a, b)
    // Elastic movers that are parting, or flying past each other, would lose their next bounce.
    if (restingSpeed === 0) return Math.abs(x[b] - x[a]) + Math.abs(y[b] - y[a]) < lastingSpeed
    // A pair that sank in the last step is leaning, though it has regained a step's fall on top of the resting speed.
    return closing < lastingSpeed || (pair.gap < -TOUCH && closing < 2 * restingSpeed)
  }

  private isWalker(a: Entity, b: Entity): boolean {
    const { bodies } = this
    return (
      bodies.hasGravity &&
      ((bodies.isCharacter[a] === 1 && bodies.falls(a)) || (bodies.isCharacter[b] === 1 && bodies.falls(b)))
    )
  }

  /**
   * A character's bumps and landings stay impacts, even in a jam, so the game gets their hits. It follows its own
   * ground.
   */
  private lastsForWalker(a: Entity, b: Entity): boolean {
    const { jams, pair, stages } = this
    const { characters } = stages
    if (characters?.standsOn(a, pair, 1) || characters?.standsOn(b, pair, -1)) return false
    if (characters?.mayLandOn(a, pair, 1) || characters?.mayLandOn(b, pair, -1)) return false
    const isGentle = this.closingSpeed(a, b) < this.resting.settingsOf(a, b, pair, this.settings).lastingSpeed
    const pushes = !isGentle && pair.gap <= PUSHING_GAP && jams.has(a) && jams.has(b)
    // A push on something that gives way freely bears no load, but goes on all the same.
    if (pushes) for (const mover of [a, b]) jams.add(mover)
    return isGentle || pushes
  }

  private closingSpeed(a: Entity, b: Entity): number {
    const { x, y } = this.bodies.velocity
    return (x[b] - x[a]) * this.pair.normalX + (y[b] - y[a]) * this.pair.normalY
  }

  private lastsOn(mover: Entity, contact: ContactPoint): boolean {
    const { bodies, velocity } = this
    if (!contact.blocks || contact.gap < -TOUCH) return false
    if (contact.gap <= LINEAR_SLOP && (this.jams.has(mover) || this.leaning.has(mover))) return true
    velocity.x = bodies.velocity.x[mover]
    velocity.y = bodies.velocity.y[mover]
    return contact.closingSpeed(velocity) < (contact.bounce < 1 ? bodies.restingSpeed(mover) : bodies.hopSpeed(mover))
  }
}
