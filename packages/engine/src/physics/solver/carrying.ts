import { clamp, Point } from '../../geometry/box.ts'
import { lengthenColumns } from '../../geometry/columns.ts'
import { Pair } from '../../geometry/pair.ts'
import type { Entity } from '../../world/entity.ts'
import type { MeasuredPairs } from '../broad-phase/pair-list.ts'
import type { Bodies } from '../state/bodies.ts'
import { findCarry } from '../state/carry.ts'
import { GROUND_COSINE } from '../state/manifold.ts'
import { Vertical } from '../state/vertical.ts'
import type { SolvedCourses } from './courses.ts'
import type { SurfaceFinder } from './lasting-contacts.ts'
import { LINEAR_SLOP } from './resting.ts'

/**
 * Carries boxes that touch other movers with the platform that they stand on, and all the boxes on top of those. As for a
 * lone box, their `Velocity` leaves that out between steps. Within one it must not, or they could not push each other.
 */
export class Carrying {
  /** By entity: the carry, and its own speed along that as a multiple of it. */
  private x = new Float64Array(0)
  private y = new Float64Array(0)
  private own = new Float64Array(0)
  /** The mover under each box, or itself if there is none, until it has been looked at. Otherwise 0. */
  private under = new Int32Array(0)
  private readonly boxes: Entity[] = []
  private readonly stack: Entity[] = []
  private readonly carried: Entity[] = []
  private readonly vertical: Vertical
  private readonly pair = new Pair()
  private readonly carry = new Point()

  constructor(
    private readonly bodies: Bodies,
    private readonly courses: SolvedCourses,
    private readonly surfacesNear: SurfaceFinder,
  ) {
    this.vertical = new Vertical(bodies)
  }

  begin(adjacent: MeasuredPairs): void {
    const { bodies, boxes, pair } = this
    for (const e of this.carried) bodies.isCarried[e] = 0
    this.carried.length = boxes.length = 0
    const mayMove = bodies.moving.length > bodies.movers.length || bodies.traces.turns !== undefined
    if (!(bodies.hasGravity && mayMove)) return
    if (bodies.count > this.x.length) lengthenColumns(this, bodies.count)
    const { isRound } = bodies.shapes
    for (let at = 0; at < adjacent.count; at++) {
      const a = adjacent.firsts[at]
      const b = adjacent.seconds[at]
      if (isRound[a] + isRound[b] === 2) continue
      this.note(a, b, adjacent.recall(at, pair))
      pair.normalX = -pair.normalX
      pair.normalY = -pair.normalY
      this.note(b, a, pair)
    }
    for (const e of boxes) this.carryDownFrom(e)
  }

  /** Takes out as much of the carry as is left, since being held back by a wall is not sliding. */
  end(): void {
    const { velocity } = this.bodies
    for (const e of this.carried) {
      const [x, y] = [this.x[e], this.y[e]]
      const along = (velocity.x[e] * x + velocity.y[e] * y) / (x * x + y * y)
      const share = clamp(along - Math.min(this.own[e], 0), 0, 1)
      velocity.x[e] -= share * x
      velocity.y[e] -= share * y
    }
  }

  private note(e: Entity, other: Entity, pair: Pair): void {
    const { bodies, under, vertical } = this
    if (bodies.shapes.isRound[e] + bodies.isCharacter[e] > 0 || !bodies.falls(e)) return
    if (under[e] === 0) this.boxes.push(e)
    vertical.use(e)
    // It need only be near, since a jolt makes a stack hop.
    const rests = vertical.uprightness(pair) > GROUND_COSINE
    under[e] = rests ? other : under[e] || e
  }

  /** Goes down from a box to the foot of its stack, and gives them all the carry that is there. */
  private carryDownFrom(top: Entity): void {
    const { under, bodies, carry, stack } = this
    stack.length = 0
    let foot = top
    while (under[foot] !== 0) {
      const e = foot
      stack.push(e)
      foot = under[e]
      under[e] = 0
    }
    this.vertical.use(foot)
    if (foot === stack.at(-1)) findCarry(this.surfacesNear(foot, LINEAR_SLOP), this.vertical, carry)
    else if (bodies.isCarried[foot] === 0) return
    else Object.assign(carry, { x: this.x[foot], y: this.y[foot] })
    if (carry.x !== 0 || carry.y !== 0) for (const e of stack) this.give(e)
  }

  private give(e: Entity): void {
    const { velocity, isCarried } = this.bodies
    const { x, y } = this.carry
    this.carried.push(e)
    this.courses.expect(e)
    isCarried[e] = 1
    this.x[e] = x
    this.y[e] = y
    this.own[e] = (velocity.x[e] * x + velocity.y[e] * y) / (x * x + y * y)
    velocity.x[e] += x
    velocity.y[e] += y
  }
}
