import { Position, Velocity } from '../components/motion.ts'
import { Breakable, HitArea, Solid } from '../components/roles.ts'
import type { Box } from '../geometry/box.ts'
import type { AnyComponent } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import { either, not, type Term } from '../world/queries.ts'
import type { Table } from '../world/table.ts'
import type { World } from '../world/world.ts'
import { type ShapeKind, shapeKindOf } from './shape.ts'
import type { ShapeTable } from './shape-table.ts'

export interface KindInUse extends ShapeKind {
  readonly table: Table
  readonly store: object
}

/** How a world's shapes are turned. The component brings it, so a game with no `Rotation` does not download that. */
export interface Turner {
  readonly table: Table
  /** 0 for an entity with no `Rotation`. */
  angleOf(e: Entity): number
  turn(shapes: ShapeTable, e: Entity): void
  bounds(kind: KindInUse, e: Entity, box: Box): void
}

export interface RotationTraits {
  readonly turner?: (table: Table) => Turner
}

/** A component whose entities go where they are put, and so are no movers. */
interface AttachmentTraits {
  readonly isCarried?: boolean
}

/** The kinds of shape that a world has met so far. */
class Kinds {
  readonly all: readonly KindInUse[]
  readonly turner: Turner | undefined
  /** Those of the shapes, and of what turns them. */
  readonly tables: readonly Table[]
  readonly components: readonly AnyComponent[]
  /** The query terms for all shapes, and for those that are movers. */
  readonly shapes: readonly Term[]
  readonly movers: readonly Term[]

  constructor(tables: readonly Table[]) {
    this.all = tables.flatMap((table) => {
      const kind = shapeKindOf(table.component)
      return kind ? { ...kind, table, store: table.store } : []
    })
    ;[this.turner] = tables.flatMap((table) => (table.component as RotationTraits).turner?.(table) ?? [])
    this.tables = [...this.all, this.turner ?? []].flat().map(({ table }) => table)
    this.components = this.tables.map(({ component }) => component)
    this.shapes = [Position, either(...this.all.map(({ table }) => table.component))]
    const carried = tables.flatMap(({ component }) => ((component as AttachmentTraits).isCarried ? component : []))
    this.movers = [...this.shapes, Velocity, not(Solid, Breakable, HitArea, ...carried)]
  }

  of(e: Entity): KindInUse | undefined {
    const { all } = this
    for (let index = 0; index < all.length; index++) if (all[index].table.members.has(e)) return all[index]
    return undefined
  }

  /** The box that holds an entity's shape as it is at this moment, measured from `Position`. With none, it is a point. */
  bounds(e: Entity, box: Box): Box {
    const kind = this.of(e)
    if (kind && this.turner?.angleOf(e)) this.turner.bounds(kind, e, box)
    else if (kind) kind.bounds(kind.store, e, box)
    else box.left = box.top = box.right = box.bottom = 0
    return box
  }
}

const latestOf = perWorld((world) => ({ tables: kernelOf(world).storage.tables, version: 0, kinds: new Kinds([]) }))

/** Ask again after anything may have been spawned. */
export function kindsIn(world: World): Kinds {
  const latest = latestOf(world)
  if (latest.version !== latest.tables.version) latest.kinds = new Kinds(latest.tables.all)
  latest.version = latest.tables.version
  return latest.kinds
}
