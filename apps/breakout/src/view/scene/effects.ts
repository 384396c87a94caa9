// The effects that answer the rules' events.
import { Breakable, Broken, type Effects, Exited, effects, Hit, not, type Point, Position } from '@carom/engine'
import { HEIGHT, WIDTH } from '../../levels/level.ts'
import { PADDLE_TOP } from '../../rules/paddle.ts'
import {
  Ball,
  Bolt,
  Boss,
  Caught,
  type Court,
  Enraged,
  Exploded,
  Hail,
  Held,
  LifeLost,
  Paddle,
  Scored,
  Struck,
  type schema,
} from '../../rules/schema.ts'
import { POWER_LOOKS } from '../art/capsules.ts'
import { ICE, MINT, RED, YELLOW } from '../art/svg.ts'
import { colorOf } from './bricks.ts'
import { ballColorOf } from './movers.ts'
import { drawGlow, drawOutlinedText, lastHits, ORDER } from './pen.ts'

/** Smaller gains are not worth the clutter. */
const LEAST_SHOWN_POINTS = 30
const FESTIVE = [YELLOW, RED, '#ffffff', '#45c4ff', '#4fe0a5']
const FIREWORK_TICKS = 22

export const eventEffects = effects<typeof schema>((world, fx) => {
  for (const ball of world.query(Ball, not(Held, Hail))) fx.trail(ball, `${ballColorOf(world)}70`, { seconds: 0.16 })
  for (const bolt of world.query(Bolt)) fx.trail(bolt, `${ICE}60`)
  for (const { entity, other } of world.events(Hit))
    if (other && !world.has(entity, Hail)) lastHits(world).set(other, world.tick)
  showBreaks(world, fx)
  showGains(world, fx)
  showLastBrick(world, fx)
  showMiss(world, fx)
  if (world.state.phase === 'won' && world.tick % FIREWORK_TICKS === 0) {
    const place = { x: WIDTH * Math.random(), y: 0.7 * HEIGHT * Math.random() }
    fx.burst({ ...place, color: FESTIVE, count: 60, speed: 190, gravity: 120, size: 7, seconds: 1.3 })
  }
})

function showBreaks(world: Court, fx: Effects): void {
  for (const { entity } of world.events(Broken)) {
    const color = colorOf(world, entity)
    fx.burst({ ...world.get(entity, Position), color, count: 9, shape: 'square', size: 9, gravity: 900 })
    fx.shake(2, { seconds: 0.15 })
  }
  for (const blast of world.events(Exploded)) {
    fx.burst({ ...blast, color: [YELLOW, '#ff8a33', '#ffffff'], count: 14, speed: 300, size: 13, seconds: 0.35 })
    fx.animate((list, amount) => drawGlow(list, blast.x, blast.y, 80, '#ff8a33', { opacity: 1 - amount }), {
      seconds: 0.35,
    })
    fx.shake(5)
  }
  for (const { entity } of world.events(Struck)) showLightning(fx, world.get(entity, Position))
  for (const { entity } of world.events(Enraged)) {
    showWave(fx, world.get(entity, Position), RED)
    fx.shake(8, { seconds: 0.6 })
  }
}

function showGains(world: Court, fx: Effects): void {
  const rise = (text: string, { x, y }: Point, size: number, color: string): void =>
    fx.animate(
      (list, amount, calm) =>
        drawOutlinedText(list, text, x, calm ? y : y - 30 * amount, size, color, Math.min(4 - 4 * amount, 1)),
      {
        seconds: 0.9,
      },
    )
  for (const { points, ...place } of world.events(Scored)) {
    const isLarge = points > 100
    if (points >= LEAST_SHOWN_POINTS) rise(`${points}`, place, isLarge ? 24 : 16, isLarge ? YELLOW : '#ffffff')
  }
  const { x } = world.get(world.one(Paddle), Position)
  for (const [at, { kind }] of world.events(Caught).entries()) {
    const { name, color } = POWER_LOOKS[kind]
    fx.burst({ x, y: PADDLE_TOP, color, count: 14, speed: 220, direction: -Math.PI / 2, spread: 2.4 })
    if (world.state.phase === 'playing' ? kind !== 'points' : kind === 'life')
      rise(name, { x, y: PADDLE_TOP - 26 * (at + 1) }, 24, color)
  }
}

function showLastBrick(world: Court, fx: Effects): void {
  const broken = world.events(Broken)
  const last = broken.find(({ entity }) => world.has(entity, Boss)) ?? broken.at(-1)
  if (!last || world.query(Breakable).length > 0) return
  const place = world.get(last.entity, Position)
  const count = world.has(last.entity, Boss) ? 300 : 90
  fx.burst({ ...place, color: FESTIVE, count, speed: 520, size: 11, shape: 'square', gravity: 420, seconds: 1.5 })
  showWave(fx, place, YELLOW)
  fx.flash('#ffffff', { seconds: 0.15 })
  fx.shake(7)
}

function showMiss(world: Court, fx: Effects): void {
  if (world.events(LifeLost).length === 0) return
  const [ball] = world.events(Exited).filter(({ entity }) => world.has(entity, Ball))
  const x = ball ? world.get(ball.entity, Position).x : WIDTH / 2
  fx.burst({
    x,
    y: HEIGHT,
    color: [YELLOW, RED],
    count: 44,
    speed: 560,
    direction: -Math.PI / 2,
    spread: 1.1,
    gravity: 1100,
    size: 9,
    seconds: 0.9,
  })
  fx.animate((list, amount) => drawGlow(list, x, HEIGHT, 330, RED, { opacity: 1 - amount }), { seconds: 0.9 })
  fx.shake(9)
}

function showWave(fx: Effects, { x, y }: Point, color: string): void {
  fx.animate(
    (list, amount, calm) => {
      const style = { outline: 1 + 14 * (1 - amount), opacity: 1 - amount, order: ORDER.capsules }
      list.circle(x, y, calm ? 50 : 20 + 420 * amount, color, style)
    },
    { seconds: 0.8 },
  )
}

function showLightning(fx: Effects, { x, y }: Point): void {
  const corners = [0, 0.25, 0.5, 0.75, 1].map((share, at) => ({
    x: x + (1 - share) * (at % 2 ? -30 : 40),
    y: y * share,
  }))
  fx.animate(
    (list, amount) => {
      corners.reduce((from, to) => {
        list.line(from.x, from.y, to.x, to.y, 7 * (1 - amount), MINT)
        return to
      })
    },
    { seconds: 0.4 },
  )
}
