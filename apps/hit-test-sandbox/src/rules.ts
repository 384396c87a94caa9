// "Copy as code" includes all of this file below its one import, so that the copy behaves as the sandbox does.
import {
  boundsOf,
  component,
  drawSystem,
  Enter,
  type Entity,
  event,
  Fill,
  HitArea,
  Name,
  overlapping,
  Position,
  Segment,
  type System,
  type World,
} from '@carom/engine'

/** A held key repeats after this many ticks, and then at this interval. */
const REPEAT_DELAY = 18
const REPEAT_INTERVAL = 2

/** The shape that the arrow keys move. */
export const Steered = component('Steered', { stride: 10 })
export const Glow = component('Glow', { dim: '', lit: '' })
export const Nudged = event<{ readonly x: number; readonly y: number }>('Nudged')

export const schema = {
  state: { phase: 'running' as 'running' | 'paused', ticksHeld: {} as Record<string, number> },
  actions: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    up: ['ArrowUp'],
    down: ['ArrowDown'],
    leftByOne: ['Shift+ArrowLeft'],
    rightByOne: ['Shift+ArrowRight'],
    upByOne: ['Shift+ArrowUp'],
    downByOne: ['Shift+ArrowDown'],
  },
}

/** 1 in a tick in which a key is pressed or repeats, and otherwise 0. */
function strokesOf(world: World<typeof schema>, action: keyof typeof schema.actions): number {
  const pressed = world.pressed(action)
  const ticks = world.held(action) && !pressed ? (world.state.ticksHeld[action] ?? 0) + 1 : 0
  world.state.ticksHeld[action] = ticks
  return Number(pressed || (ticks >= REPEAT_DELAY && (ticks - REPEAT_DELAY) % REPEAT_INTERVAL === 0))
}

export const moveByStrides: System<typeof schema> = (world) => {
  const { x, y } = world.store(Position)
  for (const shape of world.query(Steered)) {
    const pixels = (way: 'left' | 'right' | 'up' | 'down'): number =>
      strokesOf(world, way) * world.store(Steered).stride[shape] + strokesOf(world, `${way}ByOne`)
    const [across, down] = [pixels('right') - pixels('left'), pixels('down') - pixels('up')]
    x[shape] += across
    y[shape] += down
    if (across !== 0 || down !== 0) world.emit(Nudged, { x: x[shape], y: y[shape] })
  }
}

export const lightUp: System = (world) => {
  const { dim, lit } = world.store(Glow)
  for (const area of world.query(Glow)) {
    world.store(Fill).color[area] = overlapping(world, area).length > 0 ? lit[area] : dim[area]
  }
}

/** A name goes inside its shape, or above one that is small or slanted. */
export const drawNames = drawSystem('drawNames', (world, list) => {
  for (const shape of world.query(Name)) {
    const { x, y } = list.positionOf(shape)
    const { left, top, right, bottom } = boundsOf(world, shape)
    const fits = right - left >= 50 && bottom - top >= 24 && !world.has(shape, Segment)
    list.text(world.store(Name).value[shape], x, fits ? y : y - (bottom - top) / 2 - 12, 16, '#222222', { order: 1 })
  }
})

export function hitMessage(world: World, other: Entity): string {
  return `HIT: ${world.store(Name).value[other]}!`
}

export const announceHits: System = (world) => {
  for (const { area, other } of world.events(Enter)) {
    if (world.has(area, Steered)) console.log(hitMessage(world, other))
    else if (world.has(other, Steered) && !world.has(other, HitArea)) console.log(hitMessage(world, area))
  }
}
