import { World } from '@carom/engine'
import { expect, test } from 'vitest'
import { game } from './game.ts'

test('walking into the coin scores a point', () => {
  const world = new World(game, { seed: 1 })
  for (let tick = 0; tick < 60; tick++) world.step({ held: ['right'] })
  expect(world.state.score).toBe(1)
})
