// The time of impact of shapes that turn, by conservative advancement: go on for as long as a separating axis is sure to
// hold, measure again, and repeat. Bounding the second derivative makes that converge as Newton's method does.
import { lengthOf, Point, pointAt } from './box.ts'
import { addHulls, type Hull, measure, Pair } from './pair.ts'
import { TOUCH } from './tolerances.ts'
import { inverseOf, turnedHull, turnedPoint, turnOf } from './turn.ts'

/** Shapes that cannot go on for this many seconds have met. */
const NO_TIME = 1e-7
/** A bound is made for no more radians or seconds than this, or it would be too loose to be of use. */
const LONGEST_TURN = 1
const LONGEST_TIME = 0.02
const A_POINT = [new Point()]

/** A convex shape that goes straight and turns steadily about its place. */
export class SweptShape extends Point {
  hull: Hull | undefined
  radius = 0
  vx = 0
  vy = 0
  /** How far it has turned from its hull, and its radians a second. */
  angle = 0
  speed = 0
}

/** Follows two swept shapes. Times are from the instant that their fields describe. */
export class TurningSweep {
  readonly first = new SweptShape()
  readonly second = new SweptShape()
  /** From `advance`. */
  time = 0
  /** In the second shape's frame, so that a ball against a turning hull needs no hull to be rotated. */
  private readonly pair = new Pair()
  private readonly relative = new Point()
  private ownPoints: readonly Point[] = A_POINT

  /** From the second to the first at the last time that was measured, as the second's hull sees it. */
  get normal(): Point {
    return pointAt(this.pair.normalX, this.pair.normalY)
  }

  /** The gap at a time. */
  gapAt(time: number): number {
    const { first, second, pair, relative } = this
    const back = inverseOf(turnOf(second.angle + second.speed * time))
    const vx = first.vx - second.vx
    const vy = first.vy - second.vy
    const place = turnedPoint(pointAt(first.x - second.x + vx * time, first.y - second.y + vy * time), back)
    const own = first.hull && turnedHull(first.hull, turnedPoint(turnOf(first.angle + first.speed * time), back))
    relative.x = vx * back.x - vy * back.y
    relative.y = vx * back.y + vy * back.x
    pair.left = pair.top = pair.right = pair.bottom = 0
    pair.radius = first.radius + second.radius
    pair.hull = pair.ownHull = undefined
    addHulls(own, second.hull, pair)
    pair.x = place.x
    pair.y = place.y
    pair.vx = relative.x + second.speed * place.y
    pair.vy = relative.y - second.speed * place.x
    measure(pair)
    this.ownPoints = own?.points ?? A_POINT
    return pair.gap
  }

  /**
   * Goes on from `time` until the shapes are `depth` inside each other, for at most so many rounds. True if they are.
   * Otherwise `time` is how far they are sure to be clear, which is past `end` unless the rounds ran out.
   */
  advance(end: number, depth: number, rounds: number): boolean {
    for (let round = 0; round < rounds && this.time <= end; round++) {
      const room = this.gapAt(this.time) + depth
      if (room < -TOUCH) return true
      const stride = this.safeStride(Math.max(room, 0))
      if (room <= TOUCH && stride < NO_TIME) return true
      this.time += stride
    }
    return false
  }

  /** The separating axis may turn with either shape. Both give a safe stride, so the longer is taken. */
  private safeStride(room: number): number {
    const { first, second, pair, relative, normal } = this
    const fastest = Math.max(Math.abs(first.speed), Math.abs(second.speed))
    const horizon = Math.min(LONGEST_TIME, LONGEST_TURN / fastest)
    const place = pointAt(pair.x, pair.y)
    const opposite = ({ x, y }: Point): Point => pointAt(-x, -y)
    const theirPoints = second.hull?.points ?? A_POINT
    const withSecond = strideOf(this.ownPoints, place, relative, normal, first.speed, second.speed, room, horizon)
    const withFirst = strideOf(
      theirPoints,
      opposite(place),
      opposite(relative),
      opposite(normal),
      second.speed,
      first.speed,
      room,
      horizon,
    )
    return Math.max(withSecond, withFirst)
  }
}

/**
 * How long the corners of one shape are sure to stay clear of a plane that turns with the other. `place` and `velocity`
 * are from that other's. A corner's height is n·(place + corner), where both n and the corner turn.
 */
function strideOf(
  corners: readonly Point[],
  place: Point,
  velocity: Point,
  normal: Point,
  ownSpeed: number,
  planeSpeed: number,
  room: number,
  horizon: number,
): number {
  const speed = lengthOf(velocity)
  const frameAcceleration = apparentAcceleration(planeSpeed, lengthOf(place) + speed * horizon, speed)
  const rise = (velocity.x + planeSpeed * place.y) * normal.x + (velocity.y - planeSpeed * place.x) * normal.y
  const spin = ownSpeed - planeSpeed
  let lowest = Number.POSITIVE_INFINITY
  for (const { x, y } of corners) lowest = Math.min(lowest, x * normal.x + y * normal.y)
  let stride = horizon
  for (const corner of corners) {
    const height = room + (corner.x * normal.x + corner.y * normal.y - lowest)
    const rate = rise + spin * (corner.x * normal.y - corner.y * normal.x)
    stride = Math.min(stride, timeToFall(height, rate, frameAcceleration + spin * spin * lengthOf(corner)))
  }
  return stride
}

/** The most acceleration that a point on a straight path has, as a turning shape sees it: centrifugal and Coriolis. */
export function apparentAcceleration(angularSpeed: number, distance: number, speed: number): number {
  return angularSpeed * angularSpeed * distance + 2 * Math.abs(angularSpeed) * speed
}

/** When height + rate·t - pull·t²/2 reaches 0, in forms that subtract no nearly equal numbers. */
function timeToFall(height: number, rate: number, acceleration: number): number {
  const root = Math.sqrt(rate * rate + 2 * acceleration * height)
  if (rate < 0) return (2 * height) / (root - rate)
  return acceleration > 0 ? (rate + root) / acceleration : Number.POSITIVE_INFINITY
}
