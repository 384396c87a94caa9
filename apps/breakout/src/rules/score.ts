import { Breakable, Broken, Hit, Position } from '@carom/engine'
import { Paddle, type Rule, Scored } from './schema.ts'

const POINTS_PER_HIT = 5
const POINTS_PER_BRICK = 10
const BEST_MULTIPLE = 10

/** Each brick since a ball last met the paddle is worth more than the one before. A brick struck for the player is free. */
export const scoreBricks: Rule = (world) => {
  const { state } = world
  for (const { other } of world.events(Hit)) {
    if (world.has(other, Paddle)) state.combo = 0
    if (world.alive(other) && world.has(other, Breakable)) state.score += POINTS_PER_HIT
  }
  for (const { entity, by } of world.events(Broken)) {
    if (by === entity) continue
    const points = POINTS_PER_BRICK * Math.min(++state.combo, BEST_MULTIPLE)
    world.emit(Scored, { ...world.get(entity, Position), points })
  }
}

export const addUpScore: Rule = (world) => {
  for (const { points } of world.events(Scored)) world.state.score += points
}
