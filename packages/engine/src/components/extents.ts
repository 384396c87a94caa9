import type { Box } from '../geometry/box.ts'
import type { Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import type { EntitySet } from '../world/entity-set.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import type { World } from '../world/world.ts'
import { Circle, Rect, Segment } from './shapes.ts'

/** The fields of any one shape component. With none, it is a point. */
export type ShapeFields = Partial<typeof Circle.defaults & typeof Rect.defaults & typeof Segment.defaults>

/** Reads an entity's shape as it is at this moment, whichever kind it has. */
class Extents {
  private readonly circles: EntitySet
  private readonly rects: EntitySet
  private readonly segments: EntitySet
  private readonly circle: Store<typeof Circle.defaults>
  private readonly rect: Store<typeof Rect.defaults>
  private readonly segment: Store<typeof Segment.defaults>

  constructor(world: World) {
    const kernel = kernelOf(world)
    this.circles = kernel.storage.table(Circle).members
    this.rects = kernel.storage.table(Rect).members
    this.segments = kernel.storage.table(Segment).members
    this.circle = kernel.peek(Circle)
    this.rect = kernel.peek(Rect)
    this.segment = kernel.peek(Segment)
  }

  /** The box that holds the shape, measured from `Position`. */
  bounds(e: Entity, box: Box): Box {
    if (this.segments.has(e)) {
      const { x1, y1, x2, y2, radius } = this.segment
      box.left = Math.min(x1[e], x2[e]) - radius[e]
      box.right = Math.max(x1[e], x2[e]) + radius[e]
      box.top = Math.min(y1[e], y2[e]) - radius[e]
      box.bottom = Math.max(y1[e], y2[e]) + radius[e]
      return box
    }
    const isRect = this.rects.has(e)
    const radius = this.circles.has(e) ? this.circle.radius[e] : 0
    box.right = isRect ? this.rect.width[e] / 2 : radius
    box.bottom = isRect ? this.rect.height[e] / 2 : radius
    box.left = -box.right
    box.top = -box.bottom
    return box
  }

  fields(e: Entity): ShapeFields {
    if (this.circles.has(e)) return { radius: this.circle.radius[e] }
    if (this.rects.has(e)) return { width: this.rect.width[e], height: this.rect.height[e] }
    const { x1, y1, x2, y2, radius } = this.segment
    return this.segments.has(e) ? { x1: x1[e], y1: y1[e], x2: x2[e], y2: y2[e], radius: radius[e] } : {}
  }
}

export const extentsOf = perWorld((world) => new Extents(world))
