import { clamp, Point } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import { type Impacts, NO_PARTNER } from '../impact/impacts.ts'
import { SKIN } from '../impact/turning-solids.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Manifold } from '../state/manifold.ts'
import { Projection } from './projection.ts'

/** Shorter hops would use up a mover's budget. */
const SHORTEST_HOP = DT / 100

/**
 * Keeps a mover ahead of a turning solid that is pushing it. The surface would curve into a straight course at once, so the
 * course gets a little lift, and the mover is looked at again when that has run out. Its `Velocity` gets none.
 */
export class Hopping {
  private readonly course = new Point()
  private readonly projection = new Projection()

  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
    private readonly impacts: Impacts,
  ) {}

  /** For the manifold's mover, once it has its new course. */
  lift(mover: Entity): void {
    const { bodies, manifold, course, projection } = this
    let turnAcceleration = 0
    for (let at = 0; at < manifold.count; at++)
      if (manifold.contacts[at].blocks)
        turnAcceleration = Math.max(turnAcceleration, manifold.contacts[at].turnAcceleration)
    const seconds = clamp(Math.sqrt(SKIN / turnAcceleration), SHORTEST_HOP, DT - bodies.now)
    if (turnAcceleration === 0 || seconds <= 0) return

    for (const contact of manifold.blocking()) {
      if (contact.turnAcceleration === 0) continue
      const lift = (contact.turnAcceleration * seconds) / 2 - Math.max(contact.gap, 0) / seconds
      contact.surfaceVx += lift * contact.normalX
      contact.surfaceVy += lift * contact.normalY
    }
    course.x = bodies.vx[mover]
    course.y = bodies.vy[mover]
    if (!projection.find(manifold, course) || !projection.first) return
    bodies.setCourse(mover, projection)
    this.impacts.bookAt(mover, bodies.now + seconds, NO_PARTNER)
  }
}
