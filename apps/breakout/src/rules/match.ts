import { Breakable, Elapsed, Exited, not, Timer, ticksIn } from '@carom/engine'
import { bricksOf, hasBrickToBreak, type Level } from '../levels/level.ts'
import { isHarmful } from '../levels/marks.ts'
import { spawnBallToServe } from './ball.ts'
import { spawnBrick } from './bricks.ts'
import { isFirstEdition } from './editions.ts'
import { spawnObstacle } from './motion.ts'
import { spawnPaddle } from './paddle.ts'
import { endPowers } from './powers.ts'
import { Ball, type Court, LifeLost, Paddle, Power, type Rule } from './schema.ts'
import { tallyOf } from './score.ts'

const TICKS = { firstEditionPause: ticksIn(1.5), lastBrick: ticksIn(0.8), tally: ticksIn(4), unskippable: ticksIn(1) }

export function startLevel(world: Court, levels: readonly Level[], index: number): void {
  const level = levels[index]
  if (!level) throw new Error(`There is no level ${index + 1}.`)
  const { state } = world
  world.despawnAll(not(Paddle))
  if (world.query(Paddle).length === 0) spawnPaddle(world)
  Object.assign(state, { phase: 'playing', level: index, combo: 0, idle: 0, clock: 0 })
  state.stats = { hasBricks: hasBrickToBreak(level), firstScore: state.score, ticks: 0, bestCombo: 0, misses: 0 }
  endPowers(world)
  for (const brick of bricksOf(level)) spawnBrick(world, brick)
  for (const obstacle of level.obstacles ?? []) spawnObstacle(world, obstacle)
  spawnBallToServe(world)
}

export const clearLevel: Rule = (world) => {
  if (world.query(Breakable).length > 0) return
  world.state.phase = 'cleared'
  world.despawnAll(Ball)
  if (isFirstEdition(world)) {
    world.spawn(Timer({ name: 'next level', ticks: TICKS.firstEditionPause }))
    return
  }
  world.spawn(Timer({ name: 'last brick', ticks: TICKS.lastBrick }))
  // Nothing may now keep the paddle from what is still to be caught.
  Object.assign(world.state.powers, { freeze: 0, ghost: 0, darkness: 0 })
  for (const capsule of world.query(Power)) if (isHarmful(world.get(capsule, Power).kind)) world.despawn(capsule)
}

/** It waits for the last capsule to be caught or missed. */
export const startTally: Rule = (world) => {
  if (isFirstEdition(world) || world.query(Timer).length + world.query(Power).length > 0) return
  world.state.phase = 'tally'
  for (const points of Object.values(tallyOf(world))) world.state.score += points
  world.spawn(Timer({ name: 'next level', ticks: TICKS.tally }))
}

export const skipTally: Rule = (world) => {
  if (!world.pressed('serve') && !world.pressed('aim')) return
  for (const timer of world.query(Timer)) {
    if (world.get(timer, Timer).ticks < TICKS.tally - TICKS.unskippable) world.set(timer, Timer, { ticks: 1 })
  }
}

export const loseBalls: Rule = (world) => {
  const { state } = world
  for (const { entity } of world.events(Exited)) if (world.has(entity, Ball)) world.despawn(entity)
  if (state.phase !== 'playing' || world.query(Ball).length > 0) return
  world.emit(LifeLost)
  endPowers(world)
  state.combo = 0
  state.stats.misses++
  if (--state.lives > 0) spawnBallToServe(world)
  else state.phase = 'lost'
}

export function advanceLevels(levels: readonly Level[]): Rule {
  return function goOn(world) {
    if (!world.events(Elapsed).some(({ name }) => name === 'next level')) return
    const next = world.state.level + 1
    if (next < levels.length) startLevel(world, levels, next)
    else world.state.phase = 'won'
  }
}
