import { defineGame, Position, Rotation, World } from '@carom/engine'
import { DEGREE } from '../rules.ts'
import { shapePartOf } from '../scene/parts.ts'
import type { Pose } from '../scene/pose.ts'
import type { Shape } from '../scene/shape.ts'

export const emptyWorld = (): World => new World(defineGame({ name: 'scratch', size: [1, 1], systems: [] }))

const world = emptyWorld()
let last: { shape: Shape; pose: Pose } | undefined

/** A world with one bare shape in it, so that a spatial query is about just that one. It lasts until the next call. */
export function worldWith(shape: Shape, { x, y, angle }: Pose = shape): World {
  if (last?.shape === shape && last.pose.x === x && last.pose.y === y && last.pose.angle === angle) return world
  if (last?.shape !== shape) {
    world.despawnAll()
    world.spawn(Position, shapePartOf(shape))
  }
  for (const entity of world.query(Position)) world.add(entity, Position({ x, y }), Rotation({ angle: angle * DEGREE }))
  last = { shape, pose: { x, y, angle } }
  return world
}
