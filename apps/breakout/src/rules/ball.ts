import { Circle, type Contact, type Entity, Fill, Position, Rect, Velocity } from '@carom/engine'
import { Ball, type Court, Paddle, type Rule } from './schema.ts'

const RADIUS = 8
const START_SPEED = 420
const TOP_SPEED = 640
const SPEED_PER_POINT = 0.2
/** Sideways pixels for each upward one, when the ball leaves the very end of the paddle. */
const WIDEST_AIM = 1.7
/** The least shares of the ball's speed that go up or down, and across. Less could go on for ever. */
const LEAST_CLIMB = 0.3
const LEAST_DRIFT = 0.06

export function spawnBall(world: Court, paddle: Entity): void {
  const { x, y } = world.store(Position)
  const top = y[paddle] - world.store(Rect).height[paddle] / 2
  world.spawn(
    Ball,
    Position({ x: x[paddle], y: top - RADIUS }),
    Velocity,
    Circle({ radius: RADIUS }),
    Fill({ color: '#fdf500' }),
  )
}

/** The ball rides on the paddle until it is served. */
export const serveBall: Rule = (world) => {
  const [ball] = world.query(Ball)
  const [paddle] = world.query(Paddle)
  if (world.state.phase !== 'serving' || !ball || !paddle) return
  const velocity = world.store(Velocity)
  velocity.x[ball] = velocity.x[paddle]
  if (!world.pressed('serve')) return
  velocity.x[ball] = (world.random() - 0.5) * START_SPEED
  velocity.y[ball] = -START_SPEED
  world.state.phase = 'playing'
}

/** The further from its middle the ball lands on the paddle, the further that way it leaves. */
export function aimOffPaddle(world: Court, contact: Contact): void {
  const paddle = contact.other
  if (!paddle || !world.has(paddle, Paddle) || contact.normalY >= 0) return
  const offset = (contact.x - world.store(Position).x[paddle]) / (world.store(Rect).width[paddle] / 2)
  // A little chance keeps a paddle that stands still from repeating one rally.
  const slope = offset * WIDEST_AIM + (world.random() - 0.5) * LEAST_DRIFT
  const climb = ballSpeed(world) / Math.sqrt(1 + slope * slope)
  contact.velocityX = slope * climb
  contact.velocityY = -climb
}

/** Holds the ball to the game's speed, on a course that is neither flat nor vertical. */
export const paceBall: Rule = (world) => {
  if (world.state.phase !== 'playing') return
  const { x, y } = world.store(Velocity)
  const speed = ballSpeed(world)
  for (const ball of world.query(Ball)) {
    const length = Math.sqrt(x[ball] * x[ball] + y[ball] * y[ball]) || 1
    const climb = Math.min(Math.max(Math.abs(y[ball]) / length, LEAST_CLIMB), otherShare(LEAST_DRIFT))
    x[ball] = (Math.sign(x[ball]) || 1) * speed * otherShare(climb)
    y[ball] = (Math.sign(y[ball]) || 1) * speed * climb
  }
}

function ballSpeed(world: Court): number {
  return Math.min(START_SPEED + world.state.score * SPEED_PER_POINT, TOP_SPEED)
}

/** The share of a speed that goes along one axis, given the share that goes along the other. */
function otherShare(share: number): number {
  return Math.sqrt(1 - share * share)
}
