import { component, event, ref } from '@carom/engine'

export const schema = {
  state: {
    phase: 'playing' as 'playing' | 'hurt' | 'leaving' | 'ended',
    room: 0,
    /** The last lamp that was lit in this room, by its id in the map. */
    lamp: '',
    /** The coins that have been taken, which stay taken when a room is built again. */
    taken: [] as string[],
    falls: 0,
    /** The clock, which starts at the first move, and its lowest at an ending. */
    ticks: 0,
    bestTicks: 0,
  },
  actions: {
    left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadStickLeft'],
    right: ['ArrowRight', 'KeyD', 'PadRight', 'PadStickRight'],
    up: ['ArrowUp', 'KeyW', 'PadUp', 'PadStickUp'],
    down: ['ArrowDown', 'KeyS', 'PadDown', 'PadStickDown'],
    jump: ['Space', 'KeyZ', 'PadA'],
    restart: ['KeyR', 'PadBack'],
  },
  axes: { walk: { negative: 'left', positive: 'right' }, climb: { negative: 'up', positive: 'down' } },
}

export type Platformer = typeof schema

/** `jumpWanted` is the seconds for which a press of jump still counts. */
export const Hero = component('Hero', { jumpWanted: 0, hasJumped: false, isClimbing: false })
export const Enemy = component('Enemy')
export const Crate = component('Crate')
export const Coin = component('Coin')
export const Lamp = component('Lamp')
export const Exit = component('Exit')
export const Ladders = component('Ladders')
export const Spikes = component('Spikes')

/** Hides the change of room. */
export const Curtain = component('Curtain', { opacity: 0 })

/** Where the map put it. */
export const Home = component('Home', { x: 0, y: 0 })

// The fields of these three are properties of the objects in Tiled.
/** Walks up to `reach` either side of its home. */
export const Patrol = component('Patrol', { reach: 32 })
/** Goes `dx` and `dy` from its home and back in `seconds`. `phase` is the share of that trip that is behind it. */
export const Shuttle = component('Shuttle', { dx: 0, dy: 0, seconds: 4, phase: 0 })
/** Is open while anything lies on its plate. */
export const Gate = component('Gate', { plate: ref() })

export type CueName = 'jump' | 'stomp' | 'coin' | 'lamp' | 'hurt' | 'exit'

/** Something to be seen and heard. */
export const Cue = event<{ name: CueName; x: number; y: number }>('Cue')
