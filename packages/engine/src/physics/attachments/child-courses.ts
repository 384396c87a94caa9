import { Position, Velocity } from '../../components/motion.ts'
import { Breakable, Solid } from '../../components/roles.ts'
import { lengthenColumns } from '../../geometry/columns.ts'
import { kindsIn } from '../../shapes/kinds.ts'
import type { Entity } from '../../world/entity.ts'
import type { EntitySet } from '../../world/entity-set.ts'
import { type Kernel, kernelOf } from '../../world/kernel.ts'
import { DT, type World } from '../../world/world.ts'
import type { PairCache } from '../state/pair-cache.ts'
import { angleAfterStep } from '../turning.ts'
import type { Offsets } from './offsets.ts'

/**
 * Before a step, gives children the velocities that take them where their parents are heading, so that a solid one
 * carries and pushes.
 */
export class ChildCourses {
  private readonly kernel: Kernel
  /** By child: the velocity that it needs, and its topmost parent. */
  private readonly plan = { vx: new Float64Array(0), vy: new Float64Array(0), root: new Int32Array(0) }

  constructor(
    private readonly world: World,
    private readonly offsets: Offsets,
    private readonly disabledPairs: PairCache,
  ) {
    this.kernel = kernelOf(world)
  }

  steer(children: readonly Entity[], attached: EntitySet): void {
    const { kernel, offsets, plan } = this
    const [solids, breakables, moving] = [Solid, Breakable, Velocity].map((role) => kernel.storage.table(role).members)
    const movers = kernel.queries.of(kindsIn(this.world).movers)
    const positions = kernel.storage.table(Position)
    const velocity = kernel.store(Velocity)
    const { to, turns } = offsets.attached
    lengthenColumns(plan, kernel.peek(Position).x.length)
    for (const child of children) {
      const parent = to[child] as Entity
      const isChild = attached.has(parent)
      plan.root[child] = isChild ? plan.root[parent] : parent
      plan.vx[child] = isChild ? plan.vx[parent] : moving.has(parent) ? velocity.x[parent] : 0
      plan.vy[child] = isChild ? plan.vy[parent] : moving.has(parent) ? velocity.y[parent] : 0
      const isSolid = solids.has(child) || breakables.has(child)
      const speed = offsets.canTurn(parent) ? this.addSwing(child, parent) : 0
      if (turns[child]) offsets.rotation.speed[child] = speed
      if (isSolid && movers.matches(plan.root[child])) this.disabledPairs.put(plan.root[child], child)
      if (isSolid && !moving.has(child)) this.world.add(child, Velocity)
      if (moving.has(child)) {
        velocity.x[child] = plan.vx[child]
        velocity.y[child] = plan.vy[child]
      } else if (moving.has(plan.root[child]) || plan.vx[child] !== 0 || plan.vy[child] !== 0) {
        // The step looks at an entity with no `Velocity` only if it has changed.
        positions.noteWrite(child)
      }
    }
  }

  /** Adds the chord of the child's way round its parent. Returns the parent's mean speed of turning. */
  private addSwing(child: Entity, parent: Entity): number {
    const { offsets, plan } = this
    const from = offsets.angleOf(parent)
    const to = angleAfterStep(offsets.rotation, parent)
    if (to === from) return 0
    const { x, y } = offsets.at(child, from)
    const end = offsets.at(child, to)
    plan.vx[child] += (end.x - x) / DT
    plan.vy[child] += (end.y - y) / DT
    return (to - from) / DT
  }
}
