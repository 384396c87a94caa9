import {
  after,
  animation,
  bodyCollision,
  brickCollision,
  camera,
  characters,
  defineGame,
  during,
  type Game,
  gravity,
  hitAreas,
  lifetime,
  movement,
  onEnter,
  render,
  tweens,
} from '@carom/engine'
import type { GameMap } from '@carom/engine/maps'
import { patrol, stompOrBump, turnEnemies } from './enemies.ts'
import { climb, jump, poseHero, run, weighHero } from './hero.ts'
import { driveGates, driveShuttles } from './machines.ts'
import {
  CURTAIN_SECONDS,
  changeRoom,
  collectCoins,
  keepTime,
  lightLamps,
  lowerCurtain,
  meetHazards,
  playAgain,
  reachExit,
  restart,
} from './progress.ts'
import { buildRoom } from './rooms.ts'
import { type Platformer, schema } from './schema.ts'
import { drawCurtain, drawEnding, drawLights, drawPrompt, drawScore, drawSigns, sparkle } from './show.ts'

const GRAVITY = 1000

/** The game, on one Tiled map for each of `ROOMS`. */
export function platformerOn(maps: readonly GameMap[]): Game<Platformer> {
  return defineGame({
    name: 'platformer',
    size: [320, 208],
    background: '#190f3a',
    ...schema,
    setup: (world) => buildRoom(world, maps),
    systems: [
      restart,
      keepTime,
      onEnter(['hurt', 'leaving'], lowerCurtain),
      during(['hurt', 'leaving'], after(CURTAIN_SECONDS, changeRoom(maps))),
      tweens(),
      during(
        'playing',
        run,
        climb,
        jump,
        weighHero,
        patrol,
        driveShuttles,
        driveGates,
        gravity({ y: GRAVITY }),
        characters(),
        movement(),
        brickCollision(),
        bodyCollision(),
        hitAreas(),
        poseHero,
        turnEnemies,
        stompOrBump,
        collectCoins,
        lightLamps,
        meetHazards,
        reachExit,
      ),
      lifetime(),
      animation(),
      camera(),
      render(),
      sparkle,
      drawSigns,
      drawLights,
      drawScore(maps),
      drawCurtain,
      // The wait keeps a last jump from starting a new game.
      during('ended', drawEnding(maps), after(1.5, playAgain, drawPrompt)),
    ],
  })
}
