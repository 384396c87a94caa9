import { Point } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import { DT } from '../world/world.ts'
import { Allowed } from './allowed.ts'
import type { Bodies } from './bodies.ts'
import type { Footing } from './footing.ts'
import { shareAlongside } from './response.ts'
import { markStruck } from './strikes.ts'
import type { Touch, Touches } from './touches.ts'

/** With less of the step left than this, in seconds, an acceleration would be made of rounding errors. */
const NO_TIME = 1e-9

/** Sets the course of a falling mover that solids may be holding up: it slides, rubs and rides on them. */
export class Support {
  private readonly wanted = new Point()
  private readonly held = new Allowed()
  private readonly end = new Point()

  constructor(
    private readonly bodies: Bodies,
    private readonly touches: Touches,
    private readonly footing: Footing,
  ) {}

  launch(mover: Entity): void {
    const { bodies, touches, footing, wanted, held } = this
    const { fall } = bodies
    const timeLeft = DT - bodies.now
    fall.release(mover)
    bodies.launch(mover)
    wanted.x = bodies.vx[mover]
    wanted.y = bodies.vy[mover]
    const isHeld = markStruck(touches, wanted) && held.find(touches, wanted)
    if (isHeld && (timeLeft < NO_TIME || fall.coasts[mover] === 1)) fall.coast(mover)
    else if (isHeld) this.hold(mover)
    else if (footing.carry.x === 0 && footing.carry.y === 0) return

    footing.end()
    bodies.launch(mover)
    wanted.x = bodies.vx[mover] + (isHeld ? footing.carry.x : 0)
    wanted.y = bodies.vy[mover] + (isHeld ? footing.carry.y : 0)
    bodies.setCourse(mover, held.find(touches, wanted) ? held : wanted)
  }

  /** Leaves the mover only the acceleration that its supports allow. */
  private hold(mover: Entity): void {
    const { held, end } = this
    const { fall, velocity, now } = this.bodies
    const timeLeft = DT - now
    // Under a steady acceleration, the course is halfway between the velocities now and at the end of the step.
    end.x = 2 * held.x - velocity.x[mover]
    end.y = 2 * held.y - velocity.y[mover]
    const ground = held.second ? undefined : held.first
    if (ground) this.rub(ground)
    fall.ax[mover] = (end.x - velocity.x[mover]) / timeLeft
    fall.ay[mover] = (end.y - velocity.y[mover]) / timeLeft
  }

  private rub(ground: Touch): void {
    shareAlongside(this.touches, ground)
    ground.grip = 2 * this.held.firstPush * ground.friction
    if (ground.grip > 0) ground.rub(this.end)
  }
}
