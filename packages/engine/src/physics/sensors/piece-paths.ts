import { Box, lengthOf, Point } from '../../geometry/box.ts'
import { fillOf } from '../../geometry/compound.ts'
import type { Hull } from '../../geometry/pair.ts'
import { SEARCH_MARGIN, TOUCH } from '../../geometry/tolerances.ts'
import { inverseOf, turnedPoint, turnOf } from '../../geometry/turn.ts'
import { type SweptShape, TurningSweep } from '../../geometry/turning-sweep.ts'
import type { ShapeTable } from '../../shapes/shape-table.ts'
import { coreOf } from '../../shapes/turn-shape.ts'

/** An exit is looked for at least this often in a stretch, and then found by so many halvings. */
const MOST_LOOKS = 64
const HALVINGS = 16
const MOST_ROUNDS = 4096

/** Follows two shapes that may turn, or not be convex, while both go straight. Set up the sweep's swept shapes first. */
export class PiecePaths {
  readonly sweep = new TurningSweep()
  private pairs: (readonly [Hull | undefined, Hull | undefined])[] = []
  private seconds = 0
  /** No gap changes faster than this. */
  private speed = 0

  /** Copies a row's hull and radius into one side of the sweep. */
  shape(swept: SweptShape, shapes: ShapeTable, row: number): void {
    swept.hull = coreOf(shapes, row)
    swept.radius = shapes.radius[row]
  }

  /** Finds the pieces that can meet in so many seconds. */
  begin(seconds: number): void {
    const { first, second } = this.sweep
    const [own, other] = [first.hull, second.hull]
    const relative = lengthOf({ x: first.vx - second.vx, y: first.vy - second.vy })
    this.seconds = seconds
    this.speed = relative + Math.abs(first.speed) * (own?.reach ?? 0) + Math.abs(second.speed) * (other?.reach ?? 0)
    const margin = this.speed * seconds + first.radius + second.radius + SEARCH_MARGIN
    this.pairs = piecesNear(first, second, other, margin).flatMap((piece) =>
      piecesNear(second, first, piece, margin).map((theirs) => [piece, theirs] as const),
    )
  }

  /** How far they are inside each other at a time. */
  depthAt(time: number): number {
    return this.pairs.reduce((deepest, pair) => Math.max(deepest, -this.use(pair).gapAt(time)), 0)
  }

  /** When shapes that are apart next overlap, or Infinity. */
  entryAfter(time: number): number {
    let earliest = Number.POSITIVE_INFINITY
    for (const pair of this.pairs) {
      const sweep = this.use(pair)
      sweep.time = time
      if (sweep.advance(Math.min(earliest, this.seconds), 3 * TOUCH, MOST_ROUNDS))
        earliest = Math.min(earliest, sweep.time)
    }
    return earliest
  }

  /** When shapes that overlap are next apart, or Infinity. */
  exitAfter(time: number): number {
    const { seconds, speed } = this
    let [inside, outside] = [time, time]
    for (let depth = this.depthAt(time); outside === time || depth > TOUCH; depth = this.depthAt(outside)) {
      if (outside >= seconds) return Number.POSITIVE_INFINITY
      inside = outside
      outside = Math.min(inside + Math.max(speed > 0 ? depth / speed : seconds, seconds / MOST_LOOKS), seconds)
    }
    for (let round = 0; round < HALVINGS; round++) {
      const middle = (inside + outside) / 2
      if (this.depthAt(middle) > TOUCH) inside = middle
      else outside = middle
    }
    return outside
  }

  private use([own, other]: readonly [Hull | undefined, Hull | undefined]): TurningSweep {
    this.sweep.first.hull = own
    this.sweep.second.hull = other
    return this.sweep
  }
}

const ORIGIN = new Point()

/** The pieces of a swept shape that are within a margin of the disc that holds a hull of another's. */
function piecesNear(
  swept: SweptShape,
  other: SweptShape,
  hull: Hull | undefined,
  margin: number,
): (Hull | undefined)[] {
  const pieces = swept.hull && fillOf(swept.hull)
  if (!pieces) return [swept.hull]
  const { left, top, right, bottom } = hull?.bounds ?? new Box()
  const middle = hull ? turnedPoint({ x: (left + right) / 2, y: (top + bottom) / 2 }, turnOf(other.angle)) : ORIGIN
  const way = { x: other.x + middle.x - swept.x, y: other.y + middle.y - swept.y }
  const { x, y } = turnedPoint(way, inverseOf(turnOf(swept.angle)))
  const reach = margin + lengthOf({ x: right - left, y: bottom - top }) / 2
  return pieces.search(new Box().sweep(x, y, 0, 0).grow(reach, reach)).map((index) => pieces.at(index))
}
