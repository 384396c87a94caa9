import { Fill, Look, Outline, Sprite, Text } from '../components/looks.ts'
import { Position } from '../components/motion.ts'
import { Circle, Rect, Segment } from '../components/shapes.ts'
import type { DrawSystem } from '../drawing/draw.ts'
import { DrawList } from '../drawing/draw-list.ts'
import { type Align, PLAIN, type Style } from '../drawing/drawing.ts'
import type { Appearance, Picture } from '../drawing/picture.ts'
import type { Entity } from '../world/entity.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import { either } from '../world/queries.ts'
import { placeOf } from '../world/query.ts'
import { checkNoOptions } from './system-options.ts'

const VISIBLE = [Position, either(Circle, Rect, Segment, Sprite, Text)]
const NOT_DOTS = [...VISIBLE, either(Rect, Segment, Sprite, Text, Outline, Look)]

/** A segment with no radius still has to show. */
const LEAST_LINE_WIDTH = 1

/** Draws every shape, `Sprite` and `Text`, by `Look.order` and then by id. */
export function render(...none: []): DrawSystem {
  checkNoOptions('render', none)
  return {
    kind: 'draw',
    name: 'render',
    run(world, _, picture) {
      const list = new DrawList(picture, true)
      const kernel = kernelOf(world)
      const entities = world.query(...VISIBLE)
      const { takesDots, touchUps } = picture
      let singles = takesDots ? world.query(...NOT_DOTS) : entities
      if (takesDots && touchUps.size > 0) singles = [...singles, ...touchUps.keys()].sort((a, b) => a - b)

      let next = 0
      const skipDotsUntil = (to: number): void => {
        if (to > next) picture.add({ kind: 'dots', style: PLAIN, entities, from: next, to })
        next = Math.max(next, to)
      }
      for (const e of singles) {
        if (entities[next] !== e) skipDotsUntil(placeOf(e, entities))
        if (entities[next] === e) drawEntity(kernel, list, picture, entities[next++])
      }
      skipDotsUntil(entities.length)
    },
  }
}

function drawEntity(kernel: Kernel, list: DrawList, picture: Picture, e: Entity): void {
  const { world } = picture
  const look = appearanceOf(kernel, picture, e)
  const { x, y } = look
  const hasSprite = world.has(e, Sprite)
  // Under a sprite, the shape is only what hits.
  if (!hasSprite || world.has(e, Fill)) drawShape(kernel, list, e, look, look.tint ?? fillOf(kernel, e), look)
  if (hasSprite) {
    const { sheet, tag, frame, seconds, playing } = kernel.peek(Sprite)
    const played = playing[e] === tag[e] ? seconds[e] : 0
    list.sprite(sheet[e], x, y, { ...look, tag: tag[e], frame: frame[e], seconds: played })
  }
  if (world.has(e, Outline)) {
    const { color, width } = kernel.peek(Outline)
    if (width[e] > 0) drawShape(kernel, list, e, look, color[e], { ...look, outline: width[e] })
  }
  if (world.has(e, Text)) {
    const { value, size, color, font, align } = kernel.peek(Text)
    list.text(value[e], x, y, size[e], look.tint ?? color[e], { ...look, font: font[e], align: align[e] as Align })
  }
}

function appearanceOf(kernel: Kernel, picture: Picture, e: Entity): Appearance {
  const { world } = picture
  const { x, y } = picture.positionOf(e)
  const look: Appearance = {
    x,
    y,
    tint: undefined,
    order: 0,
    opacity: 1,
    rotation: 0,
    scaleX: 1,
    scaleY: 1,
    fixed: false,
    outline: 0,
  }
  if (world.has(e, Look)) {
    const { order, opacity, rotation, scaleX, scaleY, fixed } = kernel.peek(Look)
    look.order = order[e]
    look.opacity = opacity[e]
    look.rotation = rotation[e]
    look.scaleX = scaleX[e]
    look.scaleY = scaleY[e]
    look.fixed = fixed[e]
  }
  for (const touchUp of picture.touchUps.get(e) ?? []) touchUp(look)
  return look
}

function fillOf(kernel: Kernel, e: Entity): string {
  return kernel.storage.table(Fill).members.has(e) ? kernel.peek(Fill).color[e] : Fill.defaults.color
}

function drawShape(kernel: Kernel, list: DrawList, e: Entity, { x, y }: Appearance, color: string, style: Style): void {
  const { storage } = kernel
  if (storage.table(Circle).members.has(e)) {
    list.circle(x, y, kernel.peek(Circle).radius[e], color, style)
  } else if (storage.table(Rect).members.has(e)) {
    const { width, height } = kernel.peek(Rect)
    list.rect(x, y, width[e], height[e], color, style)
  } else if (storage.table(Segment).members.has(e)) {
    const { x1, y1, x2, y2, radius } = kernel.peek(Segment)
    list.line(x + x1[e], y + y1[e], x + x2[e], y + y2[e], Math.max(2 * radius[e], LEAST_LINE_WIDTH), color, style)
  }
}
