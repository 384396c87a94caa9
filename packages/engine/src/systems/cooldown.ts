import { component } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'

/** Something that an entity may do only so often. */
export interface Cooldown {
  /** True, and starts the wait, if the entity has none left. */
  readonly use: (world: World, entity: Entity) => boolean
  /** The ticks that the entity has left to wait. */
  readonly left: (world: World, entity: Entity) => number
}

/** Declares a cooldown. It needs no system: it keeps its time in a component of this name, added on first use. */
export function cooldown(name: string, ticks: number): Cooldown {
  if (!(Number.isInteger(ticks) && ticks >= 0)) {
    throw new Error(`The cooldown ${shown(name)} needs a whole number of ticks, but got ${shown(ticks)}.`)
  }
  const Waiting = component(name, { readyAt: 0 })
  const left: Cooldown['left'] = (world, entity) =>
    world.has(entity, Waiting) ? Math.max(world.store(Waiting).readyAt[entity] - world.tick, 0) : 0
  return {
    left,
    use(world, entity) {
      if (left(world, entity) > 0) return false
      world.add(entity, Waiting({ readyAt: world.tick + ticks }))
      return true
    },
  }
}
