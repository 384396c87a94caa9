import { extentsOf } from '../components/extents.ts'
import { Position } from '../components/motion.ts'
import { Box } from '../geometry/box.ts'
import { named, type System } from '../world/game.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'

/** Brings each entity of a query that is wholly past an edge of the stage in again at the opposite one. */
export function wrap(...terms: [Term, ...Term[]]): System {
  return named('wrap', (world) => {
    const { x, y } = kernelOf(world).store(Position)
    const [width, height] = world.size
    const extents = extentsOf(world)
    const box = new Box()
    for (const e of world.query(Position, ...terms)) {
      const { left, top, right, bottom } = extents.bounds(e, box)
      if (x[e] + right < 0 || x[e] + left > width) x[e] += shift(x[e] + left, x[e] + right, width)
      if (y[e] + bottom < 0 || y[e] + top > height) y[e] += shift(y[e] + top, y[e] + bottom, height)
    }
  })
}

/** A lap is the stage and the shape together, so a shape is never seen to appear or vanish. */
function shift(low: number, high: number, length: number): number {
  const lap = length + high - low
  return -lap * Math.floor(high / lap)
}
