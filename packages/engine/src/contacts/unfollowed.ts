import type { Entity } from '../world/entity.ts'
import type { Kernel } from '../world/kernel.ts'
import { rowsOf } from '../world/memory.ts'
import type { Paths } from './paths.ts'
import type { ShapeSizes } from './shape-sizes.ts'

interface Moved {
  shapes: readonly Entity[]
  readonly paths: Paths
  readonly sizes: ShapeSizes
}

/**
 * Keeps the last movement's paths in snapshots while `hitAreas` has yet to follow them, as when it is listed before
 * `movement`. Otherwise they serve only to draw between steps, and a restored world goes without.
 */
export function keepUnfollowedPaths(kernel: Kernel, bodies: Moved): void {
  const { paths, sizes } = bodies
  kernel.memory.keep('paths', {
    save() {
      if (paths.followed || !kernel.systems.some(({ name }) => name === 'hitAreas')) return []
      return bodies.shapes.flatMap((e) => paths.cornersOf(e).flatMap((corner) => [e, ...corner, ...sizes.numbersOf(e)]))
    },
    load(numbers) {
      const rows = [...rowsOf(numbers, 11)]
      paths.tick = Number.NaN
      paths.followed = rows.length === 0
      if (paths.followed) return
      bodies.shapes = [...new Set(rows.map(([e]) => e))]
      paths.retrace(rows, kernel.storage.ids.highest + 1)
      sizes.recall(
        rows.map(([e, , , , ...numbers]) => [e, ...numbers]),
        kernel.storage.ids.highest + 1,
      )
    },
  })
}
