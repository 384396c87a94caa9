import type { Game } from '@carom/engine'
import { type play, touchButtons, webgl } from '@carom/engine/browser'
import { asteroids } from '../games/asteroids.ts'
import { billiards } from '../games/billiards.ts'
import { bouncingBall } from '../games/bouncing-ball.ts'
import { classicBreakout } from '../games/classic-breakout.ts'
import { addPinballSounds } from '../games/pinball/sounds.ts'
import { pinball } from '../games/pinball.ts'
import { HERO_SHEET, platformer } from '../games/platformer.ts'
import { pong } from '../games/pong.ts'
import { swarm } from '../games/swarm.ts'
import { addCrowdSlider } from './crowd-slider.ts'
import { sheetOrStandIn } from './stand-in.ts'

type Options = Parameters<typeof play>[1]

/** A game, and what the page adds to it. */
export interface Exhibit {
  readonly game: Game
  readonly title: string
  readonly help: string
  readonly options?: (warn: (problem: string) => void) => Options | Promise<Options>
  readonly addControls?: typeof addCrowdSlider
}

const ARROWS = { left: '◀', right: '▶' }
const SOURCES = import.meta.glob<string>(['../games/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

export const EXHIBITS: readonly [Exhibit, ...Exhibit[]] = [
  { game: bouncingBall, title: 'Bouncing ball', help: 'The stage follows the size of the window.' },
  { game: classicBreakout, title: 'Classic breakout', help: 'Steer with ← →, the mouse or a finger.' },
  { game: pong, title: 'Pong', help: 'W and S, ↑ and ↓, the mouse or a finger. The first to 7 wins.' },
  {
    game: asteroids,
    title: 'Asteroids',
    help: '← → turn, ↑ thrusts and Space fires.',
    options: () => ({ devices: [touchButtons({ left: ARROWS, right: { thrust: '▲', fire: '●' } })] }),
  },
  {
    game: billiards,
    title: 'Billiards',
    help: 'Point, or use the arrows, to aim: further is harder. Click, lift your finger or press Space to shoot.',
  },
  {
    game: pinball,
    title: 'Pinball',
    help: '← → flip. Hold Space, or a finger on the table, and let go to launch.',
    options: () => ({ devices: [touchButtons({ left: { left: '◀' }, right: { right: '▶' } })] }),
    addControls: addPinballSounds,
  },
  {
    game: platformer,
    title: 'Platformer',
    help: '← → run and Space jumps. Collect every coin.',
    options: async (warn) => ({
      assets: { hero: await sheetOrStandIn('hero.png', HERO_SHEET, warn) },
      devices: [touchButtons({ left: ARROWS, right: { jump: '▲' } })],
    }),
  },
  { game: swarm, title: 'Swarm', help: '', options: () => ({ painter: webgl }), addControls: addCrowdSlider },
]

/** Each game's file has its name. */
export function sourceOf({ name }: Game): string {
  return SOURCES[`../games/${name}.ts`] ?? ''
}
