import { Position, Velocity } from '../../components/motion.ts'
import { WorldShapes } from '../../shapes/world-shapes.ts'
import type { AnyComponent, Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import type { EntitySet } from '../../world/entity-set.ts'
import { kernelOf } from '../../world/kernel.ts'
import type { World } from '../../world/world.ts'
import { Grid } from './grid.ts'
import { placeShape } from './place-shape.ts'

/** A cell is as wide as this many typical shapes, so that most are listed in only one or two. */
export const SHAPES_PER_CELL = 2

/** Every shape of a world, with those that have no `Velocity` in a grid. */
export class ShapeIndex {
  readonly shapes: WorldShapes
  readonly static = new Grid((shapeSize) => SHAPES_PER_CELL * shapeSize)
  readonly position: Store<typeof Position.defaults>
  private readonly haveVelocity: EntitySet

  constructor(world: World, roles: readonly AnyComponent[] = []) {
    this.shapes = new WorldShapes(world, roles)
    this.position = kernelOf(world).peek(Position)
    this.haveVelocity = kernelOf(world).storage.table(Velocity).members
  }

  /** Catches up with the world, and returns the entities that have changed. */
  update(): readonly Entity[] {
    const { shapes } = this
    const changed = shapes.update()
    for (const e of changed) {
      if (shapes.has[e] === 1 && !this.haveVelocity.has(e)) placeShape(this.static, shapes, e, this.position)
      else this.static.remove(e)
    }
    return changed
  }
}
