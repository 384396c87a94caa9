// The rules with their looks. The page reaches both only through this module, so an edit to either is hot-reloaded.
import type { Level } from '../../levels/level.ts'
import { type Breakout, breakout } from '../../rules/game.ts'
import { drawBackdrop } from './backdrop.ts'
import { drawBoss } from './boss.ts'
import { drawBricks } from './bricks.ts'
import { eventEffects } from './effects.ts'
import { drawBalls, drawCapsules, drawPaddle } from './movers.ts'
import { drawObstacles } from './obstacles.ts'

export { isFirstEdition } from '../../rules/editions.ts'
export { botInput, breakout, startLevel } from '../../rules/game.ts'
export { POWER_SECONDS } from '../../rules/powers.ts'
export * from '../../rules/schema.ts'
export { tallyOf } from '../../rules/score.ts'

export function shownBreakout(setId: string, levels: readonly Level[]): Breakout {
  const game = breakout(setId, levels)
  const looks = [drawBackdrop, drawObstacles, drawBricks, drawBoss, drawPaddle, drawBalls, drawCapsules, eventEffects]
  return { ...game, background: '#0d0724', systems: [...game.systems, ...looks] }
}
