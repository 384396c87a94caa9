import { Broken, Exited, effects, Fill, Hit, Position } from '@carom/engine'
import { Ball, Paddle } from './schema.ts'

export const sparkle = effects((world, fx) => {
  const { x, y } = world.store(Position)
  for (const ball of world.query(Ball)) fx.trail(ball, '#a9a88a', { seconds: 0.15 })
  for (const { other } of world.events(Hit)) {
    if (other && world.has(other, Paddle)) fx.tween(other, { scaleX: 1.15, scaleY: 0.6 }, { ease: 'spring' })
  }
  for (const { entity } of world.events(Broken)) {
    fx.burst({
      x: x[entity],
      y: y[entity],
      color: world.store(Fill).color[entity],
      shape: 'square',
      size: 10,
      gravity: 900,
    })
  }
  if (world.events(Exited).length > 0) fx.shake(8)
})
