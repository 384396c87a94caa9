import { Point } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import type { Kernel } from '../../world/kernel.ts'
import { DT } from '../../world/world.ts'
import type { MoverIndex } from '../broad-phase/mover-index.ts'
import type { MoverPairs } from '../broad-phase/mover-pairs.ts'
import { type Bodies, LEAST_RESTING_SPEED } from '../state/bodies.ts'
import type { Jams } from '../state/jams.ts'
import type { Materials } from '../state/materials.ts'
import { Constraints } from './constraints.ts'
import { EnergyLimit, forgoFall } from './energy.ts'
import { History } from './history.ts'
import { Islands } from './islands.ts'
import type { LastingContacts } from './lasting-contacts.ts'
import { Motion } from './motion.ts'
import { FASTEST_SINKING, LINEAR_SLOP } from './resting.ts'
import { Sleep } from './sleep.ts'
import { SoftStep, SUB_STEP, SUB_STEPS, type Work } from './soft-step.ts'
import { loadImpulses, savedImpulses, warmStart } from './warm-start.ts'

/** A contact that changes a velocity by less than this in a sub-step, in pixels per second, bears no load. */
const LEAST_LOAD = 0.01

/**
 * Answers all lasting contacts between movers together, before anything moves. Taken one at a time they would never end,
 * each ever gentler push calling for another.
 *
 * It gives each mover that it pushes a straight course for the step, and the `Velocity` to end with. The event queue
 * still sweeps that course against every solid, and against every mover that it has no constraint with.
 */
export class Solver {
  /** The movers whose course is too far from the one that the broad phase went by. */
  readonly swerved: Entity[] = []
  private constraints: Constraints
  private former: Constraints
  private readonly motion = new Motion()
  private readonly softStep = new SoftStep(this.motion)
  private readonly islands = new Islands()
  private readonly history: History
  private readonly sleep: Sleep
  private readonly energyLimit: EnergyLimit
  /** The movers whose courses `expectCourses` has set. */
  private expectedMovers: readonly Entity[] = []
  private readonly expected = new Point()

  constructor(
    { memory, storage }: Kernel,
    private readonly bodies: Bodies,
    materials: Materials,
    private readonly jams: Jams,
    private readonly contacts: LastingContacts,
    private readonly index: MoverIndex,
  ) {
    this.constraints = new Constraints(bodies, materials)
    this.former = new Constraints(bodies, materials)
    this.history = new History(storage.ids)
    this.sleep = new Sleep(bodies, this.history, this.islands, this.motion)
    this.energyLimit = new EnergyLimit(bodies, this.islands, this.motion)
    memory.keep('sleep', this.history)
    memory.keep('pile', {
      save: () => savedImpulses(this.constraints),
      load: (numbers) => {
        bodies.isSolved.fill(0)
        loadImpulses(this.constraints, numbers, storage.ids.highest)
      },
    })
  }

  /** Before the broad phase: a mover in a jam will go much as it did, whatever gravity and steering ask of it. */
  expectCourses(isMember: Uint8Array): void {
    const { bodies, history } = this
    const { count, entity } = this.constraints.slots
    for (let slot = 0; slot < count; slot++) bodies.isSolved[entity[slot]] = 0
    history.reserve()
    for (const e of this.jams.rattles.last.entities) if (isMember[e] === 1 && this.isSteered(e)) this.jams.add(e)
    this.expectedMovers = this.jams.movers.filter((e) => history.has[e] > 0 && isMember[e] === 1)
    for (const e of this.expectedMovers) {
      bodies.vx[e] = history.vx[e]
      bodies.vy[e] = history.vy[e]
    }
  }

  solve(pairs: MoverPairs): void {
    const { former: constraints, constraints: former, bodies } = this
    this.constraints = constraints
    this.former = former
    this.swerved.length = 0
    this.contacts.find(pairs, constraints)
    if (constraints.count > 0) {
      this.startMotion()
      warmStart(constraints, former, this.motion)
      this.islands.find(constraints)
      this.sleep.wake(constraints)
      const work = this.awakeWork()
      this.softStep.run(constraints, work)
      this.correctFalls(work.slots)
      this.energyLimit.apply(constraints.slots, work.slots)
      this.sleep.settle(constraints, work.slots)
      this.noteJams()
      this.adoptMotion(pairs.margin)
    }
    for (const e of this.expectedMovers) {
      if (bodies.isSolved[e] === 1) continue
      this.noteExpected(e)
      bodies.launch(e)
      this.noteNewCourse(e, pairs.margin)
    }
  }

  /** Whether the solver has settled this step between two movers. */
  holds(a: Entity, b: Entity): boolean {
    const { isSolved } = this.bodies
    return isSolved[a] + isSolved[b] === 2 && this.constraints.find(Math.min(a, b), Math.max(a, b)) >= 0
  }

  /** Changes the course of a solved mover that is up to `now`. */
  divert(mover: Entity, course: Point): void {
    const { bodies } = this
    const timeLeft = DT - bodies.now
    forgoFall(bodies, mover, (bodies.vx[mover] - course.x) * timeLeft, (bodies.vy[mover] - course.y) * timeLeft)
    bodies.setCourse(mover, course)
  }

  /** Lets a mover that is up to `now` go on by its own `Velocity`, as after an impact. */
  release(mover: Entity): void {
    if (this.bodies.isSolved[mover] === 0) return
    this.expected.x = this.expected.y = 0
    this.divert(mover, this.expected)
    this.bodies.isSolved[mover] = 0
    this.bodies.launchFreely(mover)
  }

