// Solids that turn, or are not convex.
import { Polygon, Position, Rotation, Solid } from '@carom/engine'
import { spawnBrick, worldOf } from '../engines/carom.ts'
import { hills, type Job, mill } from './scenes.ts'

export const TURNING_WORK = {
  mill(count: number, seed: number): Job {
    const scene = mill(count, seed)
    const world = worldOf(scene)
    for (const blade of scene.blades) world.add(spawnBrick(world, blade), Rotation({ speed: blade.speed }))
    return world
  },

  hills(count: number, seed: number): Job {
    const scene = hills(count, seed)
    const world = worldOf(scene)
    world.spawn(Position, Polygon({ points: scene.outline }), Solid)
    return world
  },
}
