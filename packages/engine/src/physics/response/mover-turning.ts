import { lengthOf, Point } from '../../geometry/box.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Manifold } from '../state/manifold.ts'
import { Depenetration } from './depenetration.ts'

/** A corner goes less than this share of the mover's half thickness at a time, so it never gets past a thin wall. */
const FURTHEST_SWING = 0.5
const MOST_STAGES = 256
/** A turn may shove the mover this many times as far as its corner goes. More shows that it is jammed. */
const MOST_SHOVE = 3
/** A stage that does not fit is halved, so many times. */
const HALVINGS = 6

/** Gives a mover the shape that it has at an angle. */
type Poser = (mover: Entity, angle: number) => void

/** Turns movers as a step starts. One that turns into a solid is pushed away from it, or stops if there is no room. */
export class MoverTurning {
  private readonly depenetration: Depenetration
  private readonly from = new Point()

  /** `manifold` is for its own use. */
  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
    private readonly pose: Poser,
  ) {
    this.depenetration = new Depenetration(bodies, manifold)
  }

  /** Returns the angle that it gets to. */
  turn(mover: Entity, start: number, end: number): number {
    const { bodies, manifold } = this
    const { innerRadius, outerRadius } = bodies.shapes
    const swing = Math.abs(end - start) * outerRadius[mover]
    manifold.margin = Math.min(swing, 2 * outerRadius[mover])
    manifold.build(mover)
    manifold.margin = TOUCH
    // One that was put inside a solid is moved out later, whatever its angle.
    if (manifold.blocking().length === 0 || manifold.isPenetrating) {
      this.pose(mover, end)
      return end
    }

    const stages = Math.min(Math.ceil(swing / (FURTHEST_SWING * innerRadius[mover])), MOST_STAGES)
    let reached = start
    for (let stride = (end - start) / stages, misses = 0; reached !== end && misses <= HALVINGS; ) {
      const next = (reached + stride - end) * stride >= 0 || reached + stride === reached ? end : reached + stride
      if (this.fits(mover, next, MOST_SHOVE * Math.abs(next - reached) * outerRadius[mover])) reached = next
      else [stride, misses] = [stride / 2, misses + 1]
    }
    this.pose(mover, reached)
    bodies.catchUp(mover)
    return reached
  }

  /** Leaves the mover where it fits at an angle, or else where it was. */
  private fits(mover: Entity, angle: number, furthest: number): boolean {
    const { bodies, from } = this
    bodies.placeNow(mover, from)
    this.pose(mover, angle)
    const spot = this.depenetration.search(mover, from)
    if (spot && lengthOf({ x: spot.x - from.x, y: spot.y - from.y }) <= furthest) return true
    bodies.x[mover] = from.x
    bodies.y[mover] = from.y
    return false
  }
}
