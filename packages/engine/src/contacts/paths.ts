import type { Box, Point } from '../geometry/box.ts'
import { copied, lengthened } from '../geometry/lengthened.ts'
import type { Entity } from '../world/entity.ts'
import { perWorld } from '../world/per-world.ts'
import { DT } from '../world/world.ts'

/** The way that each entity went in the last movement: straight from its start, through its bends, to its end. */
export class Paths {
  /** The tick of that movement. A game may have phases in which there is none. */
  tick = Number.NaN
  /** Whether `hitAreas` has been along them. */
  followed = true
  startX = new Float64Array(0)
  startY = new Float64Array(0)
  endX = new Float64Array(0)
  endY = new Float64Array(0)
  /** Each entity's bends are a list, in time order. Index 0 ends a list. */
  firstBend = new Int32Array(0)
  private lastBend = new Int32Array(0)
  private nextBend = new Int32Array(0)
  /** Time, x and y of each bend. */
  private corners = new Float64Array(0)
  private bendCount = 0

  /** Starts a path for every id below `count`. */
  begin(position: { x: Float64Array; y: Float64Array }, count: number): void {
    this.startX = copied(this.startX, position.x, count)
    this.startY = copied(this.startY, position.y, count)
    this.endX = copied(this.endX, position.x, count)
    this.endY = copied(this.endY, position.y, count)
    this.firstBend = lengthened(this.firstBend, count)
    this.lastBend = lengthened(this.lastBend, count)
    if (this.bendCount > 0) this.firstBend.fill(0)
    this.bendCount = 0
    this.followed = false
  }

  /** The time, x and y of an entity's start, each bend, and its end. */
  cornersOf(e: Entity): number[][] {
    const corners = [[0, this.startX[e], this.startY[e]]]
    for (let bend = this.firstBend[e]; bend !== 0; bend = this.nextBend[bend]) {
      corners.push([...this.corners.subarray(3 * bend, 3 * bend + 3)])
    }
    return [...corners, [DT, this.endX[e], this.endY[e]]]
  }

  /** Rebuilds paths from rows that each start with an entity and one of its corners, in order. */
  retrace(rows: readonly (readonly number[])[], count: number): void {
    const clock = new Float64Array(count)
    this.begin({ x: clock, y: clock }, count)
    rows.forEach(([e, time, x, y], index) => {
      clock[e] = time
      this.endX[e] = x
      this.endY[e] = y
      if (rows[index - 1]?.[0] !== e) [this.startX[e], this.startY[e]] = [x, y]
      else if (rows[index + 1]?.[0] === e) this.bend(e, clock)
    })
  }

  /** Records that the entity turned where its path now ends, at its own clock's time. */
  bend(e: Entity, clock: Float64Array): void {
    const bend = ++this.bendCount
    if (bend >= this.nextBend.length) {
      this.nextBend = lengthened(this.nextBend, bend + 1)
      this.corners = lengthened(this.corners, 3 * this.nextBend.length)
    }
    this.corners[3 * bend] = clock[e]
    this.corners[3 * bend + 1] = this.endX[e]
    this.corners[3 * bend + 2] = this.endY[e]
    this.nextBend[bend] = 0
    if (this.firstBend[e] === 0) this.firstBend[e] = bend
    else this.nextBend[this.lastBend[e]] = bend
    this.lastBend[e] = bend
  }

  /** Whether the entity is still where movement left it, rather than teleported or new since. */
  leadsTo(e: Entity, position: { x: Float64Array; y: Float64Array }): boolean {
    return e < this.endX.length && this.endX[e] === position.x[e] && this.endY[e] === position.y[e]
  }

  staysAt(e: Entity, position: { x: Float64Array; y: Float64Array }): boolean {
    const ended = this.startX[e] === this.endX[e] && this.startY[e] === this.endY[e]
    return ended && this.firstBend[e] === 0 && this.leadsTo(e, position)
  }

  /** Where the entity was, `time` seconds into the step. */
  pointAt(e: Entity, time: number, point: Point): void {
    const { corners } = this
    let fromTime = 0
    let fromX = this.startX[e]
    let fromY = this.startY[e]
    let bend = this.firstBend[e]
    for (; bend !== 0 && corners[3 * bend] <= time; bend = this.nextBend[bend]) {
      fromTime = corners[3 * bend]
      fromX = corners[3 * bend + 1]
      fromY = corners[3 * bend + 2]
    }
    const toTime = bend === 0 ? DT : corners[3 * bend]
    const toX = bend === 0 ? this.endX[e] : corners[3 * bend + 1]
    const toY = bend === 0 ? this.endY[e] : corners[3 * bend + 2]
    const shareLeft = time < toTime ? (toTime - time) / (toTime - fromTime) : 0
    point.x = toX + (fromX - toX) * shareLeft
    point.y = toY + (fromY - toY) * shareLeft
  }

  /** When the entity next turned after `time`, or else the end of the step. */
  straightUntil(e: Entity, time: number): number {
    let bend = this.firstBend[e]
    while (bend !== 0 && this.corners[3 * bend] <= time) bend = this.nextBend[bend]
    return bend === 0 ? DT : this.corners[3 * bend]
  }

  /** The box that holds the whole path. */
  bounds(e: Entity, box: Box): void {
    box.left = Math.min(this.startX[e], this.endX[e])
    box.right = Math.max(this.startX[e], this.endX[e])
    box.top = Math.min(this.startY[e], this.endY[e])
    box.bottom = Math.max(this.startY[e], this.endY[e])
    for (let bend = this.firstBend[e]; bend !== 0; bend = this.nextBend[bend]) {
      box.left = Math.min(box.left, this.corners[3 * bend + 1])
      box.right = Math.max(box.right, this.corners[3 * bend + 1])
      box.top = Math.min(box.top, this.corners[3 * bend + 2])
      box.bottom = Math.max(box.bottom, this.corners[3 * bend + 2])
    }
  }
}

export const pathsOf = perWorld(() => new Paths())
