import {
  brickCollision,
  Circle,
  defineGame,
  movement,
  Position,
  Rect,
  Solid,
  Velocity,
  World,
  wallBounce,
} from '@carom/engine'
import type { Loaded, Scene } from '../scenes.ts'

export function carom({ size, bricks, balls }: Scene): Loaded {
  const world = new World(defineGame({ name: 'bench', size, systems: [movement(), wallBounce(), brickCollision()] }))
  for (const { x, y, width, height } of bricks) world.spawn(Position({ x, y }), Rect({ width, height }), Solid)
  const entities = balls.map(({ x, y, vx, vy, radius }) =>
    world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), Circle({ radius })),
  )
  return {
    step: () => world.step(),
    balls() {
      const position = world.store(Position)
      const velocity = world.store(Velocity)
      return entities.map((e) => ({ x: position.x[e], y: position.y[e], vx: velocity.x[e], vy: velocity.y[e] }))
    },
  }
}
