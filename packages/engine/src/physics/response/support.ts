import { Point } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import { launch, launchFreely } from '../state/forces.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import type { Extensions } from './extensions.ts'
import { isExactFit, Projection } from './projection.ts'
import { shareAlongside } from './restitution.ts'
import { markStruck } from './strikes.ts'

/** With less of the step left than this, in seconds, an acceleration would be made of rounding errors. */
const NO_TIME = 1e-9

/** Sets the course of a falling mover that surfaces may be holding up, so that it rests or slides on them. */
export class Support {
  private readonly wanted = new Point()
  private readonly held = new Projection()
  private readonly end = new Point()

  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
    private readonly extensions: Extensions,
  ) {}

  /** Gives the mover the acceleration that its supports allow. False if nothing holds it. */
  hold(mover: Entity): boolean {
    const { bodies, manifold, wanted, held, end } = this
    const { velocity } = bodies
    launchFreely(bodies, mover)
    wanted.x = bodies.vx[mover]
    wanted.y = bodies.vy[mover]
    if (!markStruck(manifold, wanted, this.extensions) || !held.find(manifold, wanted)) return false

    // Under a steady acceleration, the course is halfway between the velocities now and at the end of the step.
    const timeLeft = DT - bodies.now
    end.x = 2 * held.x - velocity.x[mover]
    end.y = 2 * held.y - velocity.y[mover]
    if (held.first && !held.second) this.applyFriction(held.first)
    bodies.ax[mover] = timeLeft < NO_TIME ? 0 : (end.x - velocity.x[mover]) / timeLeft
    bodies.ay[mover] = timeLeft < NO_TIME ? 0 : (end.y - velocity.y[mover]) / timeLeft
    return true
  }

  /** Sets the course from that acceleration, with another velocity added, and keeps it out of every surface. */
  launch(mover: Entity, carry: Point): void {
    const { bodies, wanted, held } = this
    launch(bodies, mover)
    wanted.x = bodies.vx[mover] + carry.x
    wanted.y = bodies.vy[mover] + carry.y
    bodies.setCourse(mover, held.find(this.manifold, wanted) ? held : wanted)
  }

  private applyFriction(ground: ContactPoint): void {
    const { gravity, gravityScale, now } = this.bodies
    shareAlongside(this.manifold, ground)
    if (ground.friction === 0) return
    // In a gap of its own size, a mover's speed across it is no load: only its weight is.
    const weight = Math.max(
      -(gravity.x * ground.normalX + gravity.y * ground.normalY) * gravityScale[this.manifold.mover] * (DT - now),
      0,
    )
    ground.grip = (isExactFit(this.manifold) ? weight : 2 * this.held.firstPush) * ground.friction
    if (ground.grip > 0) ground.applyFriction(this.end)
  }
}
