import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { PairVisitor } from '../broad-phase/disc-table.ts'
import type { MoverIndex } from '../broad-phase/mover-index.ts'
import type { MoverPairs } from '../broad-phase/mover-pairs.ts'
import { ContactSettings, type Resting } from '../solver/resting.ts'
import type { Solver } from '../solver/solver.ts'
import type { Bodies } from '../state/bodies.ts'
import { aimPair } from '../state/body-pairs.ts'
import type { Layers } from '../state/layers.ts'
import { measureMovers, onlyCornersMeet, sweepMovers } from '../state/mover-geometry.ts'
import type { PairCache } from '../state/pair-cache.ts'
import type { Budget } from './budget.ts'
import type { Impacts } from './impacts.ts'

/** Covers the rounding in a speed, in pixels per second. */
const SPEED_ROUNDING = 1e-6

/** Books the times of impact between two movers. */
export class MoverImpacts implements PairVisitor {
  private readonly settings = new ContactSettings()

  constructor(
    private readonly bodies: Bodies,
    private readonly impacts: Impacts,
    private readonly budget: Budget,
    private readonly index: MoverIndex,
    private readonly pairs: MoverPairs,
    private readonly layers: Layers,
    private readonly disabledPairs: PairCache,
    private readonly resting: Resting,
    private readonly solver: Solver,
    private readonly stages: { readonly characters?: { rides(mover: Entity, other: Entity): boolean } },
  ) {}

  predictAll(): void {
    const { count, firsts, seconds } = this.pairs.ahead
    for (let index = 0; index < count; index++) this.consider(firsts[index], seconds[index])
  }

  predict(mover: Entity): void {
    if (!this.pairs.isEmbedded(mover)) this.index.visitAhead(mover, this)
  }

  visit(mover: Entity, other: Entity): boolean {
    if (this.layers.meet(mover, other)) this.consider(mover, other)
    return true
  }

  /** Whether an impact that was booked still stands. */
  isDue(mover: Entity, other: Entity): boolean {
    if (!this.canMeet(mover, other)) return false
    const { bodies } = this
    const { pair } = this.impacts
    if (!this.stages.characters || bodies.isCharacter[mover] + bodies.isCharacter[other] === 0) return true
    // A character may have changed its course since, to follow its ground.
    measureMovers(bodies, mover, other, pair)
    aimPair(bodies, mover, other, pair)
    return !this.isRiding(mover, other) && !this.isGentle(mover, other)
  }

  private canMeet(mover: Entity, other: Entity): boolean {
    if (this.pairs.isEmbedded(mover) || this.pairs.isEmbedded(other)) return false
    return this.bodies.stillMoves(other) && !this.disabledPairs.has(mover, other)
  }

  private consider(mover: Entity, other: Entity): void {
    const { impacts, budget } = this
    const { vx, vy } = this.bodies
    if (vx[mover] === vx[other] && vy[mover] === vy[other]) return
    if (this.solver.holds(mover, other) || !sweepMovers(this.bodies, mover, other, impacts.pair)) return
    if (!this.canMeet(mover, other) || this.isGentle(mover, other)) return
    if (this.isGhostEdge(mover, other) || this.isRiding(mover, other)) return
    // A waiting mover is only an obstacle, so the contact is the other's.
    if (!budget.waits(mover)) impacts.book(mover, other)
    else if (!budget.waits(other)) impacts.book(other, mover)
  }

  private isGhostEdge(mover: Entity, other: Entity): boolean {
    const { bodies } = this
    const { pair } = this.impacts
    return this.pairs.maySink(mover, other) && onlyCornersMeet(bodies, mover, other, pair, DT - bodies.now - pair.time)
  }

  /** A character follows what it stands on by itself. An impact would only take that from the solver. */
  private isRiding(mover: Entity, other: Entity): boolean {
    const { characters } = this.stages
    return characters !== undefined && (characters.rides(mover, other) || characters.rides(other, mover))
  }

  /** Whether the two may sink together for the rest of the step. The solver, or a bounce, parts them in the next. */
  private isGentle(mover: Entity, other: Entity): boolean {
    const { vx, vy, normalX, normalY } = this.impacts.pair
    const { ax, ay, now, hasGravity } = this.bodies
    const closing = -(vx * normalX + vy * normalY)
    if (hasGravity) {
      // If only one is held up, their chords can close though their velocities do not, which no bounce would mend.
      const sag = (((ax[other] - ax[mover]) * normalX + (ay[other] - ay[mover]) * normalY) * (DT - now)) / 2
      if (sag > 0 && closing <= sag + SPEED_ROUNDING) return true
    }
    return (
      closing < this.resting.fastest &&
      closing < this.resting.settingsOf(mover, other, this.impacts.pair, this.settings).lastingSpeed
    )
  }
}
