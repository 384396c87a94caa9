import type { World } from './world.ts'

/** Gives each world its own `Kept`, made on first use. It is in no snapshot, so it is for caches. */
export function perWorld<Kept>(create: (world: World) => Kept): (world: World) => Kept {
  const byWorld = new WeakMap<World, Kept>()
  return (world) => {
    let kept = byWorld.get(world)
    if (kept === undefined) {
      kept = create(world)
      byWorld.set(world, kept)
    }
    return kept
  }
}
