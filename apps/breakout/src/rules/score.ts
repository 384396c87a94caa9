import { Breakable, Broken, Hit, Position } from '@carom/engine'
import { isBallInFlight } from './ball.ts'
import { Boss, Bumper, type Court, Hail, Paddle, type Rule, Scored } from './schema.ts'

const POINTS = { hit: 5, brick: 10, bumper: 25, boss: 10_000 }
const BEST_MULTIPLE = 10
const TALLY = { cleared: 500, perComboBrick: 20, perSecondUnderPar: 10, parSeconds: 120, flawless: 1000 }

/** Each brick since a ball last met the paddle is worth more than the one before. A brick struck for the player is free. */
export const scoreBricks: Rule = (world) => {
  const { state } = world
  for (const { entity, other } of world.events(Hit)) {
    if (world.has(entity, Hail)) continue
    if (world.has(other, Paddle)) state.combo = 0
    if (world.alive(other) && world.has(other, Breakable)) state.score += POINTS.hit
    if (world.has(other, Bumper)) state.score += POINTS.bumper
  }
  for (const { entity, by } of world.events(Broken)) {
    if (by === entity) continue
    const multiple = world.has(by, Hail) ? 1 : Math.min(++state.combo, BEST_MULTIPLE)
    const points = world.has(entity, Boss) ? POINTS.boss : POINTS.brick * multiple
    world.emit(Scored, { ...world.get(entity, Position), points })
  }
}

export const addUpScore: Rule = (world) => {
  for (const { points } of world.events(Scored)) world.state.score += points
}

/** The level's time runs only while a ball is in flight. */
export const keepStats: Rule = (world) => {
  const { stats, combo } = world.state
  stats.bestCombo = Math.max(stats.bestCombo, combo)
  if (isBallInFlight(world)) stats.ticks++
}

type Tally = Record<'cleared' | 'combo' | 'speed' | 'flawless', number>

/** What clearing the level is worth. One with nothing to break is only a picture. */
export function tallyOf({ state: { stats }, dt }: Court): Tally {
  if (!stats.hasBricks) return { cleared: 0, combo: 0, speed: 0, flawless: 0 }
  return {
    cleared: TALLY.cleared,
    combo: TALLY.perComboBrick * stats.bestCombo,
    speed: TALLY.perSecondUnderPar * Math.max(TALLY.parSeconds - Math.floor(stats.ticks * dt), 0),
    flawless: stats.misses === 0 ? TALLY.flawless : 0,
  }
}
