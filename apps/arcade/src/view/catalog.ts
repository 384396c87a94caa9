import type { Game } from '@carom/engine'
import { gamepad, image, load, type play, screenReader, touchButtons, webgl } from '@carom/engine/browser'
import { asteroids } from '../games/asteroids.ts'
import { billiards } from '../games/billiards.ts'
import { bouncingBall } from '../games/bouncing-ball.ts'
import { classicBreakout } from '../games/classic-breakout.ts'
import { addPinballSounds } from '../games/pinball/sounds.ts'
import { pinball } from '../games/pinball.ts'
import { pong } from '../games/pong.ts'
import { snake } from '../games/snake.ts'
import { SHEET, survivors } from '../games/survivors.ts'
import { swarm } from '../games/swarm.ts'
import { addTankSounds } from '../games/tanks/sounds.ts'
import { tanks } from '../games/tanks.ts'
import { addCrowdSlider } from './crowd-slider.ts'
import type { Online } from './online-bar.ts'
import { addPlatformerControls, platformerFrom, platformerOptions } from './platformer-page.ts'

type Options = NonNullable<Parameters<typeof play>[1]>

/** A game that is made from files, once its options have loaded them. */
interface LoadedGame {
  readonly name: string
  readonly from: (assets: Options['assets']) => Game
}

/** A game, and what the page adds to it. */
export interface Exhibit {
  readonly game: Game | LoadedGame
  readonly title: string
  readonly help: string
  readonly options?: (warn: (problem: string) => void) => Options | Promise<Options>
  readonly addControls?: typeof addCrowdSlider
  readonly online?: Online
}

const ARROWS = { left: '◀', right: '▶' }
const SOURCES = import.meta.glob<string>(['../games/**/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

export const EXHIBITS: readonly [Exhibit, ...Exhibit[]] = [
  { game: bouncingBall, title: 'Bouncing ball', help: 'The stage follows the size of the window.' },
  { game: classicBreakout, title: 'Classic breakout', help: 'Steer with ← →, the mouse or a finger.' },
  {
    game: pong,
    title: 'Pong',
    help: 'W and S, ↑ and ↓, a pad, the mouse or a finger. The first to 7 wins.',
    options: () => ({ devices: [gamepad()] }),
    online: {
      names: ['the left player', 'the right player'],
      help: 'Steer with ↑ ↓, a pad, the mouse or a finger. The first to 7 wins.',
    },
  },
  {
    game: tanks,
    title: 'Tanks',
    help: 'Yellow: W A S D drive, Q E or the pointer aim, Space or a tap fires. Blue: the arrows, comma and full stop, Enter. Or a pad each, up to four.',
    options: () => ({ devices: [gamepad(), touchButtons({ left: ARROWS, right: { back: '▼', forward: '▲' } })] }),
    addControls: addTankSounds,
    online: {
      names: ['Yellow', 'Blue', 'Red', 'White'],
      help: 'W A S D or the arrows drive, Q E or the pointer aim, and Space or a tap fires. Up to four can use the link.',
    },
  },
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
    game: { name: 'platformer', from: platformerFrom },
    title: 'Platformer',
    help: '← → run, ↑ ↓ climb and Space jumps. Light the lighthouse.',
    options: platformerOptions,
    addControls: addPlatformerControls,
  },
  {
    game: survivors,
    title: 'Survivors',
    help: 'Walk with the arrows, or hold a finger where you want to go. Weapons work by themselves. Escape pauses.',
    options: async () => ({
      painter: webgl,
      assets: await load({ survivors: image('survivors/sheet.png', SHEET) }),
      devices: [gamepad(), screenReader(), touchButtons({ right: { menuBack: '❚❚' } })],
    }),
  },
  {
    game: snake,
    title: 'Snake',
    help: 'Turn with the arrows.',
    options: () => ({
      devices: [gamepad(), screenReader(), touchButtons({ left: ARROWS, right: { menuDown: '▼', menuUp: '▲' } })],
    }),
  },
  { game: swarm, title: 'Swarm', help: '', options: () => ({ painter: webgl }), addControls: addCrowdSlider },
]

export function gameOf({ game }: Exhibit, { assets }: Options): Game {
  return 'from' in game ? game.from(assets) : game
}

/** A game's file has its name, as has its folder if it has one. The file that lists the systems comes first. */
export function sourcesOf({ game: { name } }: Exhibit): { path: string; text: string }[] {
  const rank = (text: string): number => (text.includes('defineGame(') ? 0 : 1)
  return Object.entries(SOURCES)
    .filter(([path]) => path === `../games/${name}.ts` || path.startsWith(`../games/${name}/`))
    .map(([path, text]) => ({ path: path.replace('..', 'apps/arcade/src'), text }))
    .sort((a, b) => rank(a.text) - rank(b.text))
}
