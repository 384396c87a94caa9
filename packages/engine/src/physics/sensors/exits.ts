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
    const past = new Set<Entity>()
    for (const entities of [bodies.moving, others]) {
      for (let index = 0; index < entities.length; index++) {
        const e = entities[index]
        if (bodies.shapes.has[e] === 1 && this.isOff(bodies.shapes.boundsAt(e, bodies, this.box), size)) past.add(e)
        else if (outside.size > 0) outside.delete(e)
      }
    }
    const exits = [...past].flatMap((entity) => {
      const side = this.exitOf(entity, size)
      return side ? { entity, side } : []
    })
    for (const exit of exits.sort((a, b) => a.entity - b.entity)) kernelOf(world).events.emit(Exited, exit)
  }

  /** For a shape that is off the stage: the side that it has just left by, if any. */
  private exitOf(e: Entity, size: Size): Side | undefined {
    const { bodies, box, outside } = this
    const { startX, startY } = bodies.traces
    // One that was put back on the stage between two steps exits anew.
    const wasOutside = outside.has(e) && this.isOff(bodies.shapes.boundsAt(e, { x: startX, y: startY }, box), size)
    const { left, top, right, bottom } = bodies.shapes.boundsAt(e, bodies, box)
    const isPast = { left: right <= 0, right: left >= size[0], top: bottom <= 0, bottom: top >= size[1] }
    const headsIn = { left: bodies.vx[e] > 0, right: bodies.vx[e] < 0, top: bodies.vy[e] > 0, bottom: bodies.vy[e] < 0 }
    const side = this.open.find((side) => isPast[side] && (wasOutside || (!headsIn[side] && bodies.takesPart(e))))
    if (side) outside.add(e)
    else outside.delete(e)
    return wasOutside ? undefined : side
  }

  private isOff({ left, top, right, bottom }: Box, size: Size): boolean {
    return right <= 0 || left >= size[0] || bottom <= 0 || top >= size[1]
  }
}
