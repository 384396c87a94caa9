import { createWorld, trait } from 'koota'
import type { Job } from './job.ts'

const Position = trait({ x: 0, y: 0 })
const Velocity = trait({ x: 0, y: 0 })
const Health = trait({ points: 10 })
const Burning = trait({ seconds: 1 })

/** Neither engine has a query to keep up here. With one, Koota takes several times as long. */
export const WORK = {
  spawning(count: number) {
    const world = createWorld()
    return {
      step() {
        const entities = []
        for (let x = 0; x < count; x++)
          entities.push(world.spawn(Position({ x, y: 1 }), Velocity({ x: 2, y: 3 }), Health({ points: 5 })))
        for (const entity of entities) entity.destroy()
      },
    }
  },

  addingAndRemoving(count: number) {
    const world = createWorld()
    const entities = Array.from({ length: count }, () => world.spawn(Position))
    return {
      step() {
        for (const entity of entities) entity.add(Burning({ seconds: 2 }))
        for (const entity of entities) entity.remove(Burning)
      },
    }
  },
} satisfies Record<string, (count: number) => Job>
