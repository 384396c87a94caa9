import { Position } from '../components/motion.ts'
import { Box } from '../geometry/box.ts'
import { kindsIn } from '../shapes/kinds.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import { named } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'

/** Brings each entity of a query that is wholly past an edge of the stage in again at the opposite one. */
export function wrap(...terms: [Term, ...Term[]]): System {
  return named('wrap', (world: World) => {
    const { x, y } = kernelOf(world).store(Position)
    const [width, height] = world.size
    const kinds = kindsIn(world)
    const table = kernelOf(world).storage.table(Position)
    const box = new Box()
    for (const e of world.query(Position, ...terms)) {
      const { left, top, right, bottom } = kinds.bounds(e, box)
      const isBeside = x[e] + right < 0 || x[e] + left > width
      const isAboveOrBelow = y[e] + bottom < 0 || y[e] + top > height
      if (isBeside) x[e] += shift(x[e] + left, x[e] + right, width)
      if (isAboveOrBelow) y[e] += shift(y[e] + top, y[e] + bottom, height)
      if (isBeside || isAboveOrBelow) table.noteWrite(e)
    }
  })
}

/** A lap is the stage and the shape together, so a shape is never seen to appear or vanish. */
function shift(low: number, high: number, length: number): number {
  const lap = length + high - low
  return -lap * Math.floor(high / lap)
}
