import { Point } from '../../geometry/box.ts'
import { reachAlong } from '../../geometry/pair.ts'
import { sweep } from '../../geometry/sweep.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import { LINEAR_SLOP } from '../solver/resting.ts'
import type { Bodies } from '../state/bodies.ts'
import { type ContactPoint, GROUND_COSINE, type Manifold } from '../state/manifold.ts'
import type { Vertical } from '../state/vertical.ts'
import type { Ground } from './ground.ts'

/** A box needs only a toe on a ledge. A ball, or any shape at a ledge with a steep side, must get further on. */
const TOEHOLD = 1e-3
const STRIDE_SHARES = [0.25, 0.5, 1]
/** The cosine of the most that a contact may tilt, for what it holds to lie on top. */
const LEVEL = 0.95

/**
 * The small moves that a character makes in an instant: down to the ground, up a step and past a corner. Each is swept,
 * so it leads through nothing, and is taken back if it fails.
 */
export class CharacterMoves {
  private readonly from = new Point()
  private readonly way = new Point()

  /** `manifold` must be one that nothing else uses, and must collect other movers too. */
  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
    private readonly vertical: Vertical,
    private readonly ground: Ground,
  ) {}

  /**
   * Floor snapping: finds ground within `distance` below, or in a mover that it has sunk into. It does not snap from
   * its `former` ground on to another character, since the game must get a hit for that landing.
   */
  snap(mover: Entity, distance: number, pace: number, former?: Entity): boolean {
    const { bodies, ground } = this
    bodies.placeNow(mover, this.from)
    if (this.setDown(mover, distance, pace)) {
      const isStomp = former !== undefined && ground.entity !== former && bodies.isCharacter[ground.entity] === 1
      return this.end(mover, !isStomp)
    }
    // A ball, or any shape on a ledge with a steep side, is held up by that until it gets further on.
    const isHeldUp = pace !== 0 && -this.heightGained(mover) < distance - TOUCH
    for (const share of isHeldUp ? STRIDE_SHARES : []) {
      this.end(mover, false)
      this.move(mover, this.vertical.right, Math.sign(pace) * share * distance)
      if (this.setDown(mover, distance, pace) && this.heightGained(mover) < -TOUCH) return this.end(mover, true)
    }
    return this.end(mover, false)
  }

  /** Whether it is on top of another mover, and not leaving that faster than some speed. */
  isOnMover(mover: Entity, speed: number): boolean {
    const { bodies, manifold, vertical, ground } = this
    manifold.margin = TOUCH
    manifold.build(mover)
    return manifold
      .blocking()
      .some(
        (contact) =>
          bodies.isMover[contact.entity] === 1 &&
          vertical.uprightness(contact) > ground.floorCosine &&
          contact.vx * contact.normalX + contact.vy * contact.normalY < speed,
      )
  }

  stepUp(mover: Entity, height: number, pace: number): boolean {
    const { down, right } = this.vertical
    this.bodies.placeNow(mover, this.from)
    for (const stride of [TOEHOLD, ...STRIDE_SHARES.map((share) => share * height)]) {
      this.end(mover, false)
      // What it carries on its head is moved out of it in the next step.
      const risen = this.room(mover, down, -(height && height + 2 * TOEHOLD), true)
      this.shift(mover, down, -risen)
      if (this.move(mover, right, Math.sign(pace) * stride) < stride) break
      if (this.setDown(mover, risen, pace) && this.heightGained(mover) > TOUCH) return this.end(mover, true)
    }
    return this.end(mover, false)
  }

  /** Moves a rising character sideways, clear of the ceilings that it has struck, if that is no further than some distance. */
  nudge(mover: Entity, struck: Manifold, furthest: number): boolean {
    const { vertical, way } = this
    const ceilings = struck.all().filter((contact) => contact.struck && vertical.uprightness(contact) < -TOUCH)
    if (ceilings.length === 0) return false
    const [left, right] = [-1, 1].map((sign) => {
      way.x = sign * vertical.right.x
      way.y = sign * vertical.right.y
      return Math.max(...ceilings.map((ceiling) => reachAlong(ceiling, way)))
    })
    const shift = Math.min(left, right)
    if (shift > furthest + TOUCH || left === right) return false
    this.bodies.placeNow(mover, this.from)
    const isClear =
      this.move(mover, vertical.right, left < right ? -shift : shift) === shift &&
      this.room(mover, vertical.down, -furthest) === furthest
    return this.end(mover, isClear)
  }

  private setDown(mover: Entity, distance: number, pace: number): boolean {
    const { manifold, vertical } = this
    const room = this.room(mover, vertical.down, distance)
    const sunk = this.depthInMovers()
    if (sunk === 0) this.shift(mover, vertical.down, room)
    // One that has no room to rise cannot ride, and so must meet that mover as any other does.
    else if (this.move(mover, vertical.down, -sunk) < sunk - LINEAR_SLOP) return false
    manifold.margin = TOUCH
    manifold.build(mover)
    return this.ground.find(manifold, pace)
  }

  private depthInMovers(): number {
    const { manifold, vertical } = this
    let depth = 0
    for (let index = 0; index < manifold.count; index++) {
      const contact = manifold.contacts[index]
      const uprightness = vertical.uprightness(contact)
      if (contact.blocks && contact.gap < -TOUCH && uprightness > GROUND_COSINE)
        depth = Math.max(depth, -contact.gap / uprightness)
    }
    return depth
  }

  /** Goes as far as it can of a signed distance along an axis, and returns how far that is. */
  private move(mover: Entity, axis: Point, distance: number): number {
    const room = this.room(mover, axis, distance)
    this.shift(mover, axis, Math.sign(distance) * room)
    return room
  }

  private room(mover: Entity, axis: Point, distance: number, liftsLoad = false): number {
    const { manifold } = this
    let room = Math.abs(distance)
    manifold.margin = room + TOUCH
    manifold.build(mover)
    for (let index = 0; index < manifold.count; index++) {
      const contact = manifold.contacts[index]
      if (liftsLoad && this.isLoad(contact)) continue
      contact.vx = Math.sign(distance) * axis.x
      contact.vy = Math.sign(distance) * axis.y
      if (!contact.enabled) continue
      // It may be a little way into another mover, and may go no more than a little further.
      const closing = -(contact.vx * contact.normalX + contact.vy * contact.normalY)
      if (contact.gap >= -TOUCH) room = sweep(contact) ? Math.min(room, contact.time) : room
      else if (closing > GROUND_COSINE) room = 0
      else if (closing > TOUCH) room = Math.min(room, Math.max(LINEAR_SLOP + contact.gap, 0) / closing)
    }
    return room
  }

  private isLoad(contact: ContactPoint): boolean {
    const isOnHead = contact.gap < LINEAR_SLOP && this.vertical.uprightness(contact) < -LEVEL
    return isOnHead && this.bodies.isMover[contact.entity] === 1
  }

  private shift(mover: Entity, axis: Point, distance: number): void {
    this.bodies.x[mover] += axis.x * distance
    this.bodies.y[mover] += axis.y * distance
  }

  private heightGained(mover: Entity): number {
    const { bodies, from, vertical } = this
    return (from.x - bodies.x[mover]) * vertical.down.x + (from.y - bodies.y[mover]) * vertical.down.y
  }

  /** Keeps the move, as a bend in the path, or takes it back. */
  private end(mover: Entity, isKept: boolean): boolean {
    const { bodies, from } = this
    if (isKept) bodies.catchUp(mover)
    else {
      bodies.x[mover] = from.x
      bodies.y[mover] = from.y
    }
    return isKept
  }
}
