import { Circle, HitArea, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { asteroids } from './asteroids.ts'

const rocksOf = (world) => world.query(HitArea).map((rock) => world.store(Circle).radius[rock])

test('a rock that is shot splits in two, and clearing them all brings the next wave', () => {
  const world = new World(asteroids, { seed: 1 })
  const spinAndFireUntil = (isDone) => {
    while (!isDone() && world.tick < 20_000) world.step({ held: ['right', 'fire'] })
  }
  spinAndFireUntil(() => world.state.score > 0)
  expect([world.state.score, rocksOf(world).sort()]).toEqual([25, [22, 22, 44, 44]])
  spinAndFireUntil(() => world.state.wave === 2)
  expect(rocksOf(world)).toEqual([44, 44, 44, 44])
})

test('flying blind loses every ship, and firing starts again after a while', () => {
  const world = new World(asteroids)
  while (world.state.lives > 0 && world.tick < 20_000) world.step({ held: ['thrust'] })
  expect(world.state).toMatchObject({ lives: 0, score: 0 })
  for (let tick = 0; tick <= 90; tick++) world.step({ pressed: ['fire'] })
  expect(world.state.lives).toBe(0)
  world.step({ pressed: ['fire'] })
  world.step()
  expect([world.state.lives, rocksOf(world)]).toEqual([3, [44, 44, 44]])
})
