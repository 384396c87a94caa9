import { Position, Velocity } from '../components/motion.ts'
import { Box, clamp } from '../geometry/box.ts'
import { kindsIn } from '../shapes/kinds.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import { named } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { DT } from '../world/world.ts'

/**
 * Keeps the entities of a query on the stage. List it after the system that steers them and before `movement`: it
 * trims their `Velocity` so that they stop at the edge, and moves back any that are past it.
 */
export function confine(...terms: [Term, ...Term[]]): System {
  return named('confine', (world: World) => {
    const kernel = kernelOf(world)
    const position = kernel.store(Position)
    const velocity = kernel.store(Velocity)
    const [width, height] = world.size
    const kinds = kindsIn(world)
    const box = new Box()
    const [placed, moving] = [kernel.storage.table(Position), kernel.storage.table(Velocity).members]

    const keepWithin = (e: Entity, places: Float64Array, speeds: Float64Array, least: number, most: number): void => {
      // Clamping would turn an infinite value into a plausible one, and hide the mistake.
      if (!Number.isFinite(places[e] + speeds[e] + least)) kernel.checks.checkChanges()
      const middle = (least + most) / 2
      const low = Math.min(least, middle)
      const high = Math.max(most, middle)
      const at = clamp(places[e], low, high)
      if (at !== places[e]) placed.noteWrite(e)
      places[e] = at
      if (moving.has(e)) speeds[e] = trimmed(speeds[e], at, low, high)
    }

    for (const e of world.query(Position, ...terms)) {
      kinds.bounds(e, box)
      keepWithin(e, position.x, velocity.x, 0 - box.left, width - box.right)
      keepWithin(e, position.y, velocity.y, 0 - box.top, height - box.bottom)
    }
  })
}

/** The speed, cut to what ends the step between `low` and `high`, rounding included. */
function trimmed(speed: number, at: number, low: number, high: number): number {
  const cut = clamp(speed, (low - at) / DT, (high - at) / DT)
  const end = at + cut * DT
  return end < low || end > high ? cut * (1 - 4 * Number.EPSILON) : cut
}
