import { Box } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import { event } from '../../world/events.ts'
import { kernelOf } from '../../world/kernel.ts'
import type { Keeper } from '../../world/memory.ts'
import type { Size } from '../../world/schema.ts'
import type { World } from '../../world/world.ts'
import type { Side } from '../impact/walls.ts'
import type { Bodies } from '../state/bodies.ts'

/** Sent once when a shape is wholly past an open side, unless it is on its way in. */
export const Exited = event<{ readonly entity: Entity; readonly side: Side }>('Exited')

type Places = Pick<Bodies, 'x' | 'y'>

/** Watches the open sides of the stage. */
export class Exits implements Keeper {
  /** The shapes that have exited, and are still outside. */
  private outside = new Set<Entity>()
  /** The stage when every shape was last looked at. Since then, only those that move or have changed need be. */
  private size: Size | undefined
  private readonly box = new Box()

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    private readonly open: readonly Side[],
  ) {}

  save(): number[] {
    return [...this.outside].sort((a, b) => a - b)
  }

  load(outside: readonly number[]): void {
    this.outside = new Set(outside)
    this.size = undefined
  }

  report(changed: readonly Entity[]): void {
    const { world, bodies, outside } = this
    const { size } = world
    const others = size === this.size ? changed : Array.from({ length: bodies.count }, (_, e) => e)
    this.size = size
    const start = { x: bodies.traces.startX, y: bodies.traces.startY }
    const exits = new Map<Entity, Side>()
    for (const entities of [bodies.moving, others]) {
      for (let index = 0; index < entities.length; index++) {
        const e = entities[index]
        if (bodies.shapes.has[e] === 1 && this.isOff(e, bodies, size)) this.follow(e, start, size, exits)
        else if (outside.size > 0) outside.delete(e)
      }
    }
    for (const [entity, side] of [...exits].sort(([a], [b]) => a - b))
      kernelOf(world).events.emit(Exited, { entity, side })
  }

  /** For a shape that is off the stage: notes the side that it has just left by, if any. */
  private follow(e: Entity, start: Places, size: Size, exits: Map<Entity, Side>): void {
    const { bodies, open, outside } = this
    // One that was put back on the stage between two steps exits anew.
    const wasOutside = outside.has(e) && this.isOff(e, start, size)
    const box = bodies.shapes.boundsAt(e, bodies, this.box)
    for (let index = 0; index < open.length; index++) {
      if (!isPast(box, open[index], size)) continue
      if (wasOutside) return
      if (headsIn(bodies, e, open[index]) || !bodies.takesPart(e)) continue
      outside.add(e)
      exits.set(e, open[index])
      return
    }
    outside.delete(e)
  }

  private isOff(e: Entity, places: Places, size: Size): boolean {
    const { left, top, right, bottom } = this.bodies.shapes.boundsAt(e, places, this.box)
    return right <= 0 || left >= size[0] || bottom <= 0 || top >= size[1]
  }
}

function isPast(box: Box, side: Side, size: Size): boolean {
  if (side === 'left' || side === 'top') return (side === 'left' ? box.right : box.bottom) <= 0
  return side === 'right' ? box.left >= size[0] : box.top >= size[1]
}

function headsIn({ vx, vy }: Bodies, e: Entity, side: Side): boolean {
  const speed = side === 'left' || side === 'right' ? vx[e] : vy[e]
  return side === 'left' || side === 'top' ? speed > 0 : speed < 0
}
