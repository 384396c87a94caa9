import {
  brickCollision,
  confine,
  defineGame,
  during,
  type Game,
  hitAreas,
  lifetime,
  movement,
  timers,
  wallBounce,
} from '@carom/engine'
import { HEIGHT, type Level, WIDTH } from '../levels/level.ts'
import { CLASSIC_ID } from '../levels/marks.ts'
import { freeTrappedBalls, strikeStubbornBricks } from './anti-stall.ts'
import { carryBalls, paceBalls } from './ball.ts'
import { fightBoss } from './boss.ts'
import { explodeBricks, growBricks, healBricks } from './bricks.ts'
import { attractCapsules, catchCapsules, dropCapsules } from './capsules.ts'
import { decideContact } from './contacts.ts'
import { EDITION } from './editions.ts'
import { advanceLevels, clearLevel, loseBalls, skipTally, startLevel, startTally } from './match.ts'
import { driveMotion } from './motion.ts'
import { steerPaddle } from './paddle.ts'
import { fireLaser, wearOffPowers } from './powers.ts'
import { Paddle, schema } from './schema.ts'
import { addUpScore, keepStats, scoreBricks } from './score.ts'
import { releaseStorms } from './storm.ts'

export type Breakout = Game<typeof schema>

export { botInput } from './bot.ts'
export { startLevel } from './match.ts'

/** The game on one set of levels. Its name has the set's id, so a save or a recording opens only with its own set. */
export function breakout(setId: string, levels: readonly Level[]): Breakout {
  return defineGame({
    name: `breakout/${setId}`,
    size: [WIDTH, HEIGHT],
    ...schema,
    setup(world) {
      Object.assign(world.state, { edition: EDITION, isClassic: setId === CLASSIC_ID })
      startLevel(world, levels, 0)
    },
    systems: [
      steerPaddle,
      confine(Paddle),
      carryBalls,
      paceBalls,
      driveMotion,
      attractCapsules,
      during('playing', fireLaser),

      movement({ onContact: decideContact }),
      wallBounce({ open: ['bottom'] }),
      brickCollision(),
      hitAreas(),
      timers(),
      lifetime(),

      during('playing', strikeStubbornBricks, freeTrappedBalls, fightBoss(levels)),
      explodeBricks,
      growBricks,
      healBricks,
      releaseStorms,
      dropCapsules,
      catchCapsules,
      wearOffPowers,
      scoreBricks,
      addUpScore,
      during('playing', keepStats, clearLevel, loseBalls),
      during('cleared', startTally),
      during('tally', skipTally),
      advanceLevels(levels),
    ],
  })
}
