import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { cooldown } from '../index.ts'

test('each entity waits for each cooldown by itself', () => {
  const [reload, dash] = [cooldown('Reload', 25), cooldown('Dash', 100)]
  const shots = []
  const { world, run } = scene([(world) => reload.use(world, ship) && shots.push(world.tick)])
  const [ship, other] = [world.spawn(), world.spawn()]
  run(1)
  expect(shots).toEqual([0, 25, 50])
  expect([reload.left(world, ship), reload.left(world, other), dash.left(world, ship)]).toEqual([15, 0, 0])
})

test('refuses seconds in place of ticks', () => {
  expect(() => cooldown('Reload', 0.2)).toThrow('needs a whole number of ticks, but got 0.2')
})
