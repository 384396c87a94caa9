import type { Arena } from '../contacts/arena.ts'
import type { Bodies } from '../contacts/bodies.ts'
import type { ContactFinder, ContactSystem } from '../contacts/contact-system.ts'
import { Exits, type Side } from '../contacts/exits.ts'
import type { Touches } from '../contacts/touches.ts'
import { Box } from '../geometry/box.ts'
import type { Pair } from '../geometry/pair.ts'
import { ANYTHING } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import { listed, shown } from '../world/wording.ts'
import { checkedSystemOptions } from './system-options.ts'

export interface WallOptions {
  /** The sides that have no wall. */
  readonly open?: readonly Side[]
}

const SIDES: readonly Side[] = ['left', 'right', 'top', 'bottom']

/** Makes movers collide with the edges of the stage, and sends `Exited` for shapes that leave by an open side. */
export function wallBounce(options: WallOptions = {}): ContactSystem {
  const { open = [] } = checkedSystemOptions('wallBounce', options, { open: ANYTHING })
  if (!Array.isArray(open) || !open.every((side) => SIDES.includes(side))) {
    throw new Error(`wallBounce's open is ${shown(open)}, but must be a list out of ${listed(SIDES)}.`)
  }
  return { kind: 'contact', name: 'wallBounce', createFinder: (arena) => new Walls(arena, open) }
}

/** Each wall is a box that reaches out for ever. As an obstacle, its id is `-1 - index`. */
class Walls implements ContactFinder {
  private readonly bodies: Bodies
  private readonly exits: Exits | undefined
  private readonly closed: readonly Side[]
  /** The room between the walls, endless on the open sides. */
  private readonly room = new Box()

  constructor(
    private readonly arena: Arena,
    private readonly open: readonly Side[],
  ) {
    this.bodies = arena.bodies
    this.closed = SIDES.filter((side) => !open.includes(side))
    this.exits = open.length > 0 ? new Exits(arena.world, this.bodies, open) : undefined
    if (this.exits) arena.kernel.memory.keep('exits', this.exits)
  }

  prepare(): void {
    const { room, open } = this
    const [width, height] = this.arena.world.size
    room.left = open.includes('left') ? -Infinity : 0
    room.top = open.includes('top') ? -Infinity : 0
    room.right = open.includes('right') ? Infinity : width
    room.bottom = open.includes('bottom') ? Infinity : height
  }

  predictAll(): void {
    for (const mover of this.arena.outliers.all()) {
      this.bodies.sweptBounds(mover, 0, 1, this.arena.ahead)
      this.predict(mover)
    }
  }

  predict(mover: Entity): void {
    if (!this.isClear(this.arena.ahead)) this.consider(mover)
  }

  collect(mover: Entity, touches: Touches): void {
    const { closed } = this
    if (this.isClear(touches.bounds)) return
    for (let index = 0; index < closed.length; index++) {
      this.pair(mover, closed[index], touches.draft)
      touches.keepIfTouching(-1 - index, this, false)
    }
  }

  end(): void {
    this.exits?.report()
  }

  private consider(mover: Entity): void {
    const { closed } = this
    const { forecast } = this.arena
    for (let index = 0; index < closed.length; index++) {
      this.pair(mover, closed[index], forecast.pair)
      forecast.consider(mover, -1 - index)
    }
  }

  private isClear(box: Box): boolean {
    const { room } = this
    return box.left > room.left && box.right < room.right && box.top > room.top && box.bottom < room.bottom
  }

  private pair(mover: Entity, side: Side, pair: Pair): void {
    const { bodies, room } = this
    const radius = bodies.sizes.radius[mover]
    // The walls give way just enough for a mover that is larger than the stage, which holds it in the middle.
    const insetX = Math.min(bodies.sizes.halfWidth[mover], (room.right - room.left) / 2 - radius)
    const insetY = Math.min(bodies.sizes.halfHeight[mover], (room.bottom - room.top) / 2 - radius)
    pair.left = side === 'right' ? room.right - insetX : -Infinity
    pair.right = side === 'left' ? room.left + insetX : Infinity
    pair.top = side === 'bottom' ? room.bottom - insetY : -Infinity
    pair.bottom = side === 'top' ? room.top + insetY : Infinity
    pair.radius = radius
    pair.slanted = false
    pair.x = bodies.x[mover]
    pair.y = bodies.y[mover]
    pair.vx = bodies.vx[mover]
    pair.vy = bodies.vy[mover]
  }
}
