import { Position, Velocity } from '../components/motion.ts'
import { Circle, Rect } from '../components/shapes.ts'
import { clamp } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import { named, type System } from '../world/game.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import { DT } from '../world/world.ts'

/**
 * Keeps the entities of a query on the stage. List it after the system that steers them and before `movement`: it
 * trims their `Velocity` so that they stop at the edge, and moves back any that are past it.
 */
export function confine(...terms: [Term, ...Term[]]): System {
  return named('confine', (world) => {
    const kernel = kernelOf(world)
    const position = kernel.store(Position)
    const velocity = kernel.store(Velocity)
    const rect = kernel.store(Rect)
    const { radius } = kernel.store(Circle)
    const [width, height] = world.size

    const keepWithin = (e: Entity, axis: 'x' | 'y', sizes: Float64Array, length: number): void => {
      const halfSize = world.has(e, Circle) ? radius[e] : world.has(e, Rect) ? sizes[e] / 2 : 0
      const low = Math.min(halfSize, length / 2)
      const high = length - low
      // Clamping would turn an infinite value into a plausible one, and hide the mistake.
      if (!Number.isFinite(position[axis][e] + velocity[axis][e] + halfSize)) kernel.checks.checkChanges()
      const at = clamp(position[axis][e], low, high)
      position[axis][e] = at
      if (world.has(e, Velocity)) velocity[axis][e] = trimmed(velocity[axis][e], at, low, high)
    }

    for (const e of world.query(Position, ...terms)) {
      keepWithin(e, 'x', rect.width, width)
      keepWithin(e, 'y', rect.height, height)
    }
  })
}

/** The speed, cut to what ends the step between `low` and `high`, rounding included. */
function trimmed(speed: number, at: number, low: number, high: number): number {
  const cut = clamp(speed, (low - at) / DT, (high - at) / DT)
  const end = at + cut * DT
  return end < low || end > high ? cut * (1 - 4 * Number.EPSILON) : cut
}
