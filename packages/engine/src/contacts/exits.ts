import { Box } from '../geometry/box.ts'
import { lengthened } from '../geometry/lengthened.ts'
import type { Entity } from '../world/entity.ts'
import { event } from '../world/events.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Keeper } from '../world/memory.ts'
import type { World } from '../world/world.ts'
import type { Bodies } from './bodies.ts'

/** An edge of the stage. */
export type Side = 'left' | 'right' | 'top' | 'bottom'

/** Sent once when a shape is wholly past an open side, unless it is on its way in. */
export const Exited = event<{ readonly entity: Entity; readonly side: Side }>('Exited')

/** Watches the open sides of the stage. */
export class Exits implements Keeper {
  /** For each entity that has exited, the last report in which it was still outside. */
  private outsideAt = new Float64Array(0)
  private reports = 1
  private readonly box = new Box()
  private readonly start = new Box()

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    private readonly open: readonly Side[],
  ) {}

  save(): number[] {
    const outside: number[] = []
    for (let e = this.outsideAt.indexOf(this.reports); e >= 0; e = this.outsideAt.indexOf(this.reports, e + 1))
      outside.push(e)
    return outside
  }

  load(outside: readonly number[]): void {
    this.outsideAt = lengthened(this.outsideAt, kernelOf(this.world).storage.ids.highest + 1)
    this.reports += 2
    for (const e of outside) this.outsideAt[e] = this.reports
  }

  report(): void {
    const { world, bodies, box } = this
    const { shapes, x, y } = bodies
    const { size } = world
    this.outsideAt = lengthened(this.outsideAt, bodies.count)
    this.reports++

    for (let index = 0; index < shapes.length; index++) {
      const e = shapes[index]
      this.boundsAt(e, x, y, box)
      if (box.right <= 0) this.notePast(e, 'left')
      if (box.left >= size[0]) this.notePast(e, 'right')
      if (box.bottom <= 0) this.notePast(e, 'top')
      if (box.top >= size[1]) this.notePast(e, 'bottom')
    }
  }

  private notePast(entity: Entity, side: Side): void {
    if (!this.open.includes(side)) return
    const since = this.reports - this.outsideAt[entity]
    const reported = since === 0 || (since === 1 && this.startedOutside(entity))
    if (!reported && (this.headsIn(entity, side) || !this.bodies.takesPart(entity))) return
    this.outsideAt[entity] = this.reports
    if (!reported) this.world.emit(Exited, { entity, side })
  }

  /** False for one that was put back on the stage between two steps. */
  private startedOutside(e: Entity): boolean {
    const { startX, startY } = this.bodies.paths
    const [width, height] = this.world.size
    const { left, top, right, bottom } = this.boundsAt(e, startX, startY, this.start)
    return right <= 0 || left >= width || bottom <= 0 || top >= height
  }

  private boundsAt(e: Entity, x: Float64Array, y: Float64Array, box: Box): Box {
    box.left = box.right = x[e]
    box.top = box.bottom = y[e]
    this.bodies.sizes.widen(e, box)
    return box
  }

  private headsIn(e: Entity, side: Side): boolean {
    const speed = side === 'left' || side === 'right' ? this.bodies.vx[e] : this.bodies.vy[e]
    return side === 'left' || side === 'top' ? speed > 0 : speed < 0
  }
}
