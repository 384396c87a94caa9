import { lengthOf, Point } from '../../geometry/box.ts'
import { copyOfPair, type Pair } from '../../geometry/pair.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import { Union } from '../../geometry/union.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from '../state/bodies.ts'
import type { Manifold } from '../state/manifold.ts'

/** A corner goes less than this share of the mover's half thickness at a time, so it never gets past a thin wall. */
const FURTHEST_SWING = 0.5
const MOST_STAGES = 256
/** A turn may shove the mover this many times as far as its corner goes. More shows that it is jammed. */
const MOST_SHOVE = 3
/** A stage that does not fit is halved, so many times. */
const HALVINGS = 5

/** Turns movers as a step starts. One that turns into a solid is pushed away from it, or stops if there is no room. */
export class MoverTurning {
  /** `manifold` is for its own use, and `pose` gives a mover the shape that it has at an angle. */
  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
    private readonly pose: (mover: Entity, angle: number) => void,
  ) {}

  /** For a mover that has its shape at the start. Returns the angle that it gets to. */
  turn(mover: Entity, start: number, end: number): number {
    const { bodies, manifold } = this
    const { innerRadius, outerRadius } = bodies.shapes
    const swing = Math.abs(end - start) * outerRadius[mover]
    this.findContacts(mover, Math.min(swing, 2 * outerRadius[mover]))
    // One that was put inside a solid is moved out later, whatever its angle.
    if (manifold.blocking().length === 0 || manifold.isPenetrating) {
      this.pose(mover, end)
      return end
    }

    const stages = Math.min(Math.ceil(swing / (FURTHEST_SWING * innerRadius[mover])), MOST_STAGES)
    let reached = start
    for (let stride = (end - start) / stages, misses = 0; reached !== end && misses <= HALVINGS; ) {
      const next = (reached + stride - end) * stride >= 0 || reached + stride === reached ? end : reached + stride
      if (this.makeRoom(mover, next, MOST_SHOVE * Math.abs(next - reached) * outerRadius[mover])) reached = next
      else [stride, misses] = [stride / 2, misses + 1]
    }
    this.pose(mover, reached)
    bodies.catchUp(mover)
    return reached
  }

  isInSolid(mover: Entity): boolean {
    return this.findContacts(mover, TOUCH).isPenetrating
  }

  /** Moves the mover to where it fits at an angle, if that is within some distance. */
  private makeRoom(mover: Entity, angle: number, furthest: number): boolean {
    this.pose(mover, angle)
    const near = this.findContacts(mover, furthest)
    const way = near.isPenetrating
      ? new Union(near.blocking().map((it) => bounded(it, furthest))).minimumTranslation()
      : new Point()
    if (lengthOf(way) > furthest) return false
    this.bodies.x[mover] += way.x
    this.bodies.y[mover] += way.y
    return true
  }

  private findContacts(mover: Entity, margin: number): Manifold {
    this.manifold.margin = margin
    this.manifold.build(mover)
    return this.manifold
  }
}

/** A wall has no end, so it is given one that is out of reach. */
function bounded(contact: Pair, reach: number): Pair {
  const pair = copyOfPair(contact)
  const far = 2 * reach + 1
  if (pair.left === -Infinity) pair.left = Math.min(pair.x, pair.right) - far
  if (pair.top === -Infinity) pair.top = Math.min(pair.y, pair.bottom) - far
  if (pair.right === Infinity) pair.right = Math.max(pair.x, pair.left) + far
  if (pair.bottom === Infinity) pair.bottom = Math.max(pair.y, pair.top) + far
  return pair
}
