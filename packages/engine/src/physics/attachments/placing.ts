import { Attached } from '../../components/attached.ts'
import { Position } from '../../components/motion.ts'
import type { Entity } from '../../world/entity.ts'
import { type Kernel, kernelOf } from '../../world/kernel.ts'
import type { Table } from '../../world/table.ts'
import type { World } from '../../world/world.ts'
import type { Hierarchy } from './hierarchy.ts'
import type { Offsets } from './offsets.ts'

/** Puts each child in its place between systems, and despawns those whose parents have died. */
export class Placing {
  private readonly kernel: Kernel
  private readonly positions: Table
  private readonly attachments: Table
  private placedAt = Number.NaN

  constructor(
    private readonly world: World,
    private readonly hierarchy: Hierarchy,
    private readonly offsets: Offsets,
  ) {
    this.kernel = kernelOf(world)
    this.positions = this.kernel.storage.table(Position)
    this.attachments = this.kernel.storage.table(Attached)
  }

  /** Placing again changes nothing, so this only saves time. */
  get isStale(): boolean {
    return this.attachments.members.version > 0 && this.revision !== this.placedAt
  }

  run(): void {
    const { kernel, offsets } = this
    kernel.checks.checkWritten(
      offsets.rotations ? [Position, Attached, offsets.rotations.component] : [Position, Attached],
    )
    const { to } = offsets.attached
    const orphans = new Set<Entity>()
    for (const child of this.hierarchy.order()) {
      const parent = to[child]
      if (parent === undefined || (orphans.size > 0 && orphans.has(parent))) orphans.add(child)
      else this.place(child, parent)
    }
    // The order of deaths decides which ids are used next, so it must not depend on how the hierarchy was come by.
    for (const orphan of [...orphans].sort((a, b) => a - b)) this.world.despawn(orphan)
    this.placedAt = this.revision
  }

  /** Differs after anything that can move a child or end its parent. */
  private get revision(): number {
    const { positions, attachments, offsets } = this
    offsets.update()
    const turned = offsets.rotations ? offsets.rotations.revision + offsets.rotations.members.version : 0
    const placed = positions.revision + positions.motions + positions.members.version
    return placed + turned + attachments.revision + this.kernel.storage.ids.living.version
  }

  private place(child: Entity, parent: Entity): void {
    const { positions, offsets } = this
    if (!positions.members.has(parent))
      throw new Error(`Entity ${child} is attached to entity ${parent}, which has no Position.`)
    if (!positions.members.has(child)) this.world.add(child, Position)
    const { x, y } = positions.store as Record<'x' | 'y', Float64Array>
    const angle = offsets.angleOf(parent)
    const offset = offsets.at(child, angle)
    if (x[child] !== x[parent] + offset.x || y[child] !== y[parent] + offset.y) positions.noteWrite(child)
    x[child] = x[parent] + offset.x
    y[child] = y[parent] + offset.y
    if (offsets.attached.turns[child]) this.turn(child, angle + offsets.attached.angle[child])
  }

  private turn(child: Entity, angle: number): void {
    const { offsets } = this
    if (!offsets.canTurn(child)) throw new Error(`Attached.turns needs Rotation, which entity ${child} lacks.`)
    if (offsets.rotation.angle[child] !== angle) offsets.rotations?.noteWrite(child)
    offsets.rotation.angle[child] = angle
  }
}
