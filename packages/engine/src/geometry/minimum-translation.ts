import { lengthOf } from './box.ts'
import { anyOverlap, hasCompound, measuredPieces } from './compound.ts'
import { overlaps, type Pair } from './pair.ts'
import { Union } from './union.ts'

/** The search starts this far out, in pixels, and goes this many times as far at each try. */
const FIRST_REACH = 4
const GROWTH = 3

/** Whether two shapes overlap. If so, the pair's gap and normal are the minimum translation out of the whole. */
export function measureOverlap(pair: Pair): boolean {
  if (!hasCompound(pair)) return overlaps(pair)
  if (!anyOverlap(pair)) return false
  for (let reach = FIRST_REACH; Number.isFinite(reach); ) {
    // Pieces that are further off can only lengthen the way, so one that is within reach is the shortest.
    const way = new Union(measuredPieces(pair, reach)).minimumTranslation()
    const length = lengthOf(way)
    pair.gap = -length
    pair.normalX = way.x / length + 0
    pair.normalY = way.y / length + 0
    if (length <= reach) break
    reach = Math.max(length, GROWTH * reach)
  }
  return true
}
