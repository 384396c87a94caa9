// The polygons and the turns of a movement that the sensors have yet to follow, as a snapshot holds them. For each such
// shape: the entity, its speed and time of turning, and its number of pieces; then each piece's number of points, and those.

import { pointAt } from '../../geometry/box.ts'
import { compoundOf, convexPiecesOf } from '../../geometry/compound.ts'
import { hullOf } from '../../geometry/hull.ts'
import { PieceTree } from '../../geometry/piece-tree.ts'
import type { ShapeTable } from '../../shapes/shape-table.ts'
import type { Traces } from '../state/traces.ts'
import { Turns } from '../state/turns.ts'

interface Paths {
  readonly traces: Traces
  readonly shapes: ShapeTable
}

export function savedOutlines({ traces: { turns }, shapes }: Paths): number[] {
  return [...shapes.has.keys()].flatMap((e) => {
    const hull = shapes.hulls[e]
    const turn = turns?.isSwept(e) ? [turns.speed[e], turns.until[e]] : undefined
    if (shapes.has[e] === 0 || !(turn || (hull && hull.points.length > 2))) return []
    const pieces = (hull ? convexPiecesOf(hull) : []).map(({ points }) => [
      points.length,
      ...points.flatMap(({ x, y }) => [x, y]),
    ])
    return [e, ...(turn ?? [0, 0]), pieces.length, ...pieces.flat()]
  })
}

export function loadOutlines({ traces, shapes }: Paths, numbers: readonly number[]): void {
  let at = 0
  const next = (): number => numbers[at++]
  const list = <Item>(read: () => Item): Item[] => Array.from({ length: Math.min(next(), numbers.length - at) }, read)
  traces.turns = new Turns()
  traces.turns.begin(shapes.has.length)
  while (at < numbers.length) {
    const [e, speed, until] = [next(), next(), next()]
    const pieces = list(() => hullOf(list(() => pointAt(next(), next()))))
    if (speed !== 0) traces.turns.add(e, speed, until, 0, true)
    const points = pieces.flatMap((piece) => piece.points)
    shapes.hulls[e] = pieces.length > 1 ? compoundOf(points, new PieceTree(pieces)) : pieces[0]
    shapes.measure(e)
  }
}
