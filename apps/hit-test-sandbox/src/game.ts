import {
  component,
  defineGame,
  Fill,
  HitArea,
  hitAreas,
  Name,
  Outline,
  overlapping,
  type Part,
  Position,
  Rect,
  render,
  type System,
  Text,
  type World,
} from '@carom/engine'

const BOX_SIZE = 100
/** A held key repeats after this many ticks, and then at this interval. */
const REPEAT_DELAY = 18
const REPEAT_INTERVAL = 2

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const

/** The box that the arrow keys move. */
export const Steered = component('Steered', { stride: 10 })
const Glow = component('Glow', { dim: '', lit: '' })

const schema = {
  state: { ticksHeld: { left: 0, right: 0, up: 0, down: 0 } },
  actions: { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'] },
}

function boxParts(name: string, left: number, top: number, rgb: string): Part[] {
  const dim = `rgba(${rgb},.1)`
  return [
    Position({ x: left + BOX_SIZE / 2, y: top + BOX_SIZE / 2 }),
    Rect({ width: BOX_SIZE, height: BOX_SIZE }),
    HitArea,
    Name({ value: name }),
    Text({ value: name, color: '#222222' }),
    Fill({ color: dim }),
    Outline({ color: `rgb(${rgb})`, width: 2 }),
    Glow({ dim, lit: `rgba(${rgb},.5)` }),
  ]
}

/** 1 in a tick in which a key is pressed or repeats, and otherwise 0. */
function stridesOf(world: World<typeof schema>, direction: (typeof DIRECTIONS)[number]): number {
  const { ticksHeld } = world.state
  const pressed = world.pressed(direction)
  ticksHeld[direction] = world.held(direction) && !pressed ? ticksHeld[direction] + 1 : 0
  const pastDelay = ticksHeld[direction] - REPEAT_DELAY
  return Number(pressed || (pastDelay >= 0 && pastDelay % REPEAT_INTERVAL === 0))
}

const moveByStrides: System<typeof schema> = (world) => {
  const across = stridesOf(world, 'right') - stridesOf(world, 'left')
  const down = stridesOf(world, 'down') - stridesOf(world, 'up')
  const position = world.store(Position)
  const { stride } = world.store(Steered)
  for (const box of world.query(Steered)) {
    position.x[box] += across * stride[box]
    position.y[box] += down * stride[box]
  }
}

const lightUp: System = (world) => {
  const { dim, lit } = world.store(Glow)
  for (const box of world.query(Glow)) {
    world.store(Fill).color[box] = overlapping(world, box).length > 0 ? lit[box] : dim[box]
  }
}

export const sandbox = defineGame({
  name: 'hit-test-sandbox',
  size: [800, 600],
  followWindow: true,
  background: '#ffffff',
  ...schema,
  setup(world) {
    world.spawn(...boxParts('me', 10, 10, '255,0,0'), Steered)
    world.spawn(...boxParts('target', 200, 200, '0,0,255'))
  },
  systems: [moveByStrides, hitAreas(), lightUp, render()],
})
