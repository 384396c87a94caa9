import { type Box, lengthOf, Point, pointAt } from '../../geometry/box.ts'
import { contactPoint } from '../../geometry/contact-point.ts'
import { type Hull, SupportPoint } from '../../geometry/pair.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import { inverseOf, turnedHull, turnedPoint, turnOf } from '../../geometry/turn.ts'
import { apparentAcceleration, TurningSweep } from '../../geometry/turning-sweep.ts'
import { coreOf } from '../../shapes/turn-shape.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import type { ContactPoint } from '../state/manifold.ts'
import type { Turns } from '../state/turns.ts'
import { type Impacts, NO_PARTNER } from './impacts.ts'
import type { TurningShapes } from './solid-pieces.ts'

/**
 * A mover this close to a turning solid, in pixels, touches it. Its course is straight, so it can follow such a surface only
 * in hops, and those stay this low.
 */
export const SKIN = 0.05
/** After so many rounds of a sweep, the mover is booked to look again. */
const MOST_ROUNDS = 64

/** What it takes to meet the solids that turn. Their shapes in the table are those that they began the step with. */
export class TurningSolids implements TurningShapes {
  readonly skin = SKIN
  /** Once the step has been written back, the bodies' clocks read 0 again, but the solids have turned. */
  private isOver = false
  /** The hulls of the boxes that began the step upright. */
  private boxes = new Map<Entity, Hull>()
  private readonly sweep = new TurningSweep()
  private readonly point = new SupportPoint()
  private readonly pivot = new Point()

  constructor(
    private readonly bodies: Bodies,
    private readonly impacts: Impacts,
    private readonly turns: Turns,
  ) {}

  begin(): void {
    this.isOver = false
    // In V8, a map that is cleared keeps all that it held alive until a full collection.
    if (this.boxes.size > 0) this.boxes = new Map()
  }

  end(): void {
    this.isOver = true
  }

  covers(solid: Entity): boolean {
    return this.turns.isSwept(solid)
  }

  isTurning(solid: Entity): boolean {
    return this.turns.speedAfter(solid, this.bodies.now) !== 0
  }

  coreOf(solid: Entity): Hull | undefined {
    const { shapes } = this.bodies
    const known = shapes.hulls[solid] ?? this.boxes.get(solid)
    if (known) return known
    const core = coreOf(shapes, solid)
    if (core) this.boxes.set(solid, core)
    return core
  }

  turnedNow(solid: Entity, piece: Hull): Hull {
    return turnedHull(piece, turnOf(this.angleNow(solid)))
  }

  turnBack(solid: Entity, box: Box, seconds: number): void {
    const { turns, bodies } = this
    const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }
    const { x, y } = turnedPoint(middle, inverseOf(turnOf(this.angleNow(solid))))
    const radius = lengthOf({ x: box.right - middle.x, y: box.bottom - middle.y })
    const reach = radius + lengthOf(middle) * Math.min(Math.abs(turns.speedAfter(solid, bodies.now)) * seconds, 2)
    box.left = box.right = x
    box.top = box.bottom = y
    box.grow(reach, reach)
  }

  predict(mover: Entity, solid: Entity, piece: Hull | undefined, isLedge: boolean): void {
    const { bodies, impacts, sweep, turns } = this
    const { now } = bodies
    this.pose(mover, solid, piece)
    if (this.isOutOfReach(mover)) return
    const stopsIn = turns.until[solid] - now
    const end = Math.min(stopsIn, impacts.queue.due[mover] - now)
    // A mover that is inside a ledge is passing through it.
    if (isLedge && sweep.gapAt(0) < -TOUCH) return
    sweep.time = 0
    const meets = sweep.advance(end, TOUCH / 2, MOST_ROUNDS)
    if (meets && isLedge && !this.isFromAbove(solid)) return
    // A solid that stops is an ordinary one from then on, which takes a new look.
    if (sweep.time > end && turns.until[solid] === DT) return
    impacts.bookAt(mover, now + Math.min(sweep.time, stopsIn), NO_PARTNER)
  }

  /** The surface's velocity at the contact is ω × r. Of a stretch, the end that advances faster counts. */
  describe(mover: Entity, solid: Entity, contact: ContactPoint): void {
    const { bodies, point } = this
    const { x, y, vx, vy, now, shapes } = bodies
    const speed = this.turns.speedAfter(solid, now)
    const { normalX, normalY } = contact
    contactPoint(contact, mover, shapes, point)
    const { x: pivotX, y: pivotY } = bodies.placeNow(solid, this.pivot)
    const along = Math.sign(speed) * point.half
    contact.surfaceVx -= speed * (point.y - along * normalX - pivotY)
    contact.surfaceVy += speed * (point.x + along * normalY - pivotX)
    if (shapes.isRound[solid] === 1) return
    const distance = lengthOf({ x: x[mover] - pivotX, y: y[mover] - pivotY }) + shapes.outerRadius[mover]
    contact.turnAcceleration = apparentAcceleration(
      speed,
      distance,
      lengthOf({ x: vx[mover] - vx[solid], y: vy[mover] - vy[solid] }),
    )
    // The end of a hop is no hit.
    contact.restingSpeed = 2 * Math.sqrt(SKIN * contact.turnAcceleration)
  }

  private angleNow(solid: Entity): number {
    return this.turns.angleAt(solid, this.isOver ? DT : this.bodies.now)
  }

  private pose(mover: Entity, solid: Entity, piece: Hull | undefined): void {
    const { bodies, turns } = this
    const { first, second } = this.sweep
    bodies.placeNow(mover, first)
    first.hull = coreOf(bodies.shapes, mover)
    first.radius = bodies.shapes.radius[mover]
    first.vx = bodies.vx[mover]
    first.vy = bodies.vy[mover]
    bodies.placeNow(solid, second)
    second.hull = piece
    second.radius = bodies.shapes.radius[solid]
    second.vx = bodies.vx[solid]
    second.vy = bodies.vy[solid]
    second.angle = this.angleNow(solid)
    second.speed = turns.speedAfter(solid, bodies.now)
  }

  /** An early out: the mover stays outside the piece's bounding circle, or beyond the reach of one of its sides. */
  private isOutOfReach(mover: Entity): boolean {
    const { first, second } = this.sweep
    const { now, shapes } = this.bodies
    if (!second.hull) return false
    const speed = lengthOf(pointAt(first.vx - second.vx, first.vy - second.vy))
    const place = turnedPoint(pointAt(first.x - second.x, first.y - second.y), inverseOf(turnOf(second.angle)))
    const distance = lengthOf(place)
    const reach = shapes.outerRadius[mover] + second.radius + speed * (DT - now) + SKIN
    if (distance > second.hull.reach + reach) return true
    const swing = Math.abs(second.speed) * (DT - now) * second.hull.reach
    const { points } = second.hull
    for (let index = 0, last = points.length - 1; index < points.length; last = index++) {
      const alongX = points[index].x - points[last].x
      const alongY = points[index].y - points[last].y
      const outside = (place.x - points[last].x) * alongY - (place.y - points[last].y) * alongX
      if (outside > (reach + swing) * Math.sqrt(alongX * alongX + alongY * alongY)) return true
    }
    return false
  }

  private isFromAbove(solid: Entity): boolean {
    const { sweep, turns, bodies } = this
    return turnedPoint(sweep.normal, turnOf(turns.angleAt(solid, bodies.now + sweep.time))).y < 0
  }
}
