import { expect, test } from 'vitest'
import { expectNear, STEP, scene } from '../../test/scene.ts'
import { Circle, Enter, HitArea, hitAreas, movement, wrap } from '../index.ts'

test.each([
  [
    [790, 300],
    [120, 0],
    [90, 300],
  ],
  [
    [10, 10],
    [-120, -120],
    [710, 510],
  ],
  [
    [400, 300],
    [0, 620 * 100 + 30],
    [400, 330],
  ],
])('a ball from %j at %j px/s comes round to %j', (from, velocity, expected) => {
  const { ball, run, position } = scene([movement(), wrap(Circle)])
  const e = ball(from, velocity, 10)
  run(1)
  expectNear(position(e), expected)
})

test('a shape wraps only once it is out of sight, and only if it is in the query', () => {
  const { ball, box, run, position } = scene([movement(), wrap(Circle)])
  const both = [ball([809, 300], [0, 0], 10), box([900, 300], [0, 0], [5, 5])]
  run(STEP)
  expect(both.flatMap(position)).toEqual([809, 300, 900, 300])
})

test('the jump crosses nothing on the way', () => {
  const { ball, rect, run } = scene([movement(), wrap(Circle), hitAreas()])
  ball([790, 300], [120, 0], 10)
  rect([400, 300], [20, 600], HitArea)
  expect(run(1, Enter)).toEqual([])
})
