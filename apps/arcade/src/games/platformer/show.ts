import { cos, type DrawList, drawSystem, effects, Hit, Look, Text } from '@carom/engine'
import type { GameMap } from '@carom/engine/maps'
import { countCoins, litLamp, ROOMS } from './rooms.ts'
import { Cue, type CueName, Curtain, Exit, Hero, type Platformer } from './schema.ts'

const [INK, PAPER, GOLD] = ['#190f3a', '#fffbea', '#ffd23e']
const BEAM = { length: 260, spread: 30, radiansPerSecond: 1.4 }
const LIGHT = { additive: true, order: 5 }
const PANEL = { fixed: true, order: 10, opacity: 0.7 }
const WRITING = { fixed: true, order: 11 }

const BURSTS: Record<Exclude<CueName, 'jump'>, { color: string; count: number; speed: number }> = {
  stomp: { color: PAPER, count: 10, speed: 70 },
  coin: { color: GOLD, count: 8, speed: 50 },
  lamp: { color: GOLD, count: 20, speed: 70 },
  hurt: { color: '#e5484d', count: 24, speed: 110 },
  exit: { color: GOLD, count: 40, speed: 120 },
}

type Drawer = ReturnType<typeof drawSystem<Platformer>>

export const sparkle = effects((world, fx) => {
  for (const { name, x, y } of world.events(Cue)) {
    if (name === 'jump') fx.tween(world.one(Hero), { scaleY: 1.3 }, { seconds: 0.2 })
    else fx.burst({ x, y, size: 2, seconds: 0.45, ...BURSTS[name] })
    if (name === 'hurt' || name === 'stomp') fx.shake(name === 'hurt' ? 4 : 1.5)
  }
  for (const { entity, x, y, normalY } of world.events(Hit)) {
    if (!world.has(entity, Hero) || normalY >= 0) continue
    fx.tween(entity, { scaleY: 0.75, y: 2 }, { seconds: 0.15 })
    fx.burst({ x, y, color: PAPER, count: 4, speed: 25, size: 1.5, seconds: 0.25 })
  }
})

function glow(list: DrawList, x: number, y: number, radius: number): void {
  const flicker = 1 + 0.06 * cos(9 * list.seconds)
  for (const size of [1, 2, 3]) list.circle(x, y, size * radius * flicker, '#ffa030', { ...LIGHT, opacity: 0.3 / size })
}

export const drawLights = drawSystem<Platformer>('drawLights', (world, list) => {
  const lamp = litLamp(world)
  if (lamp) {
    const { x, y } = list.positionOf(lamp)
    list.rect(x, y - 8, 6, 6, GOLD, { order: -0.5 })
    glow(list, x, y - 8, 6)
  }
  if (world.state.phase !== 'ended') return
  const { x, y } = list.positionOf(world.one(Exit))
  // A beam that goes round, seen from the side.
  const reach = BEAM.length * cos(BEAM.radiansPerSecond * list.seconds)
  for (const end of [reach, -reach]) {
    const beam = [
      { x: 0, y: 0 },
      { x: end, y: -BEAM.spread },
      { x: end, y: BEAM.spread },
    ]
    list.polygon(x, y + 5, beam, GOLD, { ...LIGHT, opacity: 0.3 })
  }
  glow(list, x, y + 5, 11)
})

/** A board behind each of the map's hints, which would be lost against the sun. */
export const drawSigns = drawSystem('drawSigns', (world, list) => {
  for (const sign of world.query(Text)) {
    const { value, size, font } = world.get(sign, Text)
    const { width, height } = list.measureText(value, size, { font })
    const { x, y } = list.positionOf(sign)
    const order = world.get(sign, Look).order - 0.5
    list.rect(x, y + height / 2, width + 8, height + 4, INK, { order, opacity: 0.6 })
  }
})

function clock(ticks: number): string {
  const tenths = Math.floor(ticks / 6)
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`
}

export function drawScore(maps: readonly GameMap[]): Drawer {
  const coins = countCoins(maps)
  return drawSystem<Platformer>('drawScore', ({ state, size: [width] }, list) => {
    if (state.phase === 'ended') return
    list.rect(width / 2, 7, width, 14, INK, PANEL)
    list.circle(9, 7, 3.5, GOLD, WRITING)
    list.text(`${state.taken.length} / ${coins}`, 16, 7.5, 9, PAPER, { ...WRITING, align: 'left' })
    list.text(`${state.room + 1} · ${ROOMS[state.room]?.title}`, width / 2, 7.5, 9, GOLD, WRITING)
    list.text(clock(state.ticks), width - 34, 7.5, 9, PAPER, { ...WRITING, align: 'left' })
  })
}

export const drawCurtain = drawSystem('drawCurtain', (world, list) => {
  const [width, height] = world.size
  for (const curtain of world.query(Curtain))
    list.rect(width / 2, height / 2, width, height, INK, { ...PANEL, order: 9, ...world.get(curtain, Curtain) })
})

export const drawPrompt = drawSystem('drawPrompt', ({ size: [width] }, list) => {
  list.text('Jump to play again', width / 2, 189, 10, PAPER, WRITING)
})

export function drawEnding(maps: readonly GameMap[]): Drawer {
  const coins = countCoins(maps)
  return drawSystem<Platformer>('drawEnding', ({ state, size: [width] }, list) => {
    const { ticks, bestTicks, taken, falls } = state
    const write = (text: string, y: number, size: number, color: string): void =>
      list.text(text, width / 2, y, size, color, WRITING)
    list.rect(width / 2, 168, 240, 68, INK, { ...PANEL, opacity: 0.88 })
    write(`The light is lit in ${clock(ticks)}`, 149, 15, GOLD)
    write(`Coins ${taken.length} / ${coins}  ·  Falls ${falls}  ·  Best ${clock(bestTicks)}`, 170, 10, PAPER)
  })
}
