import { Breakable, type Entity, type Input, not, Position, Rect, Velocity } from '@carom/engine'
import { clamp } from '../clamp.ts'
import { WIDTH } from '../levels/level.ts'
import { isHarmful } from '../levels/marks.ts'
import { RADIUS, WIDEST_AIM } from './ball.ts'
import { PADDLE_TOP } from './paddle.ts'
import { Ball, type Court, Hail, Held, Paddle, Power, type schema } from './schema.ts'

/** In pixels a tick: about what a quick hand does with a mouse. */
const HAND_SPEED = 22
const SERVE_INTERVAL = 30
/** With a ball further off than this many seconds, there is time to fetch a capsule. */
const SPARE_SECONDS = 0.7
/** It steps aside from harm that is this many seconds off, unless a ball is nearly there. */
const DODGE_SECONDS = { harm: 0.35, ball: 0.15 }
/** It aims with at most this share of the paddle's half-width, to stay clear of the end. */
const SAFEST_AIM = 0.7
const NEVER = 9

/** What a good player would do with the mouse and the space bar in this tick. It only reads the world. */
export function botInput(world: Court): Input<typeof schema> {
  const paddle = world.one(Paddle)
  const { x } = world.get(paddle, Position)
  // A ghost paddle has to keep moving, which it cannot do against a wall.
  const tremor = world.state.powers.ghost > 0 ? world.tick % 2 : 0
  const margin = world.get(paddle, Rect).width / 2 + 1
  const toGo = clamp(targetX(world, paddle), margin, WIDTH - margin) + tremor - x
  const serves = world.query(Held).length > 0 && world.tick % SERVE_INTERVAL === SERVE_INTERVAL - 1
  return {
    pointer: { x: x + clamp(toGo, -HAND_SPEED, HAND_SPEED), y: PADDLE_TOP },
    pressed: serves ? ['serve'] : [],
  }
}

function targetX(world: Court, paddle: Entity): number {
  const { x, y } = world.read(Position)
  const { kind } = world.read(Power)
  const ball = soonest(
    world,
    world.query(Ball, not(Held, Hail)).filter((e) => y[e] < PADDLE_TOP),
  )
  const good = soonest(
    world,
    world.query(Power).filter((e) => !isHarmful(kind[e]) && y[e] < PADDLE_TOP),
  )
  const harm = soonest(
    world,
    world.query(Power).filter((e) => isHarmful(kind[e]) && y[e] < PADDLE_TOP + 24),
  )

  const fetches = good && secondsToPaddle(world, good) < SPARE_SECONDS && secondsToPaddle(world, ball) > SPARE_SECONDS
  const wanted = fetches ? x[good] : ball ? aimingX(world, paddle, ball) : WIDTH / 2
  if (!harm || secondsToPaddle(world, harm) > DODGE_SECONDS.harm || secondsToPaddle(world, ball) < DODGE_SECONDS.ball)
    return wanted
  const room = (world.get(paddle, Rect).width + world.get(harm, Rect).width) / 2 + HAND_SPEED
  const side = x[harm] < room ? 1 : x[harm] > WIDTH - room ? -1 : Math.sign(x[paddle] - x[harm]) || 1
  return side * (wanted - x[harm]) > room ? wanted : x[harm] + side * room
}

/** Where the paddle sends a ball back at a brick. */
function aimingX(world: Court, paddle: Entity, ball: Entity): number {
  const { x, y } = world.read(Position)
  const velocity = world.get(ball, Velocity)
  if (velocity.y < 0) return x[ball]
  const landing = reflectedOffWalls(x[ball] + velocity.x * secondsToPaddle(world, ball))
  const bricks = world.query(Breakable)
  const target = bricks[Math.floor(world.tick / 200) % bricks.length]
  const aim = target ? (x[target] - landing) / (PADDLE_TOP - y[target]) / WIDEST_AIM : 0
  return landing - (clamp(aim, -SAFEST_AIM, SAFEST_AIM) * world.get(paddle, Rect).width) / 2
}

function secondsToPaddle(world: Court, falling: Entity | undefined): number {
  const speed = falling ? world.read(Velocity).y[falling] : 0
  return falling && speed > 0 ? (PADDLE_TOP - RADIUS - world.read(Position).y[falling]) / speed : NEVER
}

function soonest(world: Court, entities: readonly Entity[]): Entity | undefined {
  return entities.reduce(
    (best, e) => (secondsToPaddle(world, e) < secondsToPaddle(world, best) ? e : best),
    entities[0],
  )
}

/** Where a ball ends up that would have reached `x` with no side walls. */
function reflectedOffWalls(x: number): number {
  const room = WIDTH - 2 * RADIUS
  return RADIUS + room - Math.abs((Math.abs(x - RADIUS) % (2 * room)) - room)
}
