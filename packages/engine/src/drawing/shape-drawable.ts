import { Fill } from '../components/looks.ts'
import { Box } from '../geometry/box.ts'
import type { KindInUse } from '../shapes/kinds.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import type { World } from '../world/world.ts'
import { NameCache, SHAPE_RANK, type SimpleDrawable } from './drawable.ts'
import type { Rows } from './rows.ts'

const box = new Box()

/** Draws the inside of the shapes of one kind that meet some terms. */
export function shapeDrawable(world: World, rows: Rows, kind: KindInUse, terms: readonly Term[]): SimpleDrawable {
  const { members } = kernelOf(world).storage.table(Fill)
  const fill = kernelOf(world).peek(Fill)
  const colors = new NameCache((color) => rows.colorId(color))
  return {
    rank: SHAPE_RANK,
    terms: [kind.table.component, ...terms],
    sources: [kind.table.component, Fill],
    measure: (entities, reach) => measureShapes(kind, entities, reach),
    write(e, tint) {
      rows.color = colors.idOf(e, tint ?? (members.has(e) ? fill.color[e] : Fill.defaults.color))
      kind.draw(kind.store, e, rows)
    },
  }
}

export function measureShapes({ bounds, store }: KindInUse, entities: readonly Entity[], reach: Float32Array): void {
  for (let index = 0; index < entities.length; index++) {
    bounds(store, entities[index], box)
    reach[entities[index]] = Math.max(-box.left, box.right) + Math.max(-box.top, box.bottom)
  }
}
