import { createWorld, trait } from 'koota'
import type { Job } from './scenes.ts'

const Position = trait({ x: 0, y: 0 })
const Velocity = trait({ x: 0, y: 0 })
const Health = trait({ points: 10 })
const Burning = trait({ seconds: 1 })

export const WORK = {
  spawning(count: number) {
    const world = createWorld()
    return {
      step() {
        for (let x = 0; x < count; x++)
          world.spawn(Position({ x, y: 1 }), Velocity({ x: 2, y: 3 }), Health({ points: 5 }))
        for (const entity of world.query(Position, Velocity, Health)) entity.destroy()
      },
    }
  },

  addingAndRemoving(count: number) {
    const world = createWorld()
    for (let made = 0; made < count; made++) world.spawn(Position)
    return {
      step() {
        for (const entity of world.query(Position)) entity.add(Burning({ seconds: 2 }))
        for (const entity of world.query(Burning)) entity.remove(Burning)
      },
    }
  },
} satisfies Record<string, (count: number) => Job>
