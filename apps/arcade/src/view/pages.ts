import { asteroids } from '../games/asteroids.ts'
import { billiards } from '../games/billiards.ts'
import { bouncingBall } from '../games/bouncing-ball.ts'
import { classicBreakout } from '../games/classic-breakout.ts'
import * as pinballPage from '../games/pinball/page.ts'
import { pinball } from '../games/pinball.ts'
import * as platformerPage from '../games/platformer/page.ts'
import { pong } from '../games/pong.ts'
import { snake } from '../games/snake.ts'
import { starter } from '../games/starter.ts'
import * as survivorsPage from '../games/survivors/page.ts'
import { survivors } from '../games/survivors.ts'
import * as swarmPage from '../games/swarm/page.ts'
import { swarm } from '../games/swarm.ts'
import * as tanksPage from '../games/tanks/page.ts'
import { tanks } from '../games/tanks.ts'
import type { Page } from './page.ts'

/** Each exhibit's code, by its name. */
export const PAGES: Readonly<Record<string, Page>> = {
  asteroids: { game: asteroids },
  billiards: { game: billiards },
  'bouncing-ball': { game: bouncingBall },
  'classic-breakout': { game: classicBreakout },
  pinball: { game: pinball, ...pinballPage },
  platformer: platformerPage,
  pong: { game: pong },
  snake: { game: snake },
  starter: { game: starter },
  survivors: { game: survivors, ...survivorsPage },
  swarm: { game: swarm, ...swarmPage },
  tanks: { game: tanks, ...tanksPage },
}
