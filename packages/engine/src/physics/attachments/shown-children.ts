import { Position } from '../../components/motion.ts'
import { Point } from '../../geometry/box.ts'
import { lengthenColumns } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import type { Kernel } from '../../world/kernel.ts'
import type { AttachedPaths, Traces } from '../state/traces.ts'
import type { ChildPaths } from './child-paths.ts'
import type { Hierarchy } from './hierarchy.ts'
import type { Offsets } from './offsets.ts'

/**
 * Where to draw the children whose traces do not say: those on arcs, which bends only come near, and those that have
 * been put somewhere else since the movement.
 */
export class ShownChildren implements AttachedPaths {
  /** By child. */
  private readonly shown = { has: new Uint8Array(0), x: new Float64Array(0), y: new Float64Array(0) }
  private readonly point = new Point()

  constructor(
    private readonly kernel: Kernel,
    private readonly traces: Traces,
    private readonly hierarchy: Hierarchy,
    private readonly offsets: Offsets,
    private readonly paths: ChildPaths,
  ) {}

  show(time: number): readonly Entity[] {
    const { traces, offsets, shown, point } = this
    const position = this.kernel.peek(Position)
    const { to } = offsets.attached
    const { isSwung } = this.paths.columns
    const offTrace: Entity[] = []
    lengthenColumns(shown, position.x.length)
    shown.has.fill(0)
    for (const child of this.hierarchy.order()) {
      const parent = to[child]
      if (parent === undefined) continue
      const hasTrace = traces.leadsTo(child, position)
      if (hasTrace && isSwung[child] !== 1 && shown.has[parent] === 0) continue
      if (!hasTrace || traces.firstBend[child] === 0) offTrace.push(child)
      point.x = position.x[parent]
      point.y = position.y[parent]
      if (!this.locate(parent, point) && traces.leadsTo(parent, position)) traces.pointAt(parent, time, point)
      const angle = offsets.angleOf(parent)
      const offset = offsets.at(child, traces.turns?.shownAt(parent, time, angle) ?? angle)
      shown.has[child] = 1
      shown.x[child] = point.x + offset.x
      shown.y[child] = point.y + offset.y
    }
    return offTrace
  }

  locate(e: Entity, point: Point): boolean {
    if (this.shown.has[e] !== 1) return false
    point.x = this.shown.x[e]
    point.y = this.shown.y[e]
    return true
  }

  treeOf(e: Entity): Entity[] {
    return this.hierarchy.treeOf(e)
  }
}