  /** When the step is over. */
  remember(): void {
    const { history, jams } = this
    const { count, entity } = this.constraints.slots
    jams.rattles.endStep()
    if (count + jams.movers.length + jams.rattles.last.rows.size + history.movers.length === 0) return
    history.keepOnly(entity.subarray(0, count), jams.movers, [...jams.rattles.last.entities])
    const { x, y } = this.bodies.velocity
    for (const e of history.movers) {
      history.vx[e] = x[e]
      history.vy[e] = y[e]
    }
  }

  /** Left alone, elastic movers that rattle keep their energy. Steered, they have none of their own to keep. */
  private isSteered(e: Entity): boolean {
    const { vx, vy } = this.history
    const { x, y } = this.bodies.velocity
    return Math.abs(x[e] - vx[e]) + Math.abs(y[e] - vy[e]) > FASTEST_SINKING
  }

  /** In a jam, the game's steering acts through the step, like a force. All at once it would pound the jam. */
  private startMotion(): void {
    const { count, entity } = this.constraints.slots
    const { motion, history, jams } = this
    const { velocity, ax, ay } = this.bodies
    motion.reserve(count)
    const { vx, vy, dx, dy, forceX, forceY, wasPushed } = motion
    for (let slot = 0; slot < count; slot++) {
      const e = entity[slot]
      const isSteered = history.has[e] > 0 && jams.has(e)
      vx[slot] = isSteered ? history.vx[e] : velocity.x[e]
      vy[slot] = isSteered ? history.vy[e] : velocity.y[e]
      forceX[slot] = ax[e] * SUB_STEP + (velocity.x[e] - vx[slot]) / SUB_STEPS
      forceY[slot] = ay[e] * SUB_STEP + (velocity.y[e] - vy[slot]) / SUB_STEPS
      dx[slot] = dy[slot] = wasPushed[slot] = 0
    }
  }

  /** Each sub-step moves at its final velocity, which takes a falling mover a little too far, and so costs it energy. */
  private correctFalls(slots: readonly number[]): void {
    const { entity } = this.constraints.slots
    const { vx, vy, dx, dy } = this.motion
    const { velocity, pull } = this.bodies
    for (const slot of slots) {
      const e = entity[slot]
      const gainX = vx[slot] - velocity.x[e]
      const gainY = vy[slot] - velocity.y[e]
      // A larger change of velocity is from a blow, and came all at once.
      if (Math.abs(gainX) + Math.abs(gainY) > 2 * pull[e] * DT) continue
      dx[slot] -= (gainX * SUB_STEP) / 2
      dy[slot] -= (gainY * SUB_STEP) / 2
    }
  }

  private awakeWork(): Work {
    const { count, pairCount, slotA, slots } = this.constraints
    const { of } = this.islands
    const { isAsleep } = this.sleep
    const work = { slots: [] as number[], pairs: [] as number[], surfaces: [] as number[] }
    for (let slot = 0; slot < slots.count; slot++) if (isAsleep[of[slot]] === 0) work.slots.push(slot)
    for (let at = 0; at < count && work.slots.length > 0; at++) {
      if (isAsleep[of[slotA[at]]] === 0) (at < pairCount ? work.pairs : work.surfaces).push(at)
    }
    return work
  }

  /** A jam lasts while its contacts bear a load, or its movers are still knocking about in it. */
  private noteJams(): void {
    const { pairCount, slots, slotA, slotB, normalX, normalY, gap, normalImpulse, mass } = this.constraints
    const { vx, vy } = this.motion
    const { jams } = this
    for (let at = 0; at < pairCount; at++) {
      const a = slotA[at]
      const b = slotB[at]
      if (normalImpulse[at] < LEAST_LOAD * mass[at]) {
        const speed = Math.abs((vx[a] - vx[b]) * normalX[at] + (vy[a] - vy[b]) * normalY[at])
        const isKnocking = gap[at] < LINEAR_SLOP && speed > LEAST_RESTING_SPEED
        if (!(isKnocking && jams.has(slots.entity[a]) && jams.has(slots.entity[b]))) continue
      }
      jams.add(slots.entity[a])
      jams.add(slots.entity[b])
    }
  }

  /** A mover that no other has pushed is left to the event queue, which is exact. */
  private adoptMotion(margin: number): void {
    const { count, entity } = this.constraints.slots
    const { vx, vy, dx, dy, wasPushed } = this.motion
    const { bodies } = this
    const { velocity } = bodies
    for (let slot = 0; slot < count; slot++) {
      if (wasPushed[slot] === 0 && this.sleep.isAsleep[this.islands.of[slot]] === 0) continue
      const e = entity[slot]
      this.noteExpected(e)
      velocity.x[e] = vx[slot]
      velocity.y[e] = vy[slot]
      bodies.vx[e] = dx[slot] / DT
      bodies.vy[e] = dy[slot] / DT
      bodies.ax[e] = bodies.ay[e] = 0
      bodies.isSolved[e] = 1
      this.noteNewCourse(e, margin)
    }
  }

  private noteExpected(e: Entity): void {
    this.expected.x = this.bodies.vx[e]
    this.expected.y = this.bodies.vy[e]
  }

  private noteNewCourse(e: Entity, margin: number): void {
    const x = (this.bodies.vx[e] - this.expected.x) * DT
    const y = (this.bodies.vy[e] - this.expected.y) * DT
    if (x === 0 && y === 0) return
    this.index.update(e)
    if (4 * (x * x + y * y) > margin * margin) this.swerved.push(e)
  }
}
