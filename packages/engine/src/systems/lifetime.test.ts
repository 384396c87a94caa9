import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { Lifetime, lifetime } from '../index.ts'

test.each([
  [1, 60],
  [0.1, 6],
  [0.11, 7],
  [0, 1],
  [100, 6000],
])('%d s is %d steps', (seconds, steps) => {
  const { world } = scene([lifetime()])
  const e = world.spawn(Lifetime({ seconds }))
  while (world.alive(e)) world.step()
  expect(world.tick).toBe(steps)
})
