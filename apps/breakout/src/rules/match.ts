import { Breakable, Elapsed, Exited, not, Timer, ticksIn } from '@carom/engine'
import type { Level } from '../levels/level-set.ts'
import { spawnBallToServe } from './ball.ts'
import { spawnBricks } from './bricks.ts'
import { spawnPaddle } from './paddle.ts'
import { endPowers } from './powers.ts'
import { Ball, type Court, LifeLost, Paddle, type Rule } from './schema.ts'

const TICKS_BETWEEN_LEVELS = ticksIn(1.5)

export function startLevel(world: Court, levels: readonly Level[], index: number): void {
  const level = levels[index]
  if (!level) throw new Error(`There is no level ${index + 1}.`)
  world.despawnAll(not(Paddle))
  if (world.query(Paddle).length === 0) spawnPaddle(world)
  Object.assign(world.state, { phase: 'playing', level: index, combo: 0, idle: 0 })
  endPowers(world)
  spawnBricks(world, level)
  spawnBallToServe(world)
}

export const clearLevel: Rule = (world) => {
  if (world.query(Breakable).length > 0) return
  world.state.phase = 'cleared'
  world.despawnAll(Ball)
  world.spawn(Timer({ name: 'next level', ticks: TICKS_BETWEEN_LEVELS }))
}

export const loseBalls: Rule = (world) => {
  const { state } = world
  for (const { entity } of world.events(Exited)) if (world.has(entity, Ball)) world.despawn(entity)
  if (state.phase !== 'playing' || world.query(Ball).length > 0) return
  world.emit(LifeLost)
  endPowers(world)
  state.combo = 0
  if (--state.lives > 0) spawnBallToServe(world)
  else state.phase = 'lost'
}

export function goOnThrough(levels: readonly Level[]): Rule {
  return function goOn(world) {
    if (!world.events(Elapsed).some(({ name }) => name === 'next level')) return
    const next = world.state.level + 1
    if (next < levels.length) startLevel(world, levels, next)
    else world.state.phase = 'won'
  }
}
