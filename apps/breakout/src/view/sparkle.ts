import { Broken, type Effects, effects, Fill, Hit, not, Position } from '@carom/engine'
import {
  Ball,
  Brick,
  Caught,
  type Court,
  Exploded,
  Held,
  LifeLost,
  Paddle,
  Scored,
  Struck,
  type schema,
} from '../rules/schema.ts'

/** Smaller gains are not worth the clutter. */
const LEAST_SHOWN_POINTS = 30

export const sparkle = effects<typeof schema>((world, fx) => {
  const trail = world.state.powers.energy > 0 ? '#b8fff0' : '#b4b178'
  for (const ball of world.query(Ball, not(Held))) fx.trail(ball, trail, { seconds: 0.14 })
  showHits(world, fx)
  showBreaks(world, fx)
  for (const { x, y, points } of world.events(Scored).filter(({ points }) => points >= LEAST_SHOWN_POINTS)) {
    fx.animate((list, amount, calm) =>
      list.text(`${points}`, x, calm ? y : y - 24 * amount, 15, '#ffffff', { opacity: 3 - 3 * amount, order: 2 }),
    )
  }
  if (world.events(Caught).length > 0) for (const paddle of world.query(Paddle)) fx.tween(paddle, { color: '#b8fff0' })
  if (world.events(LifeLost).length > 0) fx.shake(9)
})

function showHits(world: Court, fx: Effects): void {
  for (const { other } of world.events(Hit)) {
    if (!other) continue
    if (world.has(other, Paddle))
      fx.tween(other, { scaleX: 1.15, scaleY: 0.5, y: 4 }, { ease: 'spring', seconds: 0.45 })
    if (world.has(other, Brick)) fx.tween(other, { color: '#ffffff' }, { seconds: 0.15 })
  }
}

function showBreaks(world: Court, fx: Effects): void {
  for (const { entity } of world.events(Broken)) {
    const color = world.get(entity, Fill).color
    fx.burst({ ...world.get(entity, Position), color, count: 9, shape: 'square', size: 9, gravity: 900 })
    fx.shake(2, { seconds: 0.15 })
  }
  for (const blast of world.events(Exploded)) {
    fx.burst({ ...blast, color: ['#fdf500', '#ffffff'], count: 16, speed: 300, size: 14, seconds: 0.35 })
    fx.shake(5)
  }
  for (const { entity } of world.events(Struck)) {
    const { x: toX, y: toY } = world.get(entity, Position)
    fx.animate((list, amount) => list.line(toX + 40, 0, toX, toY, 8 * (1 - amount), '#ffffff'), { seconds: 0.4 })
  }
}
