import { Fill, Look, Outline, Sprite, Text } from '../components/looks.ts'
import { Position } from '../components/motion.ts'
import type { DrawSystem } from '../drawing/draw.ts'
import { DrawList } from '../drawing/draw-list.ts'
import { type Align, PLAIN } from '../drawing/drawing.ts'
import type { Appearance, Picture } from '../drawing/picture.ts'
import { Circle } from '../shapes/circle.ts'
import { type Kinds, kindsIn } from '../shapes/kinds.ts'
import type { Entity } from '../world/entity.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import { either } from '../world/queries.ts'
import { placeOf } from '../world/query.ts'
import { checkNoOptions } from './system-options.ts'

/** Draws every shape, `Sprite` and `Text`, by `Look.order` and then by id. */
export function render(...none: []): DrawSystem {
  checkNoOptions('render', none)
  return {
    kind: 'draw',
    name: 'render',
    serves: [Fill],
    run(world, _, picture) {
      const list = new DrawList(picture, true)
      const kernel = kernelOf(world)
      const kinds = kindsIn(world)
      const shapes = kinds.components
      const visible = [Position, either(...shapes, Sprite, Text)]
      const notDots = either(...shapes.filter((shape) => shape !== Circle), Sprite, Text, Outline, Look)
      const entities = world.query(...visible)
      const { takesDots, touchUps } = picture
      let singles = takesDots ? world.query(...visible, notDots) : entities
      if (takesDots && touchUps.size > 0) singles = [...singles, ...touchUps.keys()].sort((a, b) => a - b)

      let next = 0
      const skipDotsUntil = (to: number): void => {
        if (to > next) picture.add({ kind: 'dots', style: PLAIN, entities, from: next, to })
        next = Math.max(next, to)
      }
      for (const e of singles) {
        if (entities[next] !== e) skipDotsUntil(placeOf(e, entities))
        if (entities[next] === e) drawEntity(kernel, kinds, list, picture, entities[next++])
      }
      skipDotsUntil(entities.length)
    },
  }
}

function drawEntity(kernel: Kernel, kinds: Kinds, list: DrawList, picture: Picture, e: Entity): void {
  const { world } = picture
  const look = appearanceOf(kernel, picture, e)
  const { x, y } = look
  const shape = kinds.of(e)
  const hasSprite = world.has(e, Sprite)
  // Under a sprite, the shape is only what hits.
  if (!hasSprite || world.has(e, Fill)) shape?.draw(shape.store, e, x, y, list, look.tint ?? fillOf(kernel, e), look)
  if (hasSprite) {
    const { sheet, tag, frame, seconds, playing } = kernel.peek(Sprite)
    const played = playing[e] === tag[e] ? seconds[e] : 0
    list.sprite(sheet[e], x, y, { ...look, tag: tag[e], frame: frame[e], seconds: played })
  }
  if (world.has(e, Outline)) {
    const { color, width } = kernel.peek(Outline)
    if (width[e] > 0) shape?.draw(shape.store, e, x, y, list, color[e], { ...look, outline: width[e] })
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
