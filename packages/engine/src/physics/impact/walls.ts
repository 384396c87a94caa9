import { Box } from '../../geometry/box.ts'
import type { Pair } from '../../geometry/pair.ts'
import { SEARCH_MARGIN } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import { DT, type World } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import { colliderOf, STAGE } from '../state/collider.ts'
import type { Manifold } from '../state/manifold.ts'
import type { ColliderSource, Impacts } from './impacts.ts'

/** An edge of the stage. */
export type Side = 'left' | 'right' | 'top' | 'bottom'

const NO_HULL = new Box()

/** The closed sides of the stage. Each is a box that reaches out for ever. */
export class Walls implements ColliderSource {
  /** The room between the walls, endless on the open sides. */
  private readonly room = new Box()
  private readonly swept = new Box()

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    private readonly impacts: Impacts,
    private readonly closed: readonly Side[],
  ) {}

  update(): void {
    const { room, closed } = this
    const [width, height] = this.world.size
    room.left = closed.includes('left') ? 0 : -Infinity
    room.top = closed.includes('top') ? 0 : -Infinity
    room.right = closed.includes('right') ? width : Infinity
    room.bottom = closed.includes('bottom') ? height : Infinity
  }

  predictAll(): void {
    const { movers } = this.bodies
    for (let index = this.nextNearWall(0); index < movers.length; index = this.nextNearWall(index + 1)) {
      this.predict(movers[index], this.bodies.sweptBounds(movers[index], 0, 1, this.swept))
    }
  }

  predict(mover: Entity, swept: Box): void {
    const { closed, impacts } = this
    if (this.isClear(swept)) return
    for (let index = 0; index < closed.length; index++) {
      this.pair(mover, closed[index], impacts.pair)
      impacts.consider(mover, colliderOf(STAGE, index + 1))
    }
  }

  collect(mover: Entity, manifold: Manifold): void {
    const { closed } = this
    if (this.isClear(manifold.bounds)) return
    for (let index = 0; index < closed.length; index++) {
      const { draft } = manifold
      this.pair(mover, closed[index], draft)
      draft.surfaceVx = draft.surfaceVy = 0
      manifold.keepIfTouching(colliderOf(STAGE, index + 1))
    }
  }

  /** The index of the next mover that can reach a wall in this step. With no call in it, the loop is far quicker. */
  private nextNearWall(from: number): number {
    const { movers, x, y, vx, vy } = this.bodies
    const { extent } = this.bodies.shapes
    const { left, top, right, bottom } = this.room
    // Local copies: V8 would reload an imported constant in every iteration.
    const seconds = DT
    const margin = SEARCH_MARGIN
    for (let index = from; index < movers.length; index++) {
      const e = movers[index]
      const reach = extent[e] + margin + (Math.abs(vx[e]) + Math.abs(vy[e])) * seconds
      if (Math.min(x[e] - left, right - x[e], y[e] - top, bottom - y[e]) <= reach) return index
    }
    return movers.length
  }

  private isClear(box: Box): boolean {
    const { room } = this
    return box.left > room.left && box.right < room.right && box.top > room.top && box.bottom < room.bottom
  }

  private pair(mover: Entity, side: Side, pair: Pair): void {
    const { bodies, room } = this
    const radius = bodies.shapes.radius[mover]
    const { left, top, right, bottom } = bodies.shapes.hulls[mover]?.bounds ?? NO_HULL
    // The walls give way just enough for a mover that is larger than the stage, which holds it in the middle.
    const insetX = Math.min(bodies.shapes.halfWidth[mover] + (right - left) / 2, (room.right - room.left) / 2 - radius)
    const insetY = Math.min(bodies.shapes.halfHeight[mover] + (bottom - top) / 2, (room.bottom - room.top) / 2 - radius)
    pair.left = side === 'right' ? room.right - insetX - (left + right) / 2 : -Infinity
    pair.right = side === 'left' ? room.left + insetX - (left + right) / 2 : Infinity
    pair.top = side === 'bottom' ? room.bottom - insetY - (top + bottom) / 2 : -Infinity
    pair.bottom = side === 'top' ? room.top + insetY - (top + bottom) / 2 : Infinity
    pair.radius = radius
    pair.hull = pair.ownHull = undefined
    pair.x = bodies.x[mover]
    pair.y = bodies.y[mover]
    pair.vx = bodies.vx[mover]
    pair.vy = bodies.vy[mover]
  }
}
