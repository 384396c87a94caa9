import { Point } from '../../geometry/box.ts'
import { anyOverlap, hasCompound } from '../../geometry/compound.ts'
import { Pair } from '../../geometry/pair.ts'
import { sweep } from '../../geometry/sweep.ts'
import type { SweptShape } from '../../geometry/turning-sweep.ts'
import type { ShapeTable } from '../../shapes/shape-table.ts'
import { sumShapes } from '../../shapes/sum.ts'
import type { Cell } from '../../shapes/tile-shapes.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import { straightUntil, type Traces } from '../state/traces.ts'
import type { Turns } from '../state/turns.ts'
import { PiecePaths } from './piece-paths.ts'

const ORIGIN = new Point()

/** A shape entering or leaving a hit area, `time` seconds into the step. */
export interface Crossing {
  readonly area: Entity
  readonly other: Entity
  readonly entered: boolean
  readonly time: number
  /** Which tile, if either is a layer of them. */
  readonly tile?: Cell
}

/** Follows an area and another shape through a step, and lists each time that they start or cease to overlap. */
export class Crossings {
  list: Crossing[] = []
  /** Whether the pair being followed overlaps, as far as it has been followed. */
  inside = false
  private area = 0 as Entity
  protected other = 0 as Entity
  private readonly pair = new Pair()
  protected readonly pieces = new PiecePaths()
  private readonly areaAt = new Point()
  private readonly otherAt = new Point()
  private readonly from = new Point()
  private readonly to = new Point()

  begin(area: Entity, other: Entity, inside: boolean): void {
    this.area = area
    this.other = other
    this.inside = inside
  }

  /** Follows both paths, one straight stretch at a time. Being somewhere else at the start is a teleport: not swept. */
  followTraces(traces: Traces, shapes: ShapeTable): void {
    const { area, other, from, to } = this
    this.sum(shapes, this.pair)
    this.offsetAt(traces, 0, to)
    this.become(this.overlapsAt(to), 0)
    const { turns } = traces
    const turning = turns?.isSwept(area) || turns?.isSwept(other) ? turns : undefined
    for (let start = 0, end = 0; start < DT; start = end) {
      end = Math.min(this.areaTurnsAt(traces, start), straightUntil(traces, other, start))
      if (turning?.speedAfter(area, start)) end = Math.min(end, turning.until[area])
      if (turning?.speedAfter(other, start)) end = Math.min(end, turning.until[other])
      from.x = to.x
      from.y = to.y
      this.offsetAt(traces, end, to)
      if (turning || hasCompound(this.pair)) this.followPieces(shapes, turning, start, end)
      else if (from.x !== to.x || from.y !== to.y) this.followStretch(start, end)
    }
  }

  /** Looks at where the two are now. */
  settle(position: { x: Float64Array; y: Float64Array }, shapes: ShapeTable): void {
    const { area, other, to } = this
    this.sum(shapes, this.pair)
    to.x = position.x[other] - position.x[area]
    to.y = position.y[other] - position.y[area]
    this.become(this.overlapsAt(to), DT)
  }

  become(inside: boolean, time: number): void {
    if (inside === this.inside) return
    this.inside = inside
    this.list.push({ area: this.area, other: this.other, entered: inside, time })
  }

  protected sum(shapes: ShapeTable, pair: Pair): void {
    sumShapes(shapes, this.other, this.area, ORIGIN, pair)
  }

  protected areaTurnsAt(traces: Traces, time: number): number {
    return straightUntil(traces, this.area, time)
  }

  protected locateArea(traces: Traces, time: number, point: Point): void {
    traces.pointAt(this.area, time, point)
  }

  /** Copies the area's shape into one side of the sweep, placed relative to the area's `Position`. */
  protected shapeArea(shapes: ShapeTable, swept: SweptShape): void {
    this.pieces.shape(swept, shapes, this.area)
    swept.x = swept.y = 0
  }

  /** Shapes that turn, or are not convex, can enter and leave any number of times in a stretch. */
  private followPieces(shapes: ShapeTable, turns: Turns | undefined, start: number, end: number): void {
    const { area, other, from, to, pieces } = this
    const { first, second } = pieces.sweep
    pieces.shape(first, shapes, other)
    this.shapeArea(shapes, second)
    first.x = from.x
    first.y = from.y
    first.vx = (to.x - from.x) / (end - start)
    first.vy = (to.y - from.y) / (end - start)
    first.angle = turns?.angleAt(other, start) ?? 0
    first.speed = turns?.speedAfter(other, start) ?? 0
    second.angle = turns?.angleAt(area, start) ?? 0
    second.speed = turns?.speedAfter(area, start) ?? 0
    pieces.begin(end - start)
    for (let time = 0; time < end - start; ) {
      time = this.inside ? pieces.exitAfter(time) : pieces.entryAfter(time)
      if (time <= end - start) this.become(!this.inside, start + time)
    }
  }

  /** The shapes are convex, so a stretch enters and leaves at most once. It leaves where its reverse would enter. */
  private followStretch(start: number, end: number): void {
    const { from, to } = this
    const endsInside = this.overlapsAt(to)
    if (this.inside && endsInside) return
    const entry = this.inside ? 0 : this.shareUntilEntry(from, to)
    const exit = endsInside ? 0 : this.shareUntilEntry(to, from)
    if (endsInside || entry + exit < 1) this.become(true, start + Math.min(entry, 1) * (end - start))
    if (!endsInside) this.become(false, end - Math.min(exit, 1 - entry) * (end - start))
  }

  private shareUntilEntry(from: Point, to: Point): number {
    const { pair } = this
    pair.x = from.x
    pair.y = from.y
    pair.vx = to.x - from.x
    pair.vy = to.y - from.y
    return sweep(pair) ? pair.time : 2
  }

  private overlapsAt(offset: Point): boolean {
    this.pair.x = offset.x
    this.pair.y = offset.y
    return anyOverlap(this.pair)
  }

  private offsetAt(traces: Traces, time: number, offset: Point): void {
    this.locateArea(traces, time, this.areaAt)
    traces.pointAt(this.other, time, this.otherAt)
    offset.x = this.otherAt.x - this.areaAt.x
    offset.y = this.otherAt.y - this.areaAt.y
  }
}
