import { Point } from '../../geometry/box.ts'
import { IdList } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { MoverIndex } from '../broad-phase/mover-index.ts'
import type { Bodies } from '../state/bodies.ts'
import { launch, launchFreely } from '../state/forces.ts'
import { undoFall } from './energy.ts'
import type { SolverHistory } from './history.ts'
import type { Motion } from './motion.ts'

const AT_REST = new Point()

/**
 * The courses that the solver gives movers: straight for the whole step, with the `Velocity` to end on. The event queue
 * still sweeps each against every solid, and against every mover that it has no constraint with.
 */
export class SolvedCourses {
  /** The movers whose course is too far from the one that the broad phase went by. */
  readonly diverted: Entity[] = []
  private readonly solved = new IdList()
  private readonly expected = new IdList()
  private readonly former = new Point()

  constructor(
    private readonly bodies: Bodies,
    private readonly index: MoverIndex,
  ) {}

  /** Before the broad phase: the jammed movers will go much as they did, whatever gravity and steering ask of them. */
  begin(jammed: readonly Entity[], isMember: Uint8Array, history: SolverHistory): void {
    const { isSolved, vx, vy } = this.bodies
    const { solved, expected } = this
    while (solved.count > 0) isSolved[solved.ids[--solved.count]] = 0
    expected.count = this.diverted.length = 0
    for (const e of jammed) {
      if (history.has[e] === 0 || isMember[e] === 0) continue
      expected.add(e)
      vx[e] = history.vx[e]
      vy[e] = history.vy[e]
    }
  }

  /** For a mover whose `Velocity` has changed since the broad phase. */
  expect(e: Entity): void {
    this.expected.add(e)
  }

  /** `margin` is that of the broad phase. */
  adopt(e: Entity, { vx, vy, dx, dy }: Motion, slot: number, margin: number): void {
    const { bodies } = this
    this.noteCourse(e)
    bodies.velocity.x[e] = vx[slot]
    bodies.velocity.y[e] = vy[slot]
    bodies.vx[e] = dx[slot] / DT
    bodies.vy[e] = dy[slot] / DT
    bodies.ax[e] = bodies.ay[e] = 0
    bodies.isSolved[e] = 1
    this.solved.add(e)
    this.noteChange(e, margin)
  }

  /** Gives their own courses back to the expected movers that were not solved after all. */
  finish(margin: number): void {
    for (let index = 0; index < this.expected.count; index++) {
      const e = this.expected.ids[index]
      if (this.bodies.isSolved[e] === 1) continue
      this.noteCourse(e)
      launch(this.bodies, e)
      this.noteChange(e, margin)
    }
  }

  /** Changes the course of a solved mover that is up to `now`. */
  divert(mover: Entity, course: Point): void {
    const { bodies } = this
    const timeLeft = DT - bodies.now
    undoFall(bodies, mover, (bodies.vx[mover] - course.x) * timeLeft, (bodies.vy[mover] - course.y) * timeLeft)
    bodies.setCourse(mover, course)
  }

  /** Lets a mover that is up to `now` go on by its own `Velocity`, as after an impact. */
  release(mover: Entity): void {
    if (this.bodies.isSolved[mover] === 0) return
    this.divert(mover, AT_REST)
    this.bodies.isSolved[mover] = 0
    launchFreely(this.bodies, mover)
  }

  private noteCourse(e: Entity): void {
    this.former.x = this.bodies.vx[e]
    this.former.y = this.bodies.vy[e]
  }

  private noteChange(e: Entity, margin: number): void {
    const x = (this.bodies.vx[e] - this.former.x) * DT
    const y = (this.bodies.vy[e] - this.former.y) * DT
    if (x === 0 && y === 0) return
    this.index.update(e)
    if (4 * (x * x + y * y) > margin * margin) this.diverted.push(e)
  }
}
