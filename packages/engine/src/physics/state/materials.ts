import { Material } from '../../components/physical.ts'
import type { ShapeTable } from '../../shapes/shape-table.ts'
import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import type { EntitySet } from '../../world/entity-set.ts'
import type { Kernel } from '../../world/kernel.ts'

/** The bounce and friction of a pair of bodies. */
interface Surface {
  bounce: number
  friction: number
}

/** Reads `Material`, which is optional. The stage has the default one. */
export class Materials {
  /** Set by `characters()`. A contact with a character has no bounce and no friction. */
  characters: EntitySet | undefined
  readonly members: EntitySet
  readonly store: Store<typeof Material.defaults>

  constructor(kernel: Kernel) {
    this.members = kernel.storage.table(Material).members
    this.store = kernel.peek(Material)
  }

  combine(mover: Entity, other: Entity, surface: Surface): void {
    surface.bounce = 1
    surface.friction = 0
    if (this.hasCharacter(mover, other)) {
      surface.bounce = 0
      return
    }
    if (this.members.has(mover)) this.blend(mover, surface)
    if (this.members.has(other)) this.blend(other, surface)
  }

  hasCharacter(a: Entity, b: Entity): boolean {
    const { characters } = this
    return characters !== undefined && (characters.has(a) || characters.has(b))
  }

  private blend(e: Entity, surface: Surface): void {
    surface.bounce *= this.store.bounce[e]
    surface.friction = Math.max(surface.friction, this.store.friction[e])
  }
}

export function frictionOf({ members, store }: Materials, e: Entity): number {
  return members.has(e) ? store.friction[e] : 0
}

/** By default it is the shape's area. */
export function massOf({ members, store }: Materials, mover: Entity, shapes: ShapeTable): number {
  if (members.has(mover) && store.mass[mover] > 0) return store.mass[mover]
  if (shapes.isRound[mover] === 1) return Math.PI * shapes.radius[mover] * shapes.radius[mover]
  return shapes.hulls[mover]?.area ?? 4 * shapes.halfWidth[mover] * shapes.halfHeight[mover]
}
