import { anyOverlap, hasCompound, measuredPieces, surfaceOf } from './compound.ts'
import { nearestFreePoint } from './nearest-free.ts'
import { copyOfPair, overlaps, type Pair, reachAlong } from './pair.ts'

/** The search costs the square of this many sides. */
const MOST_SIDES = 32
const AXES = [-1, 1].flatMap((sign) => [
  { x: 0, y: sign },
  { x: sign, y: 0 },
])

/** Whether two shapes overlap. If so, the pair's gap and normal are the minimum translation out of the whole. */
export function measureOverlap(pair: Pair): boolean {
  if (!hasCompound(pair)) return overlaps(pair)
  if (!anyOverlap(pair)) return false
  leaveBounds(pair)
  const trial = copyOfPair(pair)
  const isFree = (x: number, y: number): boolean => !anyOverlap(Object.assign(trial, { x, y }))
  const sides = measuredPieces(pair, -pair.gap, surfaceOf)
  const gaps = sides.map(({ gap }) => gap)
  // The way out ends against the nearest few sides, and those that are further than its length cannot shorten it.
  for (let count = 1; count <= MOST_SIDES && gaps[count >> 1] < -pair.gap; count *= 2) {
    const spot = nearestFreePoint(pair, sides.slice(0, count), isFree)
    if (spot) takeIfShorter(pair, spot.x - pair.x, spot.y - pair.y)
  }
  return true
}

function leaveBounds(pair: Pair): void {
  pair.gap = Number.NEGATIVE_INFINITY
  for (const axis of AXES) takeIfShorter(pair, axis.x * reachAlong(pair, axis), axis.y * reachAlong(pair, axis))
}

function takeIfShorter(pair: Pair, x: number, y: number): void {
  const length = Math.sqrt(x * x + y * y)
  if (length === 0 || length >= -pair.gap) return
  pair.gap = -length
  pair.normalX = x / length + 0
  pair.normalY = y / length + 0
}
