import { expect, test } from 'vitest'
import { expectNear, physics, STEP, scene } from '../../test/scene.ts'
import { component, confine, Solid, Velocity } from '../index.ts'

const Paddle = component('Paddle')

test.each([420, 1234.567, -77_777])('a paddle steered at %d px/s stops at the edge and never passes it', (speed) => {
  const steer = (world) => world.add(paddle, Velocity({ x: speed, y: speed }))
  const s = scene([steer, confine(Paddle), ...physics()])
  const paddle = s.rect([400.1, 300], [75, 10], Solid, Paddle)
  s.run(2, undefined, () => expect(Math.abs(s.position(paddle)[0] - 400)).toBeLessThanOrEqual(362.5))
  expectNear(s.position(paddle), speed > 0 ? [762.5, 595] : [37.5, 5])
  expectNear(s.velocity(paddle), [0, 0])
})

test('moves back what is past the edge, centres what cannot fit, and leaves other entities alone', () => {
  const s = scene([confine(Paddle)])
  const all = [s.disc([-40, 900], 10, Paddle), s.rect([0, 50], [900, 10], Paddle), s.disc([-40, 900], 10)]
  s.run(STEP)
  expect(all.map(s.position)).toEqual([
    [10, 590],
    [400, 50],
    [-40, 900],
  ])
})

test('does not hide an infinite speed', () => {
  const steer = (world) => (world.store(Velocity).x[1] = 1 / 0)
  const s = scene([steer, confine(Paddle), ...physics()])
  s.box([400, 300], [0, 0], [75, 10], Solid, Paddle)
  expect(() => s.run(STEP)).toThrow(/Velocity.x of entity 1 is Infinity.*"steer"/)
})
