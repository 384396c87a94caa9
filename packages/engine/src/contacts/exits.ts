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

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    private readonly open: readonly Side[],
  ) {}

  report(): void {
    const { world, bodies } = this
    const { shapes, x, y, halfWidth, halfHeight, radius } = bodies
    const { tick } = world
    const [width, height] = world.size
    this.outsideUntil = lengthened(this.outsideUntil, bodies.count)

    for (let index = 0; index < shapes.length; index++) {
      const e = shapes[index]
      const reachX = halfWidth[e] + radius[e]
      const reachY = halfHeight[e] + radius[e]
      if (x[e] <= -reachX) this.notePast(e, 'left', tick)
      if (x[e] >= width + reachX) this.notePast(e, 'right', tick)
      if (y[e] <= -reachY) this.notePast(e, 'top', tick)
      if (y[e] >= height + reachY) this.notePast(e, 'bottom', tick)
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
