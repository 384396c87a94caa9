import { Circle, defineGame, type Entity, type Game, type Part, Position, Velocity, World } from '@carom/engine'
import type { Job } from '../job.ts'

/** By what is timed. */
export type Calls = Record<string, (n: number) => Job | Promise<Job>>

export const BALL = [Velocity({ x: 60, y: 45 }), Circle({ radius: 3 })]

export function gameWith(systems: Game['systems'], more: Partial<Game> = {}): Game {
  const schema = { state: { phase: 'playing' }, actions: { fire: ['Space'] }, axes: { steer: {} } }
  return defineGame({ name: 'bench', size: [4000, 4000], ...schema, systems, ...more }) as Game
}

export const placeOf = (at: number): { x: number; y: number } => ({
  x: 20 + 38 * (at % 100),
  y: 20 + 38 * Math.floor(at / 100),
})

/** A world of n entities on a lattice. */
export function worldOf(n: number, systems: Game['systems'], ...parts: Part[]): [World, Entity[]] {
  const world = new World(gameWith(systems))
  return [world, Array.from({ length: n }, (_, at) => world.spawn(Position(placeOf(at)), ...parts))]
}

/** A step of n entities under some systems. */
export function stepping(systems: Game['systems'], ...parts: Part[]): (n: number) => Job {
  return (n) => worldOf(n, systems, ...parts)[0]
}

/** A step in which a system makes a call for each of n entities. */
export function forEach(call: (world: World, e: Entity, at: number) => unknown, ...parts: Part[]): (n: number) => Job {
  return (n) => {
    const callAll = (): void => {
      for (let at = 0; at < n; at++) call(world, entities[at], at)
    }
    const [world, entities] = worldOf(n, [callAll], ...parts)
    return world
  }
}
