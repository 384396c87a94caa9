import type { Online } from './online-bar.ts'
import type { Buttons } from './page.ts'

/** What the arcade says of a game. It holds no code, so the gallery loads none. */
export interface Exhibit {
  readonly name: string
  readonly title: string
  /** For its card. */
  readonly about: string
  readonly help: string
  readonly buttons?: Buttons
  readonly online?: Online
}

const ARROWS = { left: '◀', right: '▶' }

export const EXHIBITS: readonly Exhibit[] = [
  {
    name: 'platformer',
    title: 'Platformer',
    about: 'Slopes, ladders, lifts and crates, on three Tiled maps.',
    help: '← → run, ↑ ↓ climb and Space jumps. Light the lighthouse.',
    buttons: { left: ARROWS, right: { down: '▼', up: '▲', jump: '●' } },
  },
  {
    name: 'survivors',
    title: 'Survivors',
    about: 'Last the night against a crowd that finds its way to you.',
    help: 'Walk with the arrows, or hold a finger where you want to go. Weapons work by themselves. Escape pauses.',
    buttons: { right: { menuBack: '❚❚' } },
  },
  {
    name: 'pinball',
    title: 'Pinball',
    about: 'Curved rails, and flippers that no ball passes through.',
    help: '← → flip. Hold Space, or a finger on the table, and let go to launch.',
    buttons: { left: { left: '◀' }, right: { right: '▶' } },
  },
  {
    name: 'tanks',
    title: 'Tanks',
    about: 'Ricochets for up to four, on one device or online.',
    help: 'Yellow: W A S D drive, Q E or the pointer aim, Space or a tap fires. Blue: the arrows, comma and full stop, Enter. Or a pad each, up to four.',
    buttons: { left: ARROWS, right: { back: '▼', forward: '▲' } },
    online: {
      names: ['Yellow', 'Blue', 'Red', 'White'],
      help: 'W A S D or the arrows drive, Q E or the pointer aim, and Space or a tap fires. Up to four can use the link.',
    },
  },
  {
    name: 'asteroids',
    title: 'Asteroids',
    about: 'Thrust, drag, and rocks that split.',
    help: '← → turn, ↑ thrusts and Space fires.',
    buttons: { left: ARROWS, right: { thrust: '▲', fire: '●' } },
  },
  {
    name: 'billiards',
    title: 'Billiards',
    about: 'Balls that collide exactly, however hard the break.',
    help: 'Point, or use the arrows, to aim: further is harder. Click, lift your finger or press Space to shoot.',
  },
  {
    name: 'snake',
    title: 'Snake',
    about: 'Menus, tweens and a sequence, with no physics.',
    help: 'Turn with the arrows.',
    buttons: { left: ARROWS, right: { menuDown: '▼', menuUp: '▲' } },
  },
  {
    name: 'pong',
    title: 'Pong',
    about: 'Against the computer, a friend beside you, or online.',
    help: 'W and S, ↑ and ↓, a pad, the mouse or a finger. The first to 7 wins.',
    online: {
      names: ['the left player', 'the right player'],
      help: 'Steer with ↑ ↓, a pad, the mouse or a finger. The first to 7 wins.',
    },
  },
  {
    name: 'classic-breakout',
    title: 'Classic breakout',
    about: 'A whole game in under a hundred lines.',
    help: 'Steer with ← →, the mouse or a finger.',
  },
  { name: 'swarm', title: 'Swarm', about: 'Up to 100,000 balls, drawn with WebGL.', help: '' },
  {
    name: 'bouncing-ball',
    title: 'Bouncing ball',
    about: 'One ball and one block.',
    help: 'The stage follows the size of the window.',
  },
  {
    name: 'starter',
    title: 'Blank starter',
    about: 'A box that moves. Make your own game from here.',
    help: 'The arrows move the box. Edit the code while it runs.',
    buttons: { left: ARROWS, right: { down: '▼', up: '▲' } },
  },
]
