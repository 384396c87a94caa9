import { Point } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import type { SolvedCourses } from '../solver/courses.ts'
import { FASTEST_SINKING } from '../solver/resting.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Manifold } from '../state/manifold.ts'
import type { Extensions } from './extensions.ts'
import { Projection } from './projection.ts'
import { markStruck } from './strikes.ts'

/** Answers a solved mover's contact with colliders. The solver is never exact in a wedge, and this makes up the rest. */
export class Sliding {
  private readonly wanted = new Point()
  private readonly projection = new Projection()

  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
    private readonly courses: SolvedCourses,
    private readonly extensions: Extensions,
  ) {}

  /** False if the contact is an impact. The mover is then solved no more. */
  slide(mover: Entity): boolean {
    const { bodies, manifold, wanted, projection } = this
    const isImpact = this.isImpact(mover)
    wanted.x = bodies.vx[mover]
    wanted.y = bodies.vy[mover]
    markStruck(manifold, wanted, this.extensions)
    const slides = !isImpact && projection.find(manifold, wanted)
    if (slides) this.courses.divert(mover, projection)
    else this.courses.release(mover)
    return slides
  }

  private isImpact(mover: Entity): boolean {
    const { bodies, wanted } = this
    const { contacts, count } = this.manifold
    const restingSpeed = Math.max(bodies.restingSpeed(mover), FASTEST_SINKING)
    wanted.x = bodies.velocity.x[mover]
    wanted.y = bodies.velocity.y[mover]
    for (let index = 0; index < count; index++) {
      if (contacts[index].blocks && contacts[index].closingSpeed(wanted) > restingSpeed) return true
    }
    return false
  }
}
