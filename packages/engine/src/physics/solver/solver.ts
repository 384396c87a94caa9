import { IdList } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import type { Kernel } from '../../world/kernel.ts'
import { DT } from '../../world/world.ts'
import type { MoverPairs } from '../broad-phase/mover-pairs.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Jams } from '../state/jams.ts'
import type { Materials } from '../state/materials.ts'
import { Constraints } from './constraints.ts'
import type { SolvedCourses } from './courses.ts'
import { EnergyLimit } from './energy.ts'
import { SolverHistory } from './history.ts'
import { Islands } from './islands.ts'
import { jamLoaded, jamSteered } from './jamming.ts'
import type { LastingContacts } from './lasting-contacts.ts'
import { Motion } from './motion.ts'
import { Sleep } from './sleep.ts'
import { SoftStep, SUB_STEP, SUB_STEPS, type Work } from './soft-step.ts'
import { forgetImpulses, loadImpulses, savedImpulses, warmStart } from './warm-start.ts'
import { letYield } from './yielding.ts'

/**
 * Answers all lasting contacts between movers together, before anything moves. Taken one at a time they would never end,
 * each ever gentler push calling for another.
 */
export class Solver {
  private constraints: Constraints
  private former: Constraints
  private readonly motion = new Motion()
  private readonly softStep = new SoftStep(this.motion)
  private readonly islands = new Islands()
  private readonly awake = { slots: new IdList(), pairs: new IdList(), surfaces: new IdList() }
  private readonly history: SolverHistory
  private readonly sleep: Sleep
  private readonly energyLimit: EnergyLimit

  constructor(
    { memory, storage }: Kernel,
    private readonly bodies: Bodies,
    materials: Materials,
    private readonly jams: Jams,
    private readonly contacts: LastingContacts,
    private readonly courses: SolvedCourses,
  ) {
    this.constraints = new Constraints(bodies, materials)
    this.former = new Constraints(bodies, materials)
    this.history = new SolverHistory(storage.ids)
    this.sleep = new Sleep(bodies, this.history, this.islands, this.motion)
    this.energyLimit = new EnergyLimit(bodies, this.islands, this.motion)
    memory.keep('sleep', this.history)
    memory.keep('pile', {
      save: () => savedImpulses(this.constraints),
      load: (numbers) => loadImpulses(this.constraints, numbers, storage.ids.highest),
    })
  }

  /** Before the broad phase. */
  begin(isMember: Uint8Array): void {
    const { history, jams } = this
    history.reserve()
    jams.begin()
    this.forgetTeleported()
    jamSteered(jams, this.bodies, history)
    this.courses.begin(jams.movers, isMember, history)
  }

  solve(pairs: MoverPairs): void {
    const { former: constraints, constraints: former, motion } = this
    this.constraints = constraints
    this.former = former
    this.contacts.find(pairs, constraints)
    if (constraints.count > 0) {
      this.startMotion()
      this.islands.find(constraints)
      letYield(constraints, this.islands, this.bodies)
      warmStart(constraints, former, motion)
      this.sleep.wake(constraints)
      const work = this.awakeWork()
      this.softStep.run(constraints, work)
      this.correctFalls(work.slots)
      this.energyLimit.apply(constraints.slots, work.slots)
      this.sleep.settle(constraints, work.slots)
      jamLoaded(this.jams, constraints, motion)
      this.adoptMotion(pairs.margin)
    }
    this.courses.finish(pairs.margin)
  }

  /** Whether the solver has settled this step between two movers. */
  holds(a: Entity, b: Entity): boolean {
    const { isSolved } = this.bodies
    return isSolved[a] + isSolved[b] === 2 && this.constraints.find(Math.min(a, b), Math.max(a, b)) >= 0
  }

  /** When the step is over. */
  remember(): void {
    const { history, jams } = this
    const { count, entity } = this.constraints.slots
    jams.chatter.endStep()
    history.keepOnly(entity.subarray(0, count), jams.movers, [...jams.chatter.last.entities])
    history.record(this.bodies)
  }

  /** A mover that is somewhere else has left its jam, or is a new one that has been given the same id. */
  private forgetTeleported(): void {
    const { history, jams, constraints } = this
    const gone = history.teleportedIn(this.bodies)
    if (gone.size === 0) return
    const isGone = (e: Entity): boolean => gone.has(e)
    jams.forget(isGone)
    forgetImpulses(constraints, isGone)
    history.keepOnly(history.movers.filter((e) => !isGone(e)))
  }

  /**
   * In a jam, the game's steering acts through the step, like a force. All at once it would pound the jam.
   * But a character's jump, or a platform's carry, must not wait.
   */
  private startMotion(): void {
    const { count, entity } = this.constraints.slots
    const { motion, history, jams } = this
    const { velocity, ax, ay, isAirborne, isCarried } = this.bodies
    motion.reserve(count)
    const { vx, vy, dx, dy, forceX, forceY, wasPushed } = motion
    for (let slot = 0; slot < count; slot++) {
      const e = entity[slot]
      const isSteered = history.has[e] > 0 && jams.has(e) && isAirborne[e] + isCarried[e] === 0
      vx[slot] = isSteered ? history.vx[e] : velocity.x[e]
      vy[slot] = isSteered ? history.vy[e] : velocity.y[e]
      forceX[slot] = ax[e] * SUB_STEP + (velocity.x[e] - vx[slot]) / SUB_STEPS
      forceY[slot] = ay[e] * SUB_STEP + (velocity.y[e] - vy[slot]) / SUB_STEPS
      dx[slot] = dy[slot] = wasPushed[slot] = 0
    }
  }

  private awakeWork(): Work {
    const { count, pairCount, slotA, slots } = this.constraints
    const { of } = this.islands
    const { isAsleep } = this.sleep
    const { awake } = this
    awake.slots.count = awake.pairs.count = awake.surfaces.count = 0
    for (let slot = 0; slot < slots.count; slot++) if (isAsleep[of[slot]] === 0) awake.slots.add(slot)
    for (let at = 0; at < count && awake.slots.count > 0; at++) {
      if (isAsleep[of[slotA[at]]] === 0) (at < pairCount ? awake.pairs : awake.surfaces).add(at)
    }
    return { slots: awake.slots.all, pairs: awake.pairs.all, surfaces: awake.surfaces.all }
  }

  /** Each sub-step moves at its final velocity, which takes a falling mover a little too far, and so costs it energy. */
  private correctFalls(slots: Int32Array): void {
    const { entity } = this.constraints.slots
    const { vx, vy, dx, dy } = this.motion
    const { velocity, pull } = this.bodies
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index]
      const e = entity[slot]
      const gainX = vx[slot] - velocity.x[e]
      const gainY = vy[slot] - velocity.y[e]
      // A larger change of velocity is from a blow, and came all at once.
      if (Math.abs(gainX) + Math.abs(gainY) > 2 * pull[e] * DT) continue
      dx[slot] -= (gainX * SUB_STEP) / 2
      dy[slot] -= (gainY * SUB_STEP) / 2
    }
  }

  /** A mover that no other has pushed is left to the event queue, which is exact. */
  private adoptMotion(margin: number): void {
    const { motion, courses } = this
    const { count, entity } = this.constraints.slots
    const { isAsleep } = this.sleep
    const { of } = this.islands
    for (let slot = 0; slot < count; slot++) {
      if (motion.wasPushed[slot] === 1 || isAsleep[of[slot]] === 1) courses.adopt(entity[slot], motion, slot, margin)
    }
  }
}
