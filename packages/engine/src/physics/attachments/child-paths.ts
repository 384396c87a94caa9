import { Position } from '../../components/motion.ts'
import { Point } from '../../geometry/box.ts'
import { lengthenColumns } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import type { EntitySet } from '../../world/entity-set.ts'
import type { Kernel } from '../../world/kernel.ts'
import { DT } from '../../world/world.ts'
import type { AttachedPaths, Traces } from '../state/traces.ts'
import type { Hierarchy } from './hierarchy.ts'
import type { Offsets } from './offsets.ts'

/** Hit areas follow an arc by chords, which are at most this many pixels from it. */
const ARC_TOLERANCE = 0.05
const MOST_CHORDS = 256

/** After a step, gives each child its parent's path, so that it is swept and drawn with it. */
export class ChildPaths implements AttachedPaths {
  /** The children that went round a parent, or hang from one that did, each after its parent. */
  private readonly swung: Entity[] = []
  /** By child. All but the first two are kept only for those that were swung. */
  private readonly columns = {
    isSwung: new Uint8Array(0),
    clock: new Float64Array(0),
    parent: new Int32Array(0),
    angle: new Float64Array(0),
    shownX: new Float64Array(0),
    shownY: new Float64Array(0),
  }
  private shownTime = Number.NaN
  private readonly point = new Point()

  constructor(
    private readonly kernel: Kernel,
    private readonly traces: Traces,
    private readonly hierarchy: Hierarchy,
    private readonly offsets: Offsets,
  ) {}

  /** For the children as the step began, of which the pre-solve callback may have freed some. */
  trace(children: readonly Entity[], attached: EntitySet): void {
    const { traces, columns, offsets, kernel } = this
    const { to, turns } = offsets.attached
    const positions = kernel.storage.table(Position)
    const { x, y } = kernel.peek(Position)
    lengthenColumns(columns, traces.startX.length)
    for (const child of this.swung.splice(0)) columns.isSwung[child] = 0
    this.shownTime = Number.NaN
    for (const child of children) {
      const parent = to[child]
      if (!parent || !attached.has(child) || parent >= traces.startX.length) continue
      this.copyPath(child, parent)
      if (turns[child] && offsets.canTurn(child)) this.copyTurn(child, parent)
      if (x[child] !== traces.endX[child] || y[child] !== traces.endY[child] || traces.firstBend[child] !== 0)
        positions.noteWrite(child)
      x[child] = traces.endX[child]
      y[child] = traces.endY[child]
    }
  }

  locate(e: Entity, time: number, point: Point): boolean {
    const { isSwung, shownX, shownY } = this.columns
    if (isSwung[e] !== 1) return false
    if (time !== this.shownTime) this.showAll(time)
    point.x = shownX[e]
    point.y = shownY[e]
    return true
  }

  treeOf(e: Entity): Entity[] {
    return this.hierarchy.treeOf(e)
  }

  /** The child bends wherever its parent does, and at the ends of its own chords. */
  private copyPath(child: Entity, parent: Entity): void {
    const { traces, columns, point } = this
    const angle = this.offsets.angleOf(parent)
    const start = this.angleAt(parent, 0, angle)
    const chords = start === angle ? 1 : this.chordsFor(child, Math.abs(angle - start))
    traces.firstBend[child] = 0
    this.moveTo(child, traces.startX[parent], traces.startY[parent], start)
    traces.startX[child] = traces.endX[child]
    traces.startY[child] = traces.endY[child]
    if (start !== angle || columns.isSwung[parent] === 1) this.noteSwung(child, parent, angle)

    for (let bend = traces.firstBend[parent], chord = 1; bend !== 0 || chord < chords; ) {
      const bendTime = bend === 0 ? DT : traces.corners[3 * bend]
      const chordTime = (DT * chord) / chords
      if (bend !== 0 && bendTime <= chordTime) {
        point.x = traces.corners[3 * bend + 1]
        point.y = traces.corners[3 * bend + 2]
        bend = traces.nextBend[bend]
      } else traces.pointAt(parent, chordTime, point)
      if (chordTime <= bendTime && chord < chords) chord++
      columns.clock[child] = Math.min(bendTime, chordTime)
      this.moveTo(child, point.x, point.y, this.angleAt(parent, columns.clock[child], angle))
      traces.bend(child, columns.clock)
    }
    this.moveTo(child, traces.endX[parent], traces.endY[parent], angle)
  }

  /** Drawing asks where an entity was only if it has a bend, so one that would have none gets one at its start. */
  private noteSwung(child: Entity, parent: Entity, angle: number): void {
    const { columns, traces } = this
    this.swung.push(child)
    columns.isSwung[child] = 1
    columns.parent[child] = parent
    columns.angle[child] = angle
    columns.clock[child] = 0
    if (traces.firstBend[parent] === 0) traces.bend(child, columns.clock)
  }

  private copyTurn(child: Entity, parent: Entity): void {
    const { offsets } = this
    const { turns } = this.traces
    const angle = offsets.angleOf(parent) + offsets.attached.angle[child]
    if (!turns || turns.speed[child] === 0) return
    offsets.rotation.angle[child] = turns.end[child] = angle
    turns.speed[child] = turns.speed[parent]
    turns.until[child] = turns.until[parent]
  }

  private moveTo(child: Entity, parentX: number, parentY: number, angle: number): void {
    const offset = this.offsets.at(child, angle)
    this.traces.endX[child] = parentX + offset.x
    this.traces.endY[child] = parentY + offset.y
  }

  /** A power of two, so that the chords of a chain end together. A chord is r·θ²/8 from its arc. */
  private chordsFor(child: Entity, swing: number): number {
    const { x, y } = this.offsets.attached
    const radius = Math.sqrt(x[child] * x[child] + y[child] * y[child])
    let chords = 1
    while (chords < MOST_CHORDS && radius * swing * swing > 8 * ARC_TOLERANCE * chords * chords) chords *= 2
    return chords
  }

  private angleAt(parent: Entity, time: number, endAngle: number): number {
    return this.traces.turns?.shownAt(parent, time, endAngle) ?? endAngle
  }

  /** All at once, since each needs its parent's place. */
  private showAll(time: number): void {
    const { point, traces, offsets } = this
    const { parent, angle, isSwung, shownX, shownY } = this.columns
    for (const child of this.swung) {
      const above = parent[child]
      if (isSwung[above] === 0) traces.pointAt(above, time, point)
      const offset = offsets.at(child, this.angleAt(above, time, angle[child]))
      shownX[child] = (isSwung[above] === 1 ? shownX[above] : point.x) + offset.x
      shownY[child] = (isSwung[above] === 1 ? shownY[above] : point.y) + offset.y
    }
    this.shownTime = time
  }
}
