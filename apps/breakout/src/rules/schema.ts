import { component, type Entity, event, type System, type World } from '@carom/engine'
import type { BrickKind, PowerKind } from '../levels/marks.ts'

/** A level is `cleared` from its last brick until its last capsule has fallen, and then has its `tally`. */
type Phase = 'playing' | 'cleared' | 'tally' | 'won' | 'lost'

export const schema = {
  // A stored game gets the value here for any field that it lacks, so these two are those of the first edition.
  state: {
    edition: 1,
    /** The Classic set keeps the bricks and the speeds that it was made for. */
    isClassic: true,
    phase: 'playing' as Phase,
    level: 0,
    score: 0,
    lives: 3,
    /** Bricks broken since a ball last met the paddle. */
    combo: 0,
    /** Ticks since a brick last broke. */
    idle: 0,
    /** Ticks since the level began, which is the clock of all that moves in it. */
    clock: 0,
    /** Ticks since the paddle last moved. */
    still: 0,
    /** How the level has gone so far. */
    stats: { hasBricks: true, firstScore: 0, ticks: 0, bestCombo: 0, misses: 0 },
    /** The ticks that each timed power has left. */
    powers: {
      ...{ sticky: 0, energy: 0, laser: 0, slow: 0, floor: 0, bomb: 0, gold: 0, magnet: 0 },
      ...{ fast: 0, freeze: 0, darkness: 0, chaos: 0, ghost: 0, weak: 0, jinx: 0 },
    },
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
export type TimedPower = keyof Court['state']['powers']

export const Paddle = component('Paddle')
/** `astray` is the ticks since it last met the paddle or broke a brick. */
export const Ball = component('Ball', { astray: 0 })
/** A small ball from a storm. */
export const Hail = component('Hail')
/** A ball on the paddle, so far from its middle. With `ticks` above zero, it leaves by itself after that many. */
export const Held = component('Held', { offset: 0, ticks: 0, isAimed: false })
/** `bonus` is a character of the level's bonus grid. */
export const Brick = component('Brick', { kind: 'plain' as BrickKind, bonus: '.', color: '', fullHits: 0 })
export const Healing = component('Healing', { fullHits: 1, ticks: 0 })
export const Power = component('Power', { kind: 'points' as PowerKind, points: 0 })
export const Shot = component('Shot')
export const Floor = component('Floor')
export const Bumper = component('Bumper')
export const Wall = component('Wall')
/** It is `armX` and `armY` from a pivot, and goes round that by `spin`, while the pivot sways. Rates are radians a second. */
export const Moving = component('Moving', {
  ...{ pivotX: 0, pivotY: 0, armX: 0, armY: 0, spin: 0 },
  ...{ swayX: 0, swayY: 0, swayRate: 0, phase: 0 },
})
/** `rage` is how many times it has raised its shield again, and `charge` the ticks since it last threw. */
export const Boss = component('Boss', { rage: 0, charge: 0 })
/** A power that is thrown at the paddle. */
export const Bolt = component('Bolt')

export const Scored = event<{ readonly x: number; readonly y: number; readonly points: number }>('Scored')
export const Caught = event<{ readonly kind: PowerKind }>('Caught')
export const Exploded = event<{ readonly x: number; readonly y: number }>('Exploded')
/** A brick that was taking too long is broken for the player. */
export const Struck = event<{ readonly entity: Entity }>('Struck')
export const LifeLost = event('LifeLost')
export const Enraged = event<{ readonly entity: Entity }>('Enraged')
