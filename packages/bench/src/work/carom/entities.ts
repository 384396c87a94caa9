// The ECS alone, with no physics.

import { component, Position, type System, Velocity, type World } from '@carom/engine'
import { emptyWorld } from '../../engines/carom.ts'
import type { Job } from '../job.ts'

const Health = component('Health', { points: 10 })
const Burning = component('Burning', { seconds: 1 })

function inOneSystem(system: System): World {
  return emptyWorld([800, 600], [system])
}

export const ENTITY_WORK = {
  spawning: (count: number) =>
    inOneSystem((world) => {
      const entities = []
      for (let x = 0; x < count; x++)
        entities.push(world.spawn(Position({ x, y: 1 }), Velocity({ x: 2, y: 3 }), Health({ points: 5 })))
      for (const e of entities) world.despawn(e)
    }),

  addingAndRemoving(count: number) {
    const world = inOneSystem((world) => {
      for (const e of entities) world.add(e, Burning({ seconds: 2 }))
      for (const e of entities) world.remove(e, Burning)
    })
    const entities = Array.from({ length: count }, () => world.spawn(Position))
    return world
  },

  spawningUntilEnough: (count: number) => ({
    step: () =>
      inOneSystem((world) => {
        while (world.query(Health).length < count) world.spawn(Health)
      }).step(),
  }),
} satisfies Record<string, (count: number) => Job>
