// The paddle, the balls, and all that falls or flies.

import { Circle, drawSystem, not, Rect } from '@carom/engine'
import { clamp } from '../../clamp.ts'
import { HEIGHT, WIDTH } from '../../levels/level.ts'
import { isPaddleSolid } from '../../rules/paddle.ts'
import { Ball, Bolt, type Court, Hail, Paddle, Power, Shot, type schema } from '../../rules/schema.ts'
import { CAPSULE, POWER_LOOKS } from '../art/capsules.ts'
import { capsuleSprite } from '../art/sprites.ts'
import { DARK, ICE, MINT, RED, YELLOW } from '../art/svg.ts'
import { prefersReducedMotion } from '../reduced-motion.ts'
import { upright } from '../tilt.ts'
import { drawGlow, drawSprite, hitPulseOf, ORDER } from './pen.ts'

const FADING_TICKS = 120
const SHARD = Array.from({ length: 12 }, (_, at) => {
  const [angle, reach] = [(at * Math.PI) / 6, at % 2 ? 6 : 15]
  return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) }
})

export function ballColorOf({ state: { powers } }: Court): string {
  const power = (['energy', 'bomb', 'weak'] as const).find((kind) => powers[kind] > 0)
  return power ? POWER_LOOKS[power].color : YELLOW
}

export const drawPaddle = drawSystem<typeof schema>('drawPaddle', (world, list) => {
  const { laser, sticky, freeze, floor } = world.state.powers
  const paddle = world.one(Paddle)
  const { width, height } = world.get(paddle, Rect)
  const { x, y: top } = list.positionOf(paddle)
  const y = top + (prefersReducedMotion() ? 0 : 5 * hitPulseOf(world, list, paddle) ** 2)
  const end = (width - height) / 2
  const style = { opacity: isPaddleSolid(world) ? 1 : 0.15 }
  const span = (reach: number, down: number, thickness: number, color: string): void =>
    list.line(x - reach, y + down, x + reach, y + down, thickness, color, style)

  for (const side of laser > 0 ? [-1, 1] : [])
    list.rect(x + side * (width / 2 - 6), y - 9, 6, 12, POWER_LOOKS.laser.color, style)
  span(end, 3, height, '#7d0a1c')
  span(end, 0, height, RED)
  span(end, -3.5, 2.5, '#ff9aa5')
  list.rect(x, y + 3, width - 30, height, '#8b8cd9', style)
  list.rect(x, y, width - 30, height, '#ffffff', style)
  span(Math.max(end - 22, 0), 1, 3, '#6465a6')
  if (sticky > 0) span(end, -6, 5, POWER_LOOKS.sticky.color)
  if (freeze > 0) list.rect(x, y + 1, width + 8, height + 12, ICE, { opacity: 0.7 })
  if (floor === 0) return
  const opacity = Math.min(0.25 + floor / FADING_TICKS, 1)
  list.rect(WIDTH / 2, HEIGHT - 4, WIDTH + 20, 8, MINT, { opacity })
  list.rect(WIDTH / 2, HEIGHT - 8, WIDTH + 20, 16, MINT, { opacity: 0.2 * opacity })
})

export const drawBalls = drawSystem<typeof schema>('drawBalls', (world, list) => {
  const { radius } = world.read(Circle)
  const color = ballColorOf(world)
  const style = { ...upright, order: ORDER.balls }
  for (const stone of world.query(Hail)) {
    const { x, y } = list.positionOf(stone)
    list.circle(x, y, radius[stone], ICE, style)
  }
  for (const ball of world.query(Ball, not(Hail))) {
    const { x, y } = list.positionOf(ball)
    drawGlow(list, x, y, 26, color, { opacity: 0.55, order: ORDER.balls })
    list.circle(x, y, radius[ball] + 1.5, DARK, style)
    list.circle(x, y, radius[ball], color, style)
    list.circle(x + 2, y - 2.5, 2.2, '#ffffff', style)
  }
  for (const shot of world.query(Shot)) {
    const { x, y } = list.positionOf(shot)
    list.line(x, y - 5, x, y + 14, 7, POWER_LOOKS.laser.color, { opacity: 0.5 })
    list.line(x, y - 5, x, y + 5, 4, '#fff3e0')
  }
})

export const drawCapsules = drawSystem('drawCapsules', (world, list) => {
  const style = { ...upright, order: ORDER.capsules }
  for (const capsule of world.query(Power, not(Bolt))) {
    const { x, y } = list.positionOf(capsule)
    // One from an outer column is wider than its brick.
    const inside = clamp(x, CAPSULE.width / 2 + 2, WIDTH - CAPSULE.width / 2 - 2)
    drawSprite(list, capsuleSprite(world.get(capsule, Power)), inside, y, style)
  }
  for (const bolt of world.query(Bolt)) {
    const { x, y } = list.positionOf(bolt)
    const turning = { order: ORDER.capsules, rotation: prefersReducedMotion() ? 0 : 6 * list.seconds }
    drawGlow(list, x, y, 34, ICE, { order: ORDER.capsules })
    list.polygon(x, y, SHARD, DARK, { ...turning, outline: 3 })
    list.polygon(x, y, SHARD, '#e6f9ff', turning)
  }
})
