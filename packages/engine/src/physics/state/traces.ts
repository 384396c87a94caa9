import type { Point } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import { kernelOf } from '../../world/kernel.ts'
import { perWorld } from '../../world/per-world.ts'
import { DT } from '../../world/world.ts'
import type { Turns } from './turns.ts'

/** What drawing needs to show children exactly with their parents. */
export interface AttachedPaths {
  /** Works out where they were at a time. Returns those that are not where their traces end. */
  show(time: number): readonly Entity[]
  /** Gives that place, for a child whose trace does not. False for any other entity. */
  locate(e: Entity, point: Point): boolean
  /** An entity's topmost parent, and all that hang from that. */
  treeOf(e: Entity): Entity[]
}

/** The path that each entity took in the last movement: straight from its start, through its bends, to its end. */
export class Traces {
  /** The tick of that movement. A game may have phases in which there is none. */
  tick = Number.NaN
  /** The revision of `Position` as the movement began. While that holds, every entity is at the end of its path. */
  revision = Number.NaN
  /** Whether the sensors have been along them. */
  followed = true
  /** If anything has a `Rotation`. */
  turns: Turns | undefined
  /** If anything is `Attached`. */
  attached: AttachedPaths | undefined
  startX = new Float64Array(0)
  startY = new Float64Array(0)
  endX = new Float64Array(0)
  endY = new Float64Array(0)
  /** Each entity's bends are a list, in time order. Index 0 ends a list. */
  firstBend = new Int32Array(0)
  private lastBend = new Int32Array(0)
  nextBend = new Int32Array(0)
  /** Time, x and y of each bend. */
  corners = new Float64Array(0)
  /** The entity of each bend. */
  private bent = new Int32Array(0)
  private bendCount = 0
  private bentPlaces = new Float64Array(0)

  /** Forgets every bend, and makes room for ids below `count`. */
  begin(count: number): void {
    for (; this.bendCount > 0; this.bendCount--) this.firstBend[this.bent[this.bendCount]] = 0
    this.followed = false
    if (count <= this.startX.length) return
    for (const name of ['startX', 'startY', 'endX', 'endY'] as const) this[name] = lengthened(this[name], count)
    this.firstBend = lengthened(this.firstBend, this.startX.length)
    this.lastBend = lengthened(this.lastBend, this.startX.length)
  }

  /** Sets the clock of each entity with a bend back to 0. All the others are still at 0. */
  rewind(clock: Float64Array): void {
    for (let bend = 1; bend <= this.bendCount; bend++) clock[this.bent[bend]] = 0
  }

  /** Records a change of course where the entity's path now ends, at its own clock's time. */
  bend(e: Entity, clock: Float64Array): void {
    const bend = ++this.bendCount
    if (bend >= this.nextBend.length) {
      this.nextBend = lengthened(this.nextBend, bend + 1)
      this.bent = lengthened(this.bent, this.nextBend.length)
      this.corners = lengthened(this.corners, 3 * this.nextBend.length)
    }
    this.corners[3 * bend] = clock[e]
    this.corners[3 * bend + 1] = this.endX[e]
    this.corners[3 * bend + 2] = this.endY[e]
    this.nextBend[bend] = 0
    this.bent[bend] = e
    if (this.firstBend[e] === 0) this.firstBend[e] = bend
    else this.nextBend[this.lastBend[e]] = bend
    this.lastBend[e] = bend
  }

  /** Whether the entity is still where movement left it, rather than teleported or new since. */
  leadsTo(e: Entity, position: { x: Float64Array; y: Float64Array }): boolean {
    return e < this.endX.length && this.endX[e] === position.x[e] && this.endY[e] === position.y[e]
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

  /** Where each entity with a bend was at a time: an x and a y, at twice the index of its first bend. */
  bentAt(time: number, point: Point): Float64Array {
    this.bentPlaces = lengthened(this.bentPlaces, 2 * this.nextBend.length)
    for (let bend = 1; bend <= this.bendCount; bend++) {
      if (this.firstBend[this.bent[bend]] !== bend) continue
      if (!this.attached?.locate(this.bent[bend], point)) this.pointAt(this.bent[bend], time, point)
      this.bentPlaces[2 * bend] = point.x
      this.bentPlaces[2 * bend + 1] = point.y
    }
    return this.bentPlaces
  }
}

/** The time of an entity's next bend after `time`, or else the end of the step. */
export function straightUntil({ firstBend, nextBend, corners }: Traces, e: Entity, time: number): number {
  let bend = firstBend[e]
  while (bend !== 0 && corners[3 * bend] <= time) bend = nextBend[bend]
  return bend === 0 ? DT : corners[3 * bend]
}

export const tracesOf = perWorld((world) => {
  const traces = new Traces()
  // The paths are not saved, so a restore discards them.
  kernelOf(world).memory.keep('traces', {
    save: () => [],
    load: () => Object.assign(traces, { tick: Number.NaN, followed: true }),
  })
  return traces
})
