import { Circle, cos, type Entity, Layer, not, Position, Rect, sin, Velocity } from '@carom/engine'
import { clamp } from '../clamp.ts'
import { WIDTH } from '../levels/level.ts'
import { storedFill } from './editions.ts'
import { PADDLE_TOP } from './paddle.ts'
import { Ball, type Court, Held, Paddle, type Rule } from './schema.ts'

export const RADIUS = 7
const SPEED = { first: 360, perLevel: 8, perClassicLevel: 15, most: 540, fast: 1.3, slow: 0.7 }
/** Sideways pixels for each upward one, when the ball leaves the very end of the paddle. */
export const WIDEST_AIM = 1.7
/** The least shares of the ball's speed that go up or down, and across. Less could go on for ever. */
const LEAST_CLIMB = 0.3
const LEAST_DRIFT = 0.06
const SERVE_OFFSET = 8

function spawnBall(world: Court, x: number, y: number): Entity {
  const layer = Layer({ is: 'ball', hits: 'brick paddle floor' })
  return world.spawn(
    Ball,
    Position({ x, y }),
    Velocity,
    Circle({ radius: RADIUS }),
    layer,
    ...storedFill(world, 'ball'),
  )
}

/** A ball in flight, at an angle from straight up. */
export function launchBall(world: Court, x: number, y: number, angle: number): Entity {
  const ball = spawnBall(world, x, y)
  const speed = ballSpeed(world)
  world.add(ball, Velocity({ x: speed * sin(angle), y: -speed * cos(angle) }))
  return ball
}

export function isBallInFlight(world: Court): boolean {
  return world.query(Ball, not(Held)).length > 0
}

export function spawnBallToServe(world: Court): void {
  world.add(spawnBall(world, WIDTH / 2 + SERVE_OFFSET, PADDLE_TOP - RADIUS), Held({ offset: SERVE_OFFSET }))
}

export const carryBalls: Rule = (world) => {
  const paddle = world.one(Paddle)
  const { offset, ticks, isAimed } = world.store(Held)
  const room = world.get(paddle, Rect).width / 2 - RADIUS
  for (const ball of world.query(Held)) {
    const along = clamp(offset[ball], -room, room)
    isAimed[ball] ||= world.pressed('aim')
    const leaves = world.pressed('serve') || (isAimed[ball] && world.released('aim')) || --ticks[ball] === 0
    world.add(ball, Position({ x: world.get(paddle, Position).x + along, y: PADDLE_TOP - RADIUS }))
    world.add(ball, Velocity(leaves ? aimed(world, paddle, along) : { x: world.get(paddle, Velocity).x }))
    if (leaves) world.remove(ball, Held)
  }
}

/** The further from its middle a ball leaves the paddle, the further that way it goes. */
export function aimed(world: Court, paddle: Entity, offset: number): { x: number; y: number } {
  // A little randomness keeps a paddle that stands still from repeating one rally.
  const slope = (offset / (world.get(paddle, Rect).width / 2)) * WIDEST_AIM + (world.random() - 0.5) * LEAST_DRIFT
  const climb = ballSpeed(world) / Math.sqrt(1 + slope * slope)
  return { x: slope * climb, y: -climb }
}

/** Holds each ball to the game's speed, on a course that is neither flat nor vertical. */
export const paceBalls: Rule = (world) => {
  const { x, y } = world.store(Velocity)
  const speed = ballSpeed(world)
  for (const ball of world.query(Ball, not(Held))) {
    const length = Math.sqrt(x[ball] * x[ball] + y[ball] * y[ball]) || 1
    const climb = clamp(Math.abs(y[ball]) / length, LEAST_CLIMB, otherShare(LEAST_DRIFT))
    x[ball] = (Math.sign(x[ball]) || 1) * speed * otherShare(climb)
    y[ball] = (Math.sign(y[ball]) || 1) * speed * climb
  }
}

export function ballSpeed({ state: { level, powers, isClassic } }: Court): number {
  const factor = powers.fast > 0 ? SPEED.fast : powers.slow > 0 ? SPEED.slow : 1
  return Math.min(SPEED.first + level * (isClassic ? SPEED.perClassicLevel : SPEED.perLevel), SPEED.most) * factor
}

/** The share of a speed that goes along one axis, given the share that goes along the other. */
function otherShare(share: number): number {
  return Math.sqrt(1 - share * share)
}
