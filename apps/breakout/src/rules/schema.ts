import { component, type System, type World } from '@carom/engine'

export const WIDTH = 640
export const HEIGHT = 720

export type Phase = 'serving' | 'playing' | 'won' | 'lost'

export const schema = {
  state: { phase: 'serving' as Phase, score: 0, lives: 3 },
  actions: {
    left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadStickLeft'],
    right: ['ArrowRight', 'KeyD', 'PadRight', 'PadStickRight'],
    serve: ['Space', 'Pointer', 'PadA'],
    restart: ['KeyR'],
  },
  axes: { steer: { negative: 'left', positive: 'right' } },
}

export type Rule = System<typeof schema>
export type Court = World<typeof schema>

export const Paddle = component('Paddle')
export const Ball = component('Ball')
export const Brick = component('Brick')
