import { OverlapTracker } from '../contacts/areas/overlap-tracker.ts'
import type { Entity } from '../world/entity.ts'
import { event } from '../world/events.ts'
import { named, type System } from '../world/game.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import type { World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

interface Overlap {
  readonly area: Entity
  readonly other: Entity
}

/** Sent when a shape starts to overlap a `HitArea`. Two areas each get their own. */
export const Enter = event<Overlap>('Enter')

/** Sent when a shape ceases to overlap a `HitArea`, or either of them is despawned. */
export const Leave = event<Overlap>('Leave')

const trackerOf = perWorld((world) => new OverlapTracker(world))

/** Sends `Enter` and `Leave`. It follows the paths that `movement` recorded, so a fast shape counts too. */
export function hitAreas(...none: []): System {
  checkNoOptions('hitAreas', none)
  return named('hitAreas', (world) => {
    for (const { area, other, entered } of trackerOf(world).update())
      world.emit(entered ? Enter : Leave, { area, other })
  })
}

/** The shapes that overlapped a `HitArea` when `hitAreas` last ran, in ascending order. */
export function overlapping(world: World, area: Entity): readonly Entity[] {
  if (!kernelOf(world).systems.some((system) => system.name === 'hitAreas')) {
    throw new Error('overlapping() needs hitAreas(), which is not in the list of systems.')
  }
  return trackerOf(world).overlapping(area)
}
