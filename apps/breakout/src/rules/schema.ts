import { component, type Entity, event, type System, type World } from '@carom/engine'
import type { BrickKind, PowerKind } from '../levels/marks.ts'

export const WIDTH = 560
export const HEIGHT = 640

export type Phase = 'playing' | 'cleared' | 'won' | 'lost'

export const schema = {
  state: {
    phase: 'playing' as Phase,
    level: 0,
    score: 0,
    lives: 3,
    /** Bricks broken since a ball last met the paddle. */
    combo: 0,
    /** Ticks since a brick last broke. */
    idle: 0,
    /** The ticks that each passing power has left. */
    powers: { sticky: 0, energy: 0, laser: 0, fast: 0, slow: 0, floor: 0 },
  },
  actions: {
    left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadStickLeft'],
    right: ['ArrowRight', 'KeyD', 'PadRight', 'PadStickRight'],
    serve: ['Space', 'ArrowUp', 'PadA'],
    // It serves as it is let go, so that a finger can place the paddle first.
    aim: ['Pointer'],
    // These two are for the page. The rules never read them.
    rewind: ['KeyR', 'PointerRight', 'PadX', 'PadLT'],
    pause: ['PadStart'],
  },
  axes: { steer: { negative: 'left', positive: 'right' } },
}

export type Rule = System<typeof schema>
export type Court = World<typeof schema>

export const Paddle = component('Paddle')
/** `astray` is the ticks since it last met the paddle or broke a brick. */
export const Ball = component('Ball', { astray: 0 })
/** A ball on the paddle, so far from its middle. With `ticks` above zero, it leaves by itself after that many. */
export const Held = component('Held', { offset: 0, ticks: 0, isAimed: false })
/** `bonus` is a character of the level's bonus grid. */
export const Brick = component('Brick', { kind: 'plain' as BrickKind, bonus: '.' })
export const Healing = component('Healing', { fullHits: 1, ticks: 0 })
export const Power = component('Power', { kind: 'points' as PowerKind, points: 0 })
export const Shot = component('Shot')
export const Floor = component('Floor')

export const Scored = event<{ readonly x: number; readonly y: number; readonly points: number }>('Scored')
export const Caught = event<{ readonly kind: PowerKind }>('Caught')
export const Exploded = event<{ readonly x: number; readonly y: number }>('Exploded')
/** A brick that was taking too long is broken for the player. */
export const Struck = event<{ readonly entity: Entity }>('Struck')
export const LifeLost = event('LifeLost')
