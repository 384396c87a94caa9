import { Position, Velocity, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { swarm } from './swarm.ts'

test('the crowd follows the slider up to 100,000 and down again, and stays on the stage', () => {
  const world = new World(swarm)
  const countAfter = (crowd, ticks) => {
    for (let tick = 0; tick < ticks; tick++) world.step({ axes: { crowd } })
    return world.query(Velocity).length
  }
  expect([countAfter(0.01, 2), countAfter(1, 5), countAfter(0.005, 600)]).toEqual([1000, 100_000, 500])
  const { x, y } = world.store(Position)
  const reach = world.query(Velocity).map((ball) => Math.max(Math.abs(x[ball] / 800 - 1), Math.abs(y[ball] / 600 - 1)))
  expect(Math.max(...reach)).toBeGreaterThan(0.95)
  expect(Math.max(...reach)).toBeLessThan(1)
})
