import type { IdList } from '../geometry/columns.ts'
import { type Component, component, type Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import type { EntitySet } from '../world/entity-set.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { type DrawItems, ENTITY_SHIFT } from './draw-items.ts'
import { drawn, type Styler } from './drawable.ts'
import { type Rows, reducedAngle } from './rows.ts'
import { sortRuns } from './sort-runs.ts'
import type { Appearance } from './style.ts'

const DEFAULTS = {
  order: 0,
  opacity: 1,
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
  fixed: false,
  parallaxX: 1,
  parallaxY: 1,
  additive: false,
}

/**
 * How an entity is drawn, with no effect on what it hits. A higher `order` is in front, `rotation` is in radians
 * clockwise, a negative scale mirrors, and `fixed` ignores the camera. Parallax is the share of the camera's motion
 * that shows, and `additive` adds light to what is behind.
 */
export const Look: Component<typeof DEFAULTS> = drawn(component('Look', DEFAULTS), {
  styler: (world, rows) => new LookStyler(world, rows),
})

class LookStyler implements Styler {
  readonly members: EntitySet
  readonly looks: Store<typeof DEFAULTS>

  constructor(
    world: World,
    private readonly rows: Rows,
  ) {
    this.members = kernelOf(world).storage.table(Look).members
    this.looks = kernelOf(world).peek(Look)
    rows.order.sort = sortRuns
  }

  listUnusual({ key, styled }: Pick<DrawItems, 'key' | 'styled'>, items: IdList): void {
    const { opacity, fixed, additive, parallaxX, parallaxY } = this.looks
    const { ids, count } = styled
    const shift = ENTITY_SHIFT
    for (let at = 0; at < count; at++) {
      const e = key[ids[at]] >> shift
      if (fixed[e] || additive[e] || parallaxX[e] !== 1 || parallaxY[e] !== 1 || opacity[e] <= 0) items.add(ids[at])
    }
  }

  addStyles(styled: Int32Array, end: number, firstRow: number, firstStyle: number): number {
    const { rows } = this
    const { rotation, scaleX, scaleY, opacity, order: orders } = this.looks
    const { details, forms, order } = rows
    const { scale } = rows.transform
    const shift = ENTITY_SHIFT
    let next = firstRow
    let last = Number.NaN
    for (let at = 0, style = firstStyle; at < end; at += 2, style++) {
      const row = styled[at]
      const e = styled[at + 1] >> shift
      details[4 * style] = reducedAngle(rotation[e])
      details[4 * style + 1] = scaleX[e] * scale
      details[4 * style + 2] = scaleY[e] * scale
      details[4 * style + 3] = Math.min(opacity[e], 1)
      if (forms[4 * row + 3] !== style) rows.restyle(row, style)
      if (row > next) order.note(next, 0)
      if (row > next || orders[e] !== last) order.note(row, orders[e])
      last = orders[e]
      next = row + 1
    }
    return next
  }

  read(e: Entity, look: Appearance): void {
    const { looks } = this
    look.order = looks.order[e]
    look.opacity = looks.opacity[e]
    look.rotation = looks.rotation[e]
    look.scaleX = looks.scaleX[e]
    look.scaleY = looks.scaleY[e]
    look.fixed = looks.fixed[e]
    look.parallaxX = looks.parallaxX[e]
    look.parallaxY = looks.parallaxY[e]
    look.additive = looks.additive[e]
  }
}
