import { HitArea } from '../components/roles.ts'
import { OverlapTracker } from '../physics/sensors/overlap-tracker.ts'
import { Overlaps } from '../physics/sensors/overlaps.ts'
import { PendingPaths } from '../physics/sensors/pending-paths.ts'
import { TileOverlaps } from '../physics/sensors/tile-overlaps.ts'
import type { Cell } from '../shapes/tile-shapes.ts'
import type { Entity } from '../world/entity.ts'
import { event } from '../world/events.ts'
import { kernelOf } from '../world/kernel.ts'
import { OVERLAPS, TILE_OVERLAPS } from '../world/memory.ts'
import { perWorld } from '../world/per-world.ts'
import { named } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

interface Overlap {
  readonly area: Entity
  readonly other: Entity
  /** Which tile, if either of them is a layer of tiles. */
  readonly tile?: Cell
}

/** Sent when a shape starts to overlap a `HitArea`. Two areas each get their own. */
export const Enter = event<Overlap>('Enter')

/** Sent when a shape ceases to overlap a `HitArea`, or either of them is despawned. */
export const Leave = event<Overlap>('Leave')

const sensorsOf = perWorld((world) => {
  const kernel = kernelOf(world)
  const overlaps = new Overlaps(kernel)
  const tileOverlaps = new TileOverlaps(overlaps.isOwed)
  const pendingPaths = new PendingPaths(world, () => listsHitAreas(world))
  kernel.memory.keep(OVERLAPS, overlaps)
  kernel.memory.keep(TILE_OVERLAPS, tileOverlaps)
  kernel.memory.keep('paths', pendingPaths)
  kernel.memory.keep('outlines', pendingPaths.outlines)
  return { overlaps, tileOverlaps, pendingPaths }
})
const trackerOf = perWorld(
  (world) => new OverlapTracker(world, sensorsOf(world).overlaps, sensorsOf(world).tileOverlaps),
)

/** Sends `Enter` and `Leave`. It follows the paths that `movement` recorded, so a fast shape counts too. */
export function hitAreas(...none: []): System {
  checkNoOptions('hitAreas', none)
  const run = (world: World): void => {
    const { events, storage, tick } = kernelOf(world)
    const { overlaps, pendingPaths } = sensorsOf(world)
    overlaps.updatedAt = tick
    for (const { area, other, entered, tile } of trackerOf(world).update(pendingPaths.take())) {
      events.emit(entered ? Enter : Leave, tile ? { area, other, tile } : { area, other })
      storage.ids.hold(area, tick)
      storage.ids.hold(other, tick)
    }
  }
  return named('hitAreas', run, { serves: [HitArea], attach: sensorsOf })
}

/** The shapes that overlapped a `HitArea` when `hitAreas` last ran, in ascending order. */
export function overlapping(world: World, area: Entity): readonly Entity[] {
  if (!listsHitAreas(world)) throw new Error('overlapping() needs hitAreas(), which is not in the list of systems.')
  const { overlaps, tileOverlaps } = sensorsOf(world)
  const byTiles = tileOverlaps.within(area)
  return byTiles.length > 0
    ? [...new Set([...overlaps.within(area), ...byTiles])].sort((a, b) => a - b)
    : overlaps.within(area)
}

function listsHitAreas(world: World): boolean {
  return kernelOf(world).systems.some(({ serves }) => serves?.includes(HitArea))
}
