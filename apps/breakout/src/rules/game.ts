import {
  brickCollision,
  confine,
  defineGame,
  during,
  type Game,
  hitAreas,
  movement,
  render,
  timers,
  wallBounce,
} from '@carom/engine'
import type { Level } from '../levels/level-set.ts'
import { drawMarks, drawShadows } from '../view/looks.ts'
import { sparkle } from '../view/sparkle.ts'
import { carryBalls, paceBalls } from './ball.ts'
import { explodeBricks, growBricks, healBricks } from './bricks.ts'
import { decideContact } from './contacts.ts'
import { clearLevel, goOnThrough, loseBalls, startLevel } from './match.ts'
import { freeTrappedBalls, strikeStubbornBricks } from './mercy.ts'
import { steerPaddle } from './paddle.ts'
import { catchPowers, dropPowers, fireLaser, wearOffPowers } from './powers.ts'
import { HEIGHT, Paddle, schema, WIDTH } from './schema.ts'
import { addUpScore, scoreBricks } from './score.ts'

export type Breakout = Game<typeof schema>

// What the page needs of the rules.
export { botInput } from './bot.ts'
export { startLevel } from './match.ts'
export { Caught, Exploded, Held, LifeLost, Paddle, Struck } from './schema.ts'

/** The game on one set of levels. Its name has the set's id, so a save or a recording opens only with its own set. */
export function breakout(setId: string, levels: readonly Level[]): Breakout {
  return defineGame({
    name: `breakout/${setId}`,
    size: [WIDTH, HEIGHT],
    background: '#6465a6',
    ...schema,
    setup: (world) => startLevel(world, levels, 0),
    systems: [
      steerPaddle,
      confine(Paddle),
      carryBalls,
      paceBalls,
      during('playing', fireLaser),

      movement({ onContact: decideContact }),
      wallBounce({ open: ['bottom'] }),
      brickCollision(),
      hitAreas(),
      timers(),

      during('playing', strikeStubbornBricks, freeTrappedBalls),
      explodeBricks,
      growBricks,
      healBricks,
      dropPowers,
      catchPowers,
      wearOffPowers,
      scoreBricks,
      addUpScore,
      during('playing', clearLevel, loseBalls),
      goOnThrough(levels),

      drawShadows,
      render(),
      drawMarks,
      sparkle,
    ],
  })
}
