import { type Entity, Fill, Position, Rect, Solid, Velocity } from '@carom/engine'
import { type Court, HEIGHT, Paddle, type Rule, WIDTH } from './schema.ts'

const KEY_SPEED = 620

export function spawnPaddle(world: Court): Entity {
  return world.spawn(
    Paddle,
    Position({ x: WIDTH / 2, y: HEIGHT - 48 }),
    Velocity,
    Rect({ width: 104, height: 16 }),
    Solid,
    Fill({ color: '#ffffff' }),
  )
}

/** The paddle is driven to the pointer rather than put there, so it cannot jump over the ball. */
export const steerPaddle: Rule = (world) => {
  const { pointer, dt } = world
  for (const paddle of world.query(Paddle)) {
    const toPointer = pointer.x - world.store(Position).x[paddle]
    world.store(Velocity).x[paddle] = pointer.moved ? toPointer / dt : world.axis('steer') * KEY_SPEED
  }
}
