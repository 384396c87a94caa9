import { Fill, Layer, OneWay, Position, Rect, Solid, Velocity } from '@carom/engine'
import { type Court, HEIGHT, Paddle, type Rule, WIDTH } from './schema.ts'

const KEY_SPEED = 620
const WIDTHS = { least: 52, first: 92, most: 172, step: 20 }
export const PADDLE_TOP = HEIGHT - 48
const THICKNESS = 14

/** It stops only what comes from above, so it never crushes a ball against a wall or keeps one under it. */
export function spawnPaddle(world: Court): void {
  world.spawn(
    Paddle,
    Position({ x: WIDTH / 2, y: PADDLE_TOP + THICKNESS / 2 }),
    Velocity,
    Rect({ width: WIDTHS.first, height: THICKNESS }),
    Solid,
    OneWay,
    Layer({ is: 'paddle' }),
    Fill({ color: '#ffffff' }),
  )
}

/** The paddle is driven to the pointer rather than put there, so it cannot jump over the ball. */
export const steerPaddle: Rule = (world) => {
  const { pointer, dt } = world
  const paddle = world.one(Paddle)
  const toPointer = pointer.x - world.get(paddle, Position).x
  world.set(paddle, Velocity, { x: pointer.moved ? toPointer / dt : world.axis('steer') * KEY_SPEED })
}

/** By so many sizes or, with none given, back to the first. */
export function resizePaddle(world: Court, sizes?: number): void {
  const paddle = world.one(Paddle)
  const wanted = sizes === undefined ? WIDTHS.first : world.get(paddle, Rect).width + sizes * WIDTHS.step
  world.set(paddle, Rect, { width: Math.min(Math.max(wanted, WIDTHS.least), WIDTHS.most) })
}
