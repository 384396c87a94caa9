// "Copy as code" includes all of this file below its one import, so that the copy behaves as the sandbox does.
import {
  boundsOf,
  Camera,
  component,
  type DrawList,
  drawSystem,
  Enter,
  type Entity,
  event,
  Fill,
  HitArea,
  Name,
  Outline,
  overlapping,
  overlapsOf,
  Position,
  Segment,
  type System,
  type World,
} from '@carom/engine'

/** One degree, in radians. */
export const DEGREE = Math.PI / 180
/** A held key repeats after this many ticks, and then at this interval. */
const REPEAT_DELAY = 18
const REPEAT_INTERVAL = 2
/** Where a label may go if its own place is taken, in lines above and below that. */
const LABEL_LINES = [0, -1, 1, -2, 2, -3, 3]

/** The shape that the arrow keys move. */
export const Steered = component('Steered', { stride: 10 })
export const Glow = component('Glow', { dim: '', lit: '' })
/** On the camera: the point of the scene that is at the window's top left. */
export const Corner = component('Corner', { left: 0, top: 0 })
export const Nudged = event<Record<'fromX' | 'fromY' | 'toX' | 'toY', number>>('Nudged')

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

/**
 * 1 in a tick in which a key is pressed or repeats, and otherwise 0. The engine's `repeated` needs a press, and so would
 * stop when Shift changes the action of an arrow that is already down.
 */
function strokesOf(world: World<typeof schema>, action: keyof typeof schema.actions): number {
  const pressed = world.pressed(action)
  const ticks = world.held(action) && !pressed ? (world.state.ticksHeld[action] ?? 0) + 1 : 0
  world.state.ticksHeld[action] = ticks
  return Number(pressed || (ticks >= REPEAT_DELAY && (ticks - REPEAT_DELAY) % REPEAT_INTERVAL === 0))
}

export const moveByStrides: System<typeof schema> = (world) => {
  for (const shape of world.query(Steered)) {
    const pixels = (way: 'left' | 'right' | 'up' | 'down'): number =>
      strokesOf(world, way) * world.get(shape, Steered).stride + strokesOf(world, `${way}ByOne`)
    const [across, down] = [pixels('right') - pixels('left'), pixels('down') - pixels('up')]
    if (across === 0 && down === 0) continue
    const { x, y } = world.get(shape, Position)
    world.set(shape, Position, { x: x + across, y: y + down })
    world.emit(Nudged, { fromX: x, fromY: y, toX: x + across, toY: y + down })
  }
}

export const lightUp: System = (world) => {
  for (const area of world.query(Glow)) {
    const { dim, lit } = world.get(area, Glow)
    world.set(area, Fill, { color: overlapping(world, area).length > 0 ? lit : dim })
  }
}

/** The size on the screen of one pixel of the scene. */
function zoomOf(world: World): number {
  const [camera] = world.query(Camera)
  return camera ? world.get(camera, Camera).zoom : 1
}

/** A camera looks at the middle of the window, so it has to follow the window's size. Outlines keep their width. */
export const aimCamera: System = (world) => {
  const { left, top } = world.read(Corner)
  const [width, height] = world.size
  const zoom = zoomOf(world)
  for (const camera of world.query(Corner)) {
    world.add(camera, Position({ x: left[camera] + width / zoom / 2, y: top[camera] + height / zoom / 2 }))
  }
  for (const shape of world.query(Outline)) world.set(shape, Outline, { width: 2 / zoom })
}

/** Those written in this frame, by any draw system. `drawNames` is the first to write, and empties it. */
const labels: { x: number; y: number; width: number; size: number }[] = []

/** Writes a label as near to its place as it can without covering another, or not at all. `size` is on the screen. */
export function drawLabel(
  list: DrawList,
  text: string,
  at: { x: number; y: number },
  color: string,
  size: number,
  zoom: number,
): void {
  // A generous estimate, so that labels keep apart and are laid out alike in any font.
  const ems = [...text].reduce((sum, letter) => sum + (/[ -~]/.test(letter) && !/[mwA-Z@%]/.test(letter) ? 0.62 : 1), 0)
  const free = LABEL_LINES.map((line) => ({
    x: at.x * zoom,
    y: at.y * zoom + line * 1.25 * size,
    width: ems * size,
    size,
  })).find((own) =>
    labels.every(
      ({ x, y, width, size }) =>
        Math.abs(own.x - x) > (own.width + width) / 2 || Math.abs(own.y - y) > 0.6 * (own.size + size),
    ),
  )
  if (!free) return
  labels.push(free)
  const style = { order: 1, scaleX: 1 / zoom, scaleY: 1 / zoom }
  list.text(text, at.x, free.y / zoom, size, '#ffffff', { ...style, outline: 3, opacity: 0.8 })
  list.text(text, at.x, free.y / zoom, size, color, style)
}

/** A name goes inside its shape, or above one that is small, slanted or hollow. The selected shape's has the first choice. */
export const drawNames = drawSystem('drawNames', (world, list) => {
  const zoom = zoomOf(world)
  labels.length = 0
  for (const shape of new Set([...world.query(Steered), ...world.query(Name)])) {
    const { left, top, right, bottom } = boundsOf(world, shape)
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 }
    const isLarge = (right - left) * zoom >= 50 && (bottom - top) * zoom >= 24 && !world.has(shape, Segment)
    const fits = isLarge && overlapsOf(world, middle).some(({ entity }) => entity === shape)
    // A shape is drawn between its last two steps, and need not be centred on its Position.
    const [drawn, { x, y }] = [list.positionOf(shape), world.read(Position)]
    const at = { x: middle.x + drawn.x - x[shape], y: (fits ? middle.y : top - 12 / zoom) + drawn.y - y[shape] }
    drawLabel(list, world.get(shape, Name).value, at, '#222222', 16, zoom)
  }
})

function hitMessage(world: World, other: Entity): string {
  return `HIT: ${world.get(other, Name).value}!`
}

/** Names all that the selected shape is hitting now. */
export function hitsText(world: World): string {
  const others = world
    .query(Steered)
    .flatMap((shape) =>
      world.has(shape, HitArea)
        ? overlapping(world, shape)
        : world.query(HitArea).filter((area) => overlapping(world, area).includes(shape)),
    )
  return others.map((other) => hitMessage(world, other)).join(' ')
}

export const announceHits: System = (world) => {
  for (const { area, other } of world.events(Enter)) {
    if (world.has(area, Steered)) console.log(hitMessage(world, other))
    else if (world.has(other, Steered) && !world.has(other, HitArea)) console.log(hitMessage(world, area))
  }
}
