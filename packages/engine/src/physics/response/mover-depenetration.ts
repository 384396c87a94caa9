import { lengthened } from '../../geometry/columns.ts'
import { Pair } from '../../geometry/pair.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import type { MoverPairs } from '../broad-phase/mover-pairs.ts'
import { Constraints } from '../solver/constraints.ts'
import type { SurfaceFinder } from '../solver/lasting-contacts.ts'
import { ContactSettings, type Resting } from '../solver/resting.ts'
import { type Bodies, LEAST_RESTING_SPEED } from '../state/bodies.ts'
import type { Jams } from '../state/jams.ts'
import type { Materials } from '../state/materials.ts'
import { leastHalfSize, measureMovers, yieldDepth } from '../state/mover-geometry.ts'

/** Movers that are inside each other are moved apart this many times in a step, and further in the next. */
const MOST_ROUNDS = 4
const ITERATIONS = 8
/** In a pile, less overlap than this is not worth a second round. */
const SLIGHT_OVERLAP = 0.1
const JAM_SLOP_SHARE = 0.75
/** A mover goes less than half its size at a time, so its centre never crosses to the far side of a thin wall. */
const FURTHEST_IN_HALF_SIZES = 0.9

/** Moves apart the movers that were put inside each other, the lighter one further, and gives them no speed. */
export class MoverDepenetration {
  private readonly constraints: Constraints
  /** By slot: where each mover began the round. */
  private fromX = new Float64Array(0)
  private fromY = new Float64Array(0)
  /** By slot: the last iteration that moved it. */
  private movedIn = new Int32Array(0)
  private iteration = 0
  private readonly pair = new Pair()
  private readonly settings = new ContactSettings()

  constructor(
    private readonly bodies: Bodies,
    materials: Materials,
    private readonly resting: Resting,
    private readonly jams: Jams,
    private readonly surfacesNear: SurfaceFinder,
  ) {
    this.constraints = new Constraints(bodies, materials)
  }

