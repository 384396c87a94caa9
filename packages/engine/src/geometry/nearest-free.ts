import type { Point, RoundedBox } from './box.ts'
import { overlaps, Pair } from './pair.ts'

interface Arc extends Point {
  radius: number
}

/**
 * The point nearest to `from` that is inside none of the boxes, if there is one. It lies on a box's edge: either at
 * the nearest spot of one side or corner, or where two of those cross.
 */
export function nearestFreePoint(from: Point, boxes: readonly RoundedBox[]): Point | undefined {
  const pairs = boxes.map((box) => Object.assign(new Pair(), box))
  let nearest: Point | undefined
  let leastSquared = Number.POSITIVE_INFINITY
  for (const { x, y } of edgePoints(from, boxes)) {
    const squared = (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y)
    if (!(squared < leastSquared) || pairs.some((pair) => overlaps(Object.assign(pair, { x, y })))) continue
    nearest = { x, y }
    leastSquared = squared
  }
  return nearest
}

/** Where a line misses a circle, its crossings come out as NaN, which is never the nearest. */
function* edgePoints(from: Point, boxes: readonly RoundedBox[]): Generator<Point> {
  const xs = new Set(boxes.flatMap(({ left, right, radius }) => [left - radius, right + radius]))
  const ys = new Set(boxes.flatMap(({ top, bottom, radius }) => [top - radius, bottom + radius]))
  const arcs = boxes.flatMap(cornersOf)

  for (const y of ys) yield { x: from.x, y }
  for (const x of xs) for (const y of [from.y, ...ys]) yield { x, y }
  for (const [index, arc] of arcs.entries()) {
    const scale = arc.radius / distance(arc, from)
    yield { x: arc.x + (from.x - arc.x) * scale, y: arc.y + (from.y - arc.y) * scale }
    for (const side of [-1, 1]) {
      for (const x of xs) yield { x, y: arc.y + side * otherLeg(arc.radius, x - arc.x) }
      for (const y of ys) yield { x: arc.x + side * otherLeg(arc.radius, y - arc.y), y }
      for (const other of arcs.slice(index + 1)) yield crossing(arc, other, side)
    }
  }
}

function cornersOf({ left, top, right, bottom, radius }: RoundedBox): Arc[] {
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y, radius })))
  return corners.filter(({ x, y }) => radius > 0 && Number.isFinite(x + y))
}

function crossing(a: Arc, b: Arc, side: number): Point {
  const apart = distance(a, b)
  const along = (apart * apart + a.radius * a.radius - b.radius * b.radius) / (2 * apart)
  const across = side * otherLeg(a.radius, along)
  const unitX = (b.x - a.x) / apart
  const unitY = (b.y - a.y) / apart
  return { x: a.x + along * unitX - across * unitY, y: a.y + along * unitY + across * unitX }
}

function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))
}

function otherLeg(hypotenuse: number, leg: number): number {
  return Math.sqrt(hypotenuse * hypotenuse - leg * leg)
}
