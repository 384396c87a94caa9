import type { Box } from '../../geometry/box.ts'
import { hullOf } from '../../geometry/hull.ts'
import { ShapeTable } from '../../shapes/shape-table.ts'
import type { Entity } from '../../world/entity.ts'
import { kernelOf } from '../../world/kernel.ts'
import { type Keeper, rowsOf } from '../../world/memory.ts'
import { DT, type World } from '../../world/world.ts'
import { movedShapesOf } from '../state/bodies.ts'
import { Traces, tracesOf } from '../state/traces.ts'
import { loadOutlines, savedOutlines } from './pending-outlines.ts'

/** One movement: the shapes as it began, the paths that they took, and those that had changed since the one before. */
export interface Movement {
  readonly traces: Traces
  readonly shapes: ShapeTable
  readonly changed: readonly Entity[]
}

/**
 * The last movement, until the sensors have followed it. It is in snapshots for that long, which matters when
 * `hitAreas` is listed before `movement`. Otherwise paths serve only to draw, and a restored world goes without.
 */
export class PendingPaths implements Keeper {
  private restored: Movement | undefined

  constructor(
    private readonly world: World,
    private readonly hasSensors: () => boolean,
  ) {}

  /** The polygons and turns, which `save` leaves out. Register it second: it loads into what `load` has made. */
  readonly outlines: Keeper = {
    save: () => {
      const movement = this.hasSensors() ? this.pending() : undefined
      return movement ? savedOutlines(movement) : []
    },
    load: (numbers) => this.restored && loadOutlines(this.restored, numbers),
  }

  /** Returns the movement, if there is one, which then counts as followed. */
  take(): Movement | undefined {
    const movement = this.pending()
    if (movement) movement.traces.followed = true
    this.restored = undefined
    return movement
  }

  /** A row for each corner of each path: the entity, the time and the place, and then the shape. */
  save(): number[] {
    const movement = this.hasSensors() ? this.pending() : undefined
    if (!movement) return []
    const { traces, shapes } = movement
    return [...shapes.has.keys()].flatMap((e) => {
      if (shapes.has[e] === 0) return []
      const shape = [shapes.halfWidth[e], shapes.halfHeight[e], shapes.radius[e], ...lineOf(shapes, e)]
      return cornersOf(traces, e).flatMap((corner) => [e, ...corner, ...shape])
    })
  }

  load(numbers: readonly number[]): void {
    const rows = [...rowsOf(numbers, 11)]
    this.restored = rows.length > 0 ? retraced(rows, kernelOf(this.world).storage.ids.highest + 1) : undefined
  }

  private pending(): Movement | undefined {
    const traces = tracesOf(this.world)
    return traces.followed ? this.restored : { traces, ...movedShapesOf(this.world) }
  }
}

/** The box that holds an entity's whole path. */
export function pathBounds(traces: Traces, e: Entity, box: Box): Box {
  const { startX, startY, endX, endY, firstBend, nextBend, corners } = traces
  box.left = Math.min(startX[e], endX[e])
  box.right = Math.max(startX[e], endX[e])
  box.top = Math.min(startY[e], endY[e])
  box.bottom = Math.max(startY[e], endY[e])
  for (let bend = firstBend[e]; bend !== 0; bend = nextBend[bend]) {
    box.left = Math.min(box.left, corners[3 * bend + 1])
    box.right = Math.max(box.right, corners[3 * bend + 1])
    box.top = Math.min(box.top, corners[3 * bend + 2])
    box.bottom = Math.max(box.bottom, corners[3 * bend + 2])
  }
  return box
}

/** The time, x and y of an entity's start, each bend, and its end. */
function cornersOf({ startX, startY, endX, endY, firstBend, nextBend, corners }: Traces, e: Entity): number[][] {
  const found = [[0, startX[e], startY[e]]]
  for (let bend = firstBend[e]; bend !== 0; bend = nextBend[bend])
    found.push([...corners.subarray(3 * bend, 3 * bend + 3)])
  return [...found, [DT, endX[e], endY[e]]]
}

/** A segment's middle, and the way from there to its second end. */
function lineOf({ hulls }: ShapeTable, e: Entity): number[] {
  const hull = hulls[e]
  if (!hull || hull.points.length > 2) return [0, 0, 0, 0]
  const [first, last = first] = hull.points
  return [hull.centre.x, hull.centre.y, (last.x - first.x) / 2, (last.y - first.y) / 2]
}

function retraced(rows: readonly (readonly number[])[], count: number): Movement {
  const traces = new Traces()
  const shapes = new ShapeTable()
  const clock = new Float64Array(count)
  traces.begin(count)
  shapes.reserve(count)
  rows.forEach(([e, time, x, y, halfWidth, halfHeight, radius, centreX, centreY, halfX, halfY], index) => {
    clock[e] = time
    traces.endX[e] = x
    traces.endY[e] = y
    if (rows[index - 1]?.[0] === e) {
      if (rows[index + 1]?.[0] === e) traces.bend(e, clock)
      return
    }
    traces.startX[e] = x
    traces.startY[e] = y
    shapes.has[e] = 1
    shapes.halfWidth[e] = halfWidth
    shapes.halfHeight[e] = halfHeight
    shapes.radius[e] = radius
    const ends = [-1, 1].map((sign) => ({ x: sign * halfX, y: sign * halfY }))
    if (centreX || centreY || halfX || halfY) shapes.hulls[e] = hullOf(ends, { x: centreX, y: centreY })
    shapes.measure(e)
  })
  return { traces, shapes, changed: [] }
}
