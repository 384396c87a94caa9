import type { Point } from '../geometry/box.ts'
import { boxHull } from '../geometry/hull.ts'
import type { Hull } from '../geometry/pair.ts'
import { turnedHull, turnOf } from '../geometry/turn.ts'
import type { Entity } from '../world/entity.ts'
import type { Table } from '../world/table.ts'
import type { Turner } from './kinds.ts'
import { ShapeTable } from './shape-table.ts'

const ROW = 0 as Entity

/** Turns shapes by the `angle` in a table. */
export function turnerOf(table: Table): Turner {
  const scratch = new ShapeTable()
  const angleOf = (e: Entity): number => (table.members.has(e) ? (table.store.angle[e] as number) : 0)
  scratch.reserve(1)
  return {
    table,
    angleOf,
    turn: (shapes, e) => turnShape(shapes, e, angleOf(e)),
    bounds(kind, e, box) {
      scratch.decode(ROW, kind, kind.store, e)
      turnShape(scratch, ROW, angleOf(e))
      box.left = box.top = box.right = box.bottom = 0
      scratch.widen(ROW, box)
    },
  }
}

/** Turns a decoded shape about its `Position`. A box stays a box for as long as it is upright. */
export function turnShape(shapes: ShapeTable, row: number, angle: number): void {
  if (angle === 0 || shapes.isRound[row] === 1) return
  const { halfWidth, halfHeight, hulls } = shapes
  const turn = turnOf(angle)
  if (hulls[row] || turn.x * turn.y !== 0) {
    hulls[row] = turnedCoreOf(shapes, row, turn)
    halfWidth[row] = halfHeight[row] = 0
  } else if (turn.x === 0) [halfWidth[row], halfHeight[row]] = [halfHeight[row], halfWidth[row]]
  shapes.measure(row)
}

/** A row's last turned hull, and what it was made from. */
interface LastTurn {
  readonly halfWidth: number
  readonly halfHeight: number
  readonly hull: Hull | undefined
  readonly core: Hull
  turn?: Point
  turned?: Hull
}

const lastTurns = new WeakMap<ShapeTable, Map<number, LastTurn>>()

/** A step starts at the angle at which the last one ended, and making a hull is most of the cost of turning. */
function turnedCoreOf(shapes: ShapeTable, row: number, turn: Point): Hull {
  const rows = lastTurns.get(shapes) ?? new Map<number, LastTurn>()
  if (rows.size === 0) lastTurns.set(shapes, rows)
  const hull = shapes.hulls[row]
  const halfWidth = shapes.halfWidth[row]
  const halfHeight = shapes.halfHeight[row]
  let last = rows.get(row)
  if (!last || last.hull !== hull || last.halfWidth !== halfWidth || last.halfHeight !== halfHeight) {
    last = { halfWidth, halfHeight, hull, core: coreOf(shapes, row) as Hull, turn: undefined, turned: undefined }
    rows.set(row, last)
  }
  if (!last.turned || last.turn?.x !== turn.x || last.turn.y !== turn.y) {
    last.turn = turn
    last.turned = turnedHull(last.core, turn)
  }
  return last.turned
}

/** A shape less its radius, as one hull. A circle has none. */
export function coreOf({ halfWidth, halfHeight, hulls }: ShapeTable, row: number): Hull | undefined {
  const [right, bottom] = [halfWidth[row], halfHeight[row]]
  return right > 0 ? boxHull({ left: -right, top: -bottom, right, bottom }) : hulls[row]
}
