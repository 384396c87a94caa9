import { Fill } from '../components/looks.ts'
import type { DrawSystem } from '../drawing/draw-system.ts'
import { EntityRows } from '../drawing/entity-rows.ts'
import type { Rows } from '../drawing/rows.ts'
import { kernelOf } from '../world/kernel.ts'
import { checkNoOptions } from './system-options.ts'

/** Draws every shape, `Sprite`, `Text` and `TileLayer`, by `Look.order` and then by id. */
export function render(...none: []): DrawSystem {
  checkNoOptions('render', none)
  const writers = new WeakMap<Rows, EntityRows>()
  return {
    kind: 'draw',
    name: 'render',
    serves: [Fill],
    run(world, picture) {
      let writer = writers.get(picture.rows)
      if (writer?.version !== kernelOf(world).storage.tables.version) writer = new EntityRows(world, picture.rows)
      // One that throws is left half-way up to date, so it is not kept.
      writers.delete(picture.rows)
      writer.add(picture)
      writers.set(picture.rows, writer)
    },
  }
}
