import { Exited } from '@carom/engine'
import { spawnBall } from './ball.ts'
import { spawnBricks } from './bricks.ts'
import { spawnPaddle } from './paddle.ts'
import { Ball, Brick, Paddle, type Rule, schema } from './schema.ts'

export const startMatch: Rule = (world) => {
  world.despawnAll()
  Object.assign(world.state, schema.state)
  spawnBricks(world)
  spawnBall(world, spawnPaddle(world))
}

export const restartMatch: Rule = (world) => {
  const isOver = world.state.phase === 'won' || world.state.phase === 'lost'
  if (world.pressed('restart') || (isOver && world.pressed('serve'))) startMatch(world)
}

export const winWhenCleared: Rule = (world) => {
  if (world.state.phase !== 'playing' || world.query(Brick).length > 0) return
  world.state.phase = 'won'
  world.despawnAll(Ball)
}

export const loseLife: Rule = (world) => {
  const { state } = world
  for (const { entity } of world.events(Exited)) {
    world.despawn(entity)
    state.lives--
    state.phase = state.lives > 0 ? 'serving' : 'lost'
    if (state.lives > 0) for (const paddle of world.query(Paddle)) spawnBall(world, paddle)
  }
}
