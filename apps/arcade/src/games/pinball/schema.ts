import { component, type Entity, event } from '@carom/engine'

export const Ball = component('Ball', { stillTicks: 0 })
/** `lift` is the way that it turns to go up: 1 for clockwise. */
export const Flipper = component('Flipper', { button: 'left' as 'left' | 'right', lift: 1, liftTicks: 0 })
export const Plunger = component('Plunger')
/** A bumper or a slingshot, which adds this speed to a ball that hits it. */
export const Kicker = component('Kicker', { speed: 0 })
export const Target = component('Target')
export const TopLane = component('TopLane')
export const Orbit = component('Orbit')
export const ShooterLane = component('ShooterLane')
/** A light in the playfield, at `x` and `y`. */
export const Lamp = component('Lamp', { x: 0, y: 0, label: '', isLit: false })

export type Feat = 'sling' | 'bumper' | 'inlane' | 'outlane' | 'lane' | 'target' | 'orbit' | 'jackpot'
/** What a ball scores for by hitting or entering this. */
export const Scores = component('Scores', { feat: 'bumper' as Feat })

export const Scored = event<{ feat: Feat; points: number; part: Entity; x: number; y: number }>('Scored')
export const Announced = event<{ text: string }>('Announced')
export const Launched = event<{ speed: number }>('Launched')
export const Drained = event<{ x: number }>('Drained')

export const schema = {
  state: {
    phase: 'playing' as 'playing' | 'over',
    score: 0,
    best: 0,
    multiplier: 1,
    /** This counts the one in play. */
    ballsLeft: 3,
    /** Saved and extra balls, which the table launches itself. */
    ballsOwed: 0,
    isMultiball: false,
    /** How far the plunger is drawn back, from 0 to 1. */
    pull: 0,
    /** While this lasts, a drained ball is given back. */
    saveTicks: 0,
  },
  actions: {
    left: ['ArrowLeft', 'KeyZ', 'KeyA'],
    right: ['ArrowRight', 'Slash', 'KeyD'],
    launch: ['Space', 'ArrowDown', 'Pointer'],
  },
}

export type Pinball = typeof schema
