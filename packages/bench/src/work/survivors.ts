import { Position, World } from '@carom/engine'
import { ENEMY, Enemy, Hero, survivors } from 'arcade/survivors'
import type { Job } from './job.ts'
import { HORDE_SPEED } from './scenes.ts'

export { SHEET, survivors } from 'arcade/survivors'

type Field = World<typeof survivors>

const GATHERING_TICKS = 1200
/** The crowd would fill a circle of 235 px. */
const PACKED_RADIUS = 300

/** Nobody dies, so the crowd keeps its size and the weapons never rest. */
export function keepFighting(world: Field): void {
  world.set(world.one(Hero), Hero, { health: 100 })
  for (const enemy of world.query(Enemy)) world.set(enemy, Enemy, { health: 100 })
}

/** Starts the game with all its enemies, and plays until they are round the hero. */
export function pack(world: Field): void {
  for (const pressed of [[], ['menuDown'], ['menuChoose']] as const) world.step({ pressed })
  for (let tick = 0; tick < GATHERING_TICKS; tick++) {
    keepFighting(world)
    world.step()
  }
  const { x, y } = world.get(world.one(Hero), Position)
  const places = world.query(Enemy).map((enemy) => world.get(enemy, Position))
  const near = places.filter((place) => Math.hypot(place.x - x, place.y - y) < PACKED_RADIUS)
  if (world.state.phase !== 'playing' || near.length < 1900 || ENEMY.speed !== HORDE_SPEED)
    throw new Error(`This is not the scene that Box2D is given: ${near.length} enemies are round the hero.`)
}

export const WORK = {
  packed(_: number, seed: number): Job {
    const world = new World(survivors, { seed })
    pack(world)
    return { prepare: () => keepFighting(world), step: () => world.step() }
  },
}
