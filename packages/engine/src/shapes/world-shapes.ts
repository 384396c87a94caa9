import { Position, Velocity } from '../components/motion.ts'
import { Box } from '../geometry/box.ts'
import { Changes } from '../world/changes.ts'
import type { AnyComponent } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Table } from '../world/table.ts'
import type { World } from '../world/world.ts'
import { kindsIn } from './kinds.ts'
import { ShapeTable } from './shape-table.ts'

/** Throws if any place, velocity or size is not a fit number, and says whose it is. */
export function checkGeometry(world: World): void {
  kernelOf(world).checks.check([Position, Velocity, ...kindsIn(world).components])
}

/** A world's shapes as they were at the last `update`. That costs nothing for those that have not changed. */
export class WorldShapes extends ShapeTable {
  private readonly changes = new Changes()
  private readonly watched = new Set<Table>()
  private readonly position: Table
  private readonly box = new Box()

  /** An entity also counts as changed when it gains or loses one of the `roles`. */
  constructor(
    private readonly world: World,
    roles: readonly AnyComponent[],
  ) {
    super()
    const { storage } = kernelOf(world)
    this.position = storage.table(Position)
    this.changes.watchValues(this.position, storage.table(Velocity).members)
    for (const role of [Velocity, ...roles]) this.changes.watchMembers(storage.table(role))
  }

  /** Returns the entities whose shape, place or role may have changed, leaving out the motion of those with `Velocity`. */
  update(): readonly Entity[] {
    const { world, changes, watched, box } = this
    const kinds = kindsIn(world)
    if (watched.size < kinds.tables.length) {
      for (const table of kinds.tables) if (!watched.has(table)) changes.watchValues(table)
      for (const table of kinds.tables) watched.add(table)
    }
    const changed = changes.take()
    if (changed.length === 0) return changed

    const kernel = kernelOf(world)
    const position = kernel.peek(Position)
    this.reserve(Math.max(kernel.storage.ids.highest, changed[changed.length - 1]) + 1)
    let isFit = true
    for (const e of changed) {
      const isPlaced = this.position.members.has(e)
      const kind = isPlaced ? kinds.of(e) : undefined
      this.decode(e, kind, kind?.store)
      if (!isPlaced) continue
      kinds.turner?.turn(this, e)
      isFit &&= Number.isFinite(position.x[e] + position.y[e] + this.outerRadius[e])
      if (!kind) continue
      kind.bounds(kind.store, e, box)
      isFit &&= box.right >= box.left && box.bottom >= box.top
    }
    if (!isFit) {
      changes.add(changed)
      checkGeometry(world)
    }
    return changed
  }
}
