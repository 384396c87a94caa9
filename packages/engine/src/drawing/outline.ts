import { kindsIn } from '../shapes/kinds.ts'
import { type Component, component } from '../world/component.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { type Drawable, drawn, NameCache, OUTLINE_RANK } from './drawable.ts'
import { NOTHING, type Rows } from './rows.ts'
import { measureShapes } from './shape-drawable.ts'

/** A line along a shape's edge. */
export const Outline: Component<{ color: string; width: number }> = drawn(
  component('Outline', { color: '#ffffff', width: 1 }, { nonNegative: ['width'] }),
  { parts },
)

function parts(world: World, rows: Rows): Drawable[] {
  const outline = kernelOf(world).peek(Outline)
  const colors = new NameCache((color) => rows.colorId(color))
  return kindsIn(world).all.map((kind) => ({
    rank: OUTLINE_RANK,
    terms: [Outline, kind.table.component],
    sources: [Outline, kind.table.component],
    measure(entities, reach) {
      measureShapes(kind, entities, reach)
      for (const e of entities) reach[e] += outline.width[e]
    },
    write(e) {
      const [rotation, scaleX, scaleY, opacity] = rows.detail(rows.style)
      const [, flags, parallaxX, parallaxY] = rows.detail(rows.restOf(rows.style))
      rows.style = rows.addDetail(rotation, scaleX, scaleY, -Math.abs(opacity))
      rows.addDetail(outline.width[e], flags, parallaxX, parallaxY)
      rows.color = colors.idOf(e, outline.color[e])
      if (outline.width[e] > 0) kind.draw(kind.store, e, rows)
      else rows.setForm(NOTHING, 0, 0)
    },
  }))
}
