import { Breakable, type Entity, type Input, not, Position, Rect, Velocity } from '@carom/engine'
import { RADIUS, WIDEST_AIM } from './ball.ts'
import { PADDLE_TOP } from './paddle.ts'
import { Ball, type Court, Held, Paddle, Power, type schema, WIDTH } from './schema.ts'

/** In pixels a tick: about what a quick hand does with a mouse. */
const HAND_SPEED = 22
const SERVE_INTERVAL = 30
/** With a ball further off than this many seconds, there is time to fetch a power-up. */
const SPARE_SECONDS = 0.7
/** It keeps this share of the paddle's half in hand when it aims. */
const SAFEST_AIM = 0.7

/** What a good player would do with the mouse and the space bar in this tick. It only reads the world. */
export function botInput(world: Court): Input<typeof schema> {
  const paddle = world.one(Paddle)
  const x = world.get(paddle, Position).x
  const toGo = placeToBe(world, paddle) - x
  const serves = world.query(Held).length > 0 && world.tick % SERVE_INTERVAL === SERVE_INTERVAL - 1
  return {
    pointer: { x: x + Math.min(Math.max(toGo, -HAND_SPEED), HAND_SPEED), y: PADDLE_TOP },
    pressed: serves ? ['serve'] : [],
  }
}

function placeToBe(world: Court, paddle: Entity): number {
  const { x, y } = world.read(Position)
  const velocity = world.read(Velocity)
  const balls = world.query(Ball, not(Held)).filter((ball) => y[ball] < PADDLE_TOP)
  const secondsFor = (e: Entity): number => (velocity.y[e] > 0 ? (PADDLE_TOP - RADIUS - y[e]) / velocity.y[e] : 9)
  const soonest = (entities: readonly Entity[]) => [...entities].sort((a, b) => secondsFor(a) - secondsFor(b))[0]
  const ball = soonest(balls)
  const power = soonest(world.query(Power).filter((e) => y[e] < PADDLE_TOP))
  if (power && secondsFor(power) < SPARE_SECONDS && (!ball || secondsFor(ball) > SPARE_SECONDS)) return x[power]
  if (!ball) return WIDTH / 2
  if (velocity.y[ball] < 0) return x[ball]

  const landing = betweenWalls(x[ball] + velocity.x[ball] * secondsFor(ball))
  const bricks = world.query(Breakable)
  const target = bricks[Math.floor(world.tick / 200) % bricks.length]
  const aim = target ? (x[target] - landing) / (PADDLE_TOP - y[target]) / WIDEST_AIM : 0
  return landing - (Math.min(Math.max(aim, -SAFEST_AIM), SAFEST_AIM) * world.get(paddle, Rect).width) / 2
}

/** Where a ball ends up that would have reached `x` with no side walls. */
function betweenWalls(x: number): number {
  const room = WIDTH - 2 * RADIUS
  return RADIUS + room - Math.abs((Math.abs(x - RADIUS) % (2 * room)) - room)
}
