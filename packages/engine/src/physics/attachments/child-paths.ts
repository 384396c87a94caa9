import { Position } from '../../components/motion.ts'
import { lengthOf, Point } from '../../geometry/box.ts'
import { lengthenColumns } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import type { EntitySet } from '../../world/entity-set.ts'
import type { Kernel } from '../../world/kernel.ts'
import { DT } from '../../world/world.ts'
import type { Traces } from '../state/traces.ts'
import type { Hierarchy } from './hierarchy.ts'
import type { Offsets } from './offsets.ts'

/** Hit areas follow an arc by chords, which are at most this many pixels from it. */
const ARC_TOLERANCE = 0.05
const MOST_CHORDS = 256

/** After a step, gives each child its parent's path, so that it is swept and drawn with it. */
export class ChildPaths {
  /** By child: the time of its latest bend, and 1 if it went round a parent, or hangs from one that did. */
  readonly columns = { clock: new Float64Array(0), isSwung: new Uint8Array(0) }
  private readonly point = new Point()

  constructor(
    private readonly kernel: Kernel,
    private readonly traces: Traces,
    private readonly hierarchy: Hierarchy,
    private readonly offsets: Offsets,
  ) {}

  /** `children` is the list as the step began. The pre-solve callback may have detached or reparented some since. */
  trace(children: readonly Entity[], attached: EntitySet): void {
    const { traces, columns, offsets, kernel } = this
    const { to, turns } = offsets.attached
    const positions = kernel.storage.table(Position)
    const { x, y } = kernel.peek(Position)
    lengthenColumns(columns, traces.startX.length)
    columns.isSwung.fill(0)
    for (const child of children) {
      const parent = to[child]
      if (parent !== this.hierarchy.parentOf(child) || !attached.has(child)) continue
      this.copyPath(child, parent)
      if (turns[child] && offsets.canTurn(child)) this.copyTurn(child, parent)
      if (x[child] !== traces.endX[child] || y[child] !== traces.endY[child] || traces.firstBend[child] !== 0)
        positions.noteWrite(child)
      x[child] = traces.endX[child]
      y[child] = traces.endY[child]
    }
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
    columns.isSwung[child] = start === angle ? columns.isSwung[parent] : 1
    columns.clock[child] = 0
    // Drawing asks where an entity was only if it has a bend, so one that would have none gets one at its start.
    if (columns.isSwung[child] === 1 && traces.firstBend[parent] === 0) traces.bend(child, columns.clock)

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
    const radius = lengthOf(this.offsets.at(child, 0))
    let chords = 1
    while (chords < MOST_CHORDS && radius * swing * swing > 8 * ARC_TOLERANCE * chords * chords) chords *= 2
    return chords
  }

  private angleAt(parent: Entity, time: number, endAngle: number): number {
    return this.traces.turns?.shownAt(parent, time, endAngle) ?? endAngle
  }
}
