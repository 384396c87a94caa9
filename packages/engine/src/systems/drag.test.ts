import { expect, test } from 'vitest'
import { expectNear, scene } from '../../test/scene.ts'
import { Drag, drag, movement } from '../index.ts'

test.each([2, 500])('at rate %d a body coasts its speed divided by that, in a straight line', (rate) => {
  const { ball, run, position } = scene([drag(), movement()])
  const e = ball([0, 0], [300, -400], 8, Drag({ rate }))
  run(20)
  expectNear(position(e), [300 / rate, -400 / rate])
})

test('a brake stops a body dead, and never turns it back', () => {
  const { ball, run, velocity } = scene([drag(), movement()])
  const e = ball([0, 0], [300, 400], 8, Drag({ rate: 0, brake: 400 }))
  run(1)
  expectNear(velocity(e), [60, 80])
  run(1)
  expect(velocity(e)).toEqual([0, 0])
})
