import { Box } from '../geometry/box.ts'
import { lengthened } from '../geometry/lengthened.ts'
import type { Entity } from '../world/entity.ts'
import { event } from '../world/events.ts'
import type { World } from '../world/world.ts'
import type { Bodies } from './bodies.ts'

/** An edge of the stage. */
export type Side = 'left' | 'right' | 'top' | 'bottom'

/** Sent once when a shape is wholly past an open side, unless it is on its way in. */
export const Exited = event<{ readonly entity: Entity; readonly side: Side }>('Exited')

/** Watches the open sides of the stage. */
export class Exits {
  /** For each entity that has exited, the tick after the last in which it was outside. Ids rest longer than a tick. */
  private outsideUntil = new Float64Array(0)
  private readonly box = new Box()

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    private readonly open: readonly Side[],
  ) {}

  report(): void {
    const { world, bodies, box } = this
    const { shapes, x, y, sizes } = bodies
    const { tick, size } = world
    this.outsideUntil = lengthened(this.outsideUntil, bodies.count)

    for (let index = 0; index < shapes.length; index++) {
      const e = shapes[index]
      box.left = box.right = x[e]
      box.top = box.bottom = y[e]
      sizes.widen(e, box)
      if (box.right <= 0) this.notePast(e, 'left', tick)
      if (box.left >= size[0]) this.notePast(e, 'right', tick)
      if (box.bottom <= 0) this.notePast(e, 'top', tick)
      if (box.top >= size[1]) this.notePast(e, 'bottom', tick)
    }
  }

  private notePast(entity: Entity, side: Side, tick: number): void {
    if (!this.open.includes(side)) return
    const reported = this.outsideUntil[entity] >= Math.max(tick, 1)
    if (!reported && (this.headsIn(entity, side) || !this.bodies.takesPart(entity))) return
    this.outsideUntil[entity] = tick + 1
    if (!reported) this.world.emit(Exited, { entity, side })
  }

  private headsIn(e: Entity, side: Side): boolean {
    const speed = side === 'left' || side === 'right' ? this.bodies.vx[e] : this.bodies.vy[e]
    return side === 'left' || side === 'top' ? speed > 0 : speed < 0
  }
}
