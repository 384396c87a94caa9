import { clamp, lengthOf, type Point, pointAt } from './box.ts'
import { chordBetween, type Disc, type Line, lineMeetsArc } from './nearest-free.ts'
import type { Pair } from './pair.ts'
import { outline, sides } from './polygon.ts'
import { TOUCH } from './tolerances.ts'

/** A point is covered only if it is further inside than this. */
const SKIN = TOUCH / 2

/** A straight part of a sum's edge, from (x, y), and how near it comes to the origin. */
interface Edge extends Point {
  readonly unitX: number
  readonly unitY: number
  readonly length: number
  readonly nearest: number
}

type Span = [from: number, to: number]

/**
 * The union of the Minkowski sums of many pairs, as measured from their point. A rounded sum counts as a polygon with
 * its corners cut off, and a disc on each corner.
 */
export class Union {
  private readonly polygons: Line[][] = []
  private readonly discs: Disc[] = []
  private readonly edges: Edge[] = []
  private best = pointAt(Number.POSITIVE_INFINITY, 0)
  private least = Number.POSITIVE_INFINITY

  constructor(pairs: readonly Pair[]) {
    for (const pair of pairs) this.add(pair)
  }

  /** The nearest point that nothing covers. It is on a straight edge, on one disc, or where two discs cross. */
  minimumTranslation(): Point {
    for (const edge of this.edges.sort((a, b) => a.nearest - b.nearest)) {
      if (edge.nearest >= this.least) break
      for (const [from, to] of this.uncovered(edge)) this.offer(pointOn(edge, from, to))
    }
    const discs = this.discs.filter((disc) => Math.abs(lengthOf(disc) - disc.radius) < this.least)
    discs.forEach((disc, index) => {
      const share = 1 - disc.radius / lengthOf(disc)
      this.offerIfFree(pointAt(disc.x * share, disc.y * share))
      for (const other of discs.slice(0, index)) {
        if (Math.abs(disc.x - other.x) + Math.abs(disc.y - other.y) > 3 * disc.radius) continue
        for (const point of lineMeetsArc(chordBetween(disc, other), disc)) this.offerIfFree(point)
      }
    })
    return this.best
  }

  private add(pair: Pair): void {
    const { radius } = pair
    const own = sides.slice(0, outline(pair))
    const lines: Line[] = []
    own.forEach(({ unitX, unitY, length, ...corner }, index) => {
      const [x, y] = [corner.x - pair.x, corner.y - pair.y]
      const edge = { x: x + radius * unitY, y: y - radius * unitX, unitX, unitY, length, nearest: 0 }
      edge.nearest = lengthOf(pointOn(edge, 0, length))
      this.edges.push(edge)
      lines.push({ x: unitY, y: -unitX, offset: x * unitY - y * unitX + radius })
      if (radius === 0) return
      const before = own[(index + own.length - 1) % own.length]
      const out = pointAt(before.unitX - unitX + before.unitY + unitY, before.unitY - unitY - before.unitX - unitX)
      const [outX, outY] = [out.x / lengthOf(out), out.y / lengthOf(out)]
      lines.push({ x: outX, y: outY, offset: edge.x * outX + edge.y * outY })
      this.discs.push({ x, y, radius })
    })
    this.polygons.push(lines)
  }

  private uncovered(edge: Edge): Span[] {
    const { polygons } = this
    let spans: Span[] = [[0, edge.length]]
    for (let index = 0; index < polygons.length && spans.length > 0; index++) {
      const covered = spanInPolygon(edge, polygons[index])
      if (!covered) continue
      spans = without(spans, covered)
      // What covers one edge is likely to cover the next.
      ;[polygons[index], polygons[index >> 1]] = [polygons[index >> 1], polygons[index]]
    }
    for (let index = 0; index < this.discs.length && spans.length > 0; index++) {
      const covered = spanInDisc(edge, this.discs[index])
      if (covered) spans = without(spans, covered)
    }
    return spans
  }

  private offerIfFree({ x, y }: Point): void {
    const isNearer = lengthOf({ x, y }) < this.least
    if (isNearer && this.uncovered({ x, y, unitX: 1, unitY: 0, length: 0, nearest: 0 }).length > 0) this.offer({ x, y })
  }

  private offer(point: Point): void {
    if (lengthOf(point) >= this.least) return
    this.least = lengthOf(point)
    this.best = point
  }
}

function spanInPolygon({ x, y, unitX, unitY, length }: Edge, lines: readonly Line[]): Span | undefined {
  let from = -1
  let to = length + 1
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]
    const inside = line.offset - SKIN - (x * line.x + y * line.y)
    const outwards = unitX * line.x + unitY * line.y
    if (outwards > 0) to = Math.min(to, inside / outwards)
    else if (outwards < 0) from = Math.max(from, inside / outwards)
    else if (inside <= 0) return undefined
    if (from >= to || from >= length || to <= 0) return undefined
  }
  return [from, to]
}

function spanInDisc({ x, y, unitX, unitY }: Edge, disc: Disc): Span | undefined {
  const along = (disc.x - x) * unitX + (disc.y - y) * unitY
  const aside = (disc.x - x) * unitY - (disc.y - y) * unitX
  const squared = (disc.radius - SKIN) * (disc.radius - SKIN) - aside * aside
  return squared > 0 ? [along - Math.sqrt(squared), along + Math.sqrt(squared)] : undefined
}

function without(spans: readonly Span[], [low, high]: Span): Span[] {
  const left: Span[] = []
  for (const [from, to] of spans) {
    if (from <= low) left.push([from, Math.min(to, low)])
    if (to >= high) left.push([Math.max(from, high), to])
  }
  return left
}

/** The point of a span that is nearest to the origin. */
function pointOn({ x, y, unitX, unitY }: Edge, from: number, to: number): Point {
  const along = clamp(-(x * unitX + y * unitY), from, to)
  return pointAt(x + along * unitX, y + along * unitY)
}
