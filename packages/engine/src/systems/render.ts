import { Fill, Outline, Text } from '../components/looks.ts'
import { Position } from '../components/motion.ts'
import { Circle, Rect, Segment } from '../components/shapes.ts'
import { type DrawSystem, drawSystem } from '../drawing/draw.ts'
import type { DrawList } from '../drawing/draw-list.ts'
import type { Entity } from '../world/entity.ts'
import { either } from '../world/queries.ts'
import type { World } from '../world/world.ts'

const VISIBLE = [Position, either(Circle, Rect, Segment, Text)]

/** Draws every shape with its `Fill` and `Outline`, and every `Text`, in order of id. */
export function render(): DrawSystem {
  return drawSystem('render', (world, list) => {
    const fill = world.store(Fill)
    const outline = world.store(Outline)
    const text = world.store(Text)
    for (const e of world.query(...VISIBLE)) {
      const { x, y } = list.positionOf(e)
      drawShape(world, list, e, world.has(e, Fill) ? fill.color[e] : Fill.defaults.color, 0)
      if (world.has(e, Outline) && outline.width[e] > 0) drawShape(world, list, e, outline.color[e], outline.width[e])
      if (world.has(e, Text)) list.text(text.value[e], x, y, text.size[e], text.color[e])
    }
  })
}

function drawShape(world: World, list: DrawList, e: Entity, color: string, lineWidth: number): void {
  const { x, y } = list.positionOf(e)
  if (world.has(e, Circle)) {
    list.circle(x, y, world.store(Circle).radius[e], color, lineWidth)
  } else if (world.has(e, Rect)) {
    const { width, height } = world.store(Rect)
    list.rect(x, y, width[e], height[e], color, lineWidth)
  } else if (world.has(e, Segment)) {
    const { x1, y1, x2, y2, radius } = world.store(Segment)
    list.segment(x + x1[e], y + y1[e], x + x2[e], y + y2[e], radius[e], color, lineWidth)
  }
}
