// What the scene's draw systems share.

import { type DrawList, type Entity, perWorld, Rotation, type Style, type World } from '@carom/engine'
import { clamp } from '../../clamp.ts'
import { ROUND_SPRITE_RADIUS } from '../art/sprites.ts'
import { DARK, FONT, SPRITE_RESOLUTION } from '../art/svg.ts'
import { upright } from '../tilt.ts'

/** Trails are just below 0. */
export const ORDER = { backdrop: -4, shadows: -3, bricks: -2, balls: 0, capsules: 1, words: 2 }

export const SHADOW = { x: -5, y: 7, opacity: 0.3 }

const PULSE_SECONDS = 0.25

/** The tick at which each entity was last hit. */
export const lastHits = perWorld(() => new Map<Entity, number>())

/** 1 as an entity is hit, and down to 0 a moment later. */
export function hitPulseOf(world: World, list: DrawList, e: Entity): number {
  const age = list.seconds - ((lastHits(world).get(e) ?? -Infinity) - 1) * world.dt
  return age < 0 ? 0 : Math.max(1 - age / PULSE_SECONDS, 0)
}

/** Interpolated for this frame, as `positionOf` is. */
export function angleOf(world: World, list: DrawList, e: Entity): number {
  if (!world.has(e, Rotation)) return 0
  const { angle, speed } = world.get(e, Rotation)
  return angle - speed * (world.tick * world.dt - list.seconds)
}

/** A sprite at the size that it was designed at, times any scale. */
export function drawSprite(
  list: DrawList,
  name: string,
  x: number,
  y: number,
  style: Partial<Style & { tint: string }>,
): void {
  const { scaleX = 1, scaleY = 1 } = style
  list.sprite(name, x, y, { ...style, scaleX: scaleX / SPRITE_RESOLUTION, scaleY: scaleY / SPRITE_RESOLUTION })
}

export function drawGlow(
  list: DrawList,
  x: number,
  y: number,
  radius: number,
  tint: string,
  style: Partial<Style>,
): void {
  drawSprite(list, 'glow', x, y, {
    ...style,
    tint,
    additive: true,
    scaleX: radius / ROUND_SPRITE_RADIUS,
    scaleY: radius / ROUND_SPRITE_RADIUS,
  })
}

/** Kept inside the court, and edged so that it can be read over anything. */
export function drawOutlinedText(
  list: DrawList,
  text: string,
  x: number,
  y: number,
  size: number,
  color: string,
  opacity: number,
): void {
  const style = { ...upright, font: FONT, opacity, order: ORDER.words }
  const half = list.measureText(text, size, style).width / 2 + 4
  const inside = clamp(x, half, list.view.right - half)
  list.text(text, inside, y, size, DARK, { ...style, outline: 4 })
  list.text(text, inside, y, size, color, style)
}
