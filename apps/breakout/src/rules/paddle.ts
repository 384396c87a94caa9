import { Layer, OneWay, Position, Rect, Solid, ticksIn, Velocity } from '@carom/engine'
import { clamp } from '../clamp.ts'
import { HEIGHT, WIDTH } from '../levels/level.ts'
import { storedFill } from './editions.ts'
import { type Court, Paddle, type Rule } from './schema.ts'

const KEY_SPEED = 620
const WIDTHS = { least: 52, first: 92, most: 172, step: 20 }
export const PADDLE_TOP = HEIGHT - 48
const THICKNESS = 14
const GHOST_TICKS = ticksIn(0.2)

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
    ...storedFill(world, 'paddle'),
  )
}

/** The paddle is driven to the pointer rather than put there, so it cannot jump over the ball. */
export const steerPaddle: Rule = (world) => {
  const { pointer, dt, state } = world
  const paddle = world.one(Paddle)
  const { x } = world.get(paddle, Position)
  const toPointer = pointer.x - x
  const wanted = pointer.moved ? toPointer / dt : world.axis('steer') * KEY_SPEED
  const speed = state.powers.freeze > 0 ? 0 : wanted
  world.set(paddle, Velocity, { x: speed })
  const roomAhead = (speed < 0 ? x : WIDTH - x) - world.get(paddle, Rect).width / 2
  state.still = speed === 0 || roomAhead <= 0 ? state.still + 1 : 0
}

/** A ghost paddle is there only while it keeps moving. */
export function isPaddleSolid({ state }: Court): boolean {
  return state.powers.ghost === 0 || state.still < GHOST_TICKS
}

/** By so many sizes or, with none given, back to the first. */
export function resizePaddle(world: Court, sizes?: number): void {
  const paddle = world.one(Paddle)
  const wanted = sizes === undefined ? WIDTHS.first : world.get(paddle, Rect).width + sizes * WIDTHS.step
  world.set(paddle, Rect, { width: clamp(wanted, WIDTHS.least, WIDTHS.most) })
}