  /** Leaves the pairs found for where the movers end up. */
  separate(pairs: MoverPairs): void {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const tolerance = round > 0 && this.resting.fastest > LEAST_RESTING_SPEED ? SLIGHT_OVERLAP : TOUCH
      if (!this.anyOverlapBeyond(tolerance, pairs)) return
      this.constrain(pairs)
      this.iterate()
      pairs.find()
    }
  }

  /** Call it after `separate`. A mover that is still well inside another had no room to turn, so its turn is undone. */
  takeBackTurns(pairs: MoverPairs, turning: { takeBack(mover: Entity): boolean }): void {
    const { count, firsts, seconds } = pairs.overlapping
    let hasChanged = false
    for (let index = 0; index < count; index++) {
      const [a, b] = [firsts[index], seconds[index]]
      if (this.overlapOf(a, b) <= this.settings.tolerance + SLIGHT_OVERLAP) continue
      for (const mover of [a, b]) if (turning.takeBack(mover)) hasChanged = true
    }
    if (hasChanged) pairs.find()
  }

  private anyOverlapBeyond(tolerance: number, { overlapping }: MoverPairs): boolean {
    for (let index = 0; index < overlapping.count; index++) {
      const overlap = this.overlapOf(overlapping.firsts[index], overlapping.seconds[index])
      if (overlap - this.settings.tolerance > tolerance) return true
    }
    return false
  }

  /** It leaves `pair` and `settings` those of the two. */
  private overlapOf(a: Entity, b: Entity): number {
    measureMovers(this.bodies, a, b, this.pair)
    const settings = this.resting.settingsOf(a, b, this.pair, this.settings)
    // The solver parts the movers of a jam by itself, so here they need only be brought within its reach.
    if (this.jams.has(a) && this.jams.has(b))
      settings.slop = settings.tolerance = JAM_SLOP_SHARE * yieldDepth(this.bodies, a, b)
    return -this.pair.gap
  }

  private constrain(pairs: MoverPairs): void {
    const { bodies, constraints, pair } = this
    const { count, firsts, seconds } = pairs.adjacent
    constraints.clear()
    for (let index = 0; index < count; index++) {
      const a = firsts[index]
      const b = seconds[index]
      pairs.adjacent.recall(index, pair)
      // Depth is no sign here that one mover is pressing on the other.
      pair.gap = 0
      constraints.addPair(a, b, pair)
    }
    const { slots } = constraints
    this.fromX = lengthened(this.fromX, slots.count)
    this.fromY = lengthened(this.fromY, slots.count)
    for (let slot = 0; slot < slots.count; slot++) {
      const mover = slots.entity[slot]
      this.fromX[slot] = bodies.x[mover]
      this.fromY[slot] = bodies.y[mover]
      const { count, contacts } = this.surfacesNear(mover, this.furthestFor(mover))
      for (let index = 0; index < count; index++)
        if (contacts[index].blocks) constraints.addSurface(mover, contacts[index])
    }
  }

  private iterate(): void {
    const { count, pairCount, slots, slotA, slotB } = this.constraints
    this.movedIn = lengthened(this.movedIn, slots.count).fill(-1, 0, slots.count)
    const { movedIn } = this
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      this.iteration = iteration
      // In a crowd, most pairs are apart. They stay so until one of the two is moved.
      for (let at = 0; at < pairCount; at++)
        if (Math.max(movedIn[slotA[at]], movedIn[slotB[at]]) >= iteration - 1) this.separatePair(at)
      for (let at = pairCount; at < count; at++) this.leaveSurface(at)
    }
    for (let slot = 0; slot < slots.count; slot++) this.limitMove(slot)
    for (let at = pairCount; at < count; at++) this.leaveSurface(at)
    for (let at = pairCount; at < count; at++) this.stopShort(at)
    for (let slot = 0; slot < slots.count; slot++) this.bodies.traces.bend(slots.entity[slot], this.bodies.clock)
  }

  private separatePair(at: number): void {
    const { slots, slotA, slotB, mass, inverseMassA, inverseMassB } = this.constraints
    const { x, y } = this.bodies
    const a = slots.entity[slotA[at]]
    const b = slots.entity[slotB[at]]
    let overlap = this.overlapOf(a, b) - this.settings.slop
    // Half a touch more, so that rounding leaves the two apart.
    if (overlap > TOUCH) overlap += TOUCH / 2
    if (overlap <= TOUCH / 2) return
    const pushX = overlap * mass[at] * this.pair.normalX
    const pushY = overlap * mass[at] * this.pair.normalY
    x[a] += pushX * inverseMassA[at]
    y[a] += pushY * inverseMassA[at]
    x[b] -= pushX * inverseMassB[at]
    y[b] -= pushY * inverseMassB[at]
    this.movedIn[slotA[at]] = this.movedIn[slotB[at]] = this.iteration
  }

  private leaveSurface(at: number): void {
    const { slots, slotA, normalX, normalY, gap, mass, inverseMassA } = this.constraints
    const overlap = this.approach(at) - gap[at]
    if (overlap <= TOUCH / 2) return
    const mover = slots.entity[slotA[at]]
    this.bodies.x[mover] += overlap * mass[at] * normalX[at] * inverseMassA[at]
    this.bodies.y[mover] += overlap * mass[at] * normalY[at] * inverseMassA[at]
    this.movedIn[slotA[at]] = this.iteration
  }

  private limitMove(slot: number): void {
    const mover = this.constraints.slots.entity[slot]
    const dx = this.bodies.x[mover] - this.fromX[slot]
    const dy = this.bodies.y[mover] - this.fromY[slot]
    const share = this.furthestFor(mover) / Math.sqrt(dx * dx + dy * dy)
    if (share < 1) this.shorten(slot, share)
  }

  /** In a sharp wedge, each wall pushes a mover into the other. */
  private stopShort(at: number): void {
    const { slotA, gap } = this.constraints
    const approach = this.approach(at)
    if (gap[at] >= -TOUCH && approach - gap[at] > TOUCH && approach > 0) {
      this.shorten(slotA[at], Math.max(gap[at], 0) / approach)
    }
  }

  /** How far a mover has been moved towards a surface. */
  private approach(at: number): number {
    const { slots, slotA, normalX, normalY } = this.constraints
    const { x, y } = this.bodies
    const slot = slotA[at]
    const mover = slots.entity[slot]
    return (this.fromX[slot] - x[mover]) * normalX[at] + (this.fromY[slot] - y[mover]) * normalY[at]
  }

  private shorten(slot: number, share: number): void {
    const { x, y } = this.bodies
    const mover = this.constraints.slots.entity[slot]
    x[mover] = this.fromX[slot] + (x[mover] - this.fromX[slot]) * share
    y[mover] = this.fromY[slot] + (y[mover] - this.fromY[slot]) * share
  }

  private furthestFor(mover: Entity): number {
    return FURTHEST_IN_HALF_SIZES * leastHalfSize(this.bodies, mover, mover)
  }
}
