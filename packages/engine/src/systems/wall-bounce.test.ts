import { describe, expect, test } from 'vitest'
import { expectNear, STEP, SYMMETRIES, scene } from '../../test/scene.ts'
import { Exited, Hit, HitArea, movement, wallBounce } from '../index.ts'

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  test.each([
    ['never sticks to a wall', [400, 300], [3000, 500], 10, [608, 556, 3000, -500]],
    ['does not drift', [400, 300], [300, 200], 600, [80, 20, 300, -200]],
    ['spawned in a wall, moves out and keeps its velocity', [4, 300], [60, 0], 1, [68, 300, 60, 0]],
    ['spawned beyond a corner, comes to that corner', [-500, 9000], [0, 0], 1, [8, 592, 0, 0]],
    ['into a corner, comes straight back', [108, 108], [-200, -200], 1, [108, 108, 200, 200]],
    ['along a wall, is not reflected', [8, 100], [0, 200], 1, [8, 300, 0, 200]],
  ])('a ball %s', (_, position, velocity, seconds, outcome) => {
    const s = scene()
    const ball = s.ball(position, velocity)
    s.run(seconds)
    expectNear([...s.position(ball), ...s.velocity(ball)], outcome)
  })
})

test("a wall's hit has no other", () => {
  const s = scene()
  const entity = s.box([780, 300], [600, 0], [30, 10])
  expect(s.run(STEP, Hit)).toStrictEqual([{ entity, x: 800, y: 300, normalX: -1, normalY: 0 }])
})

test('a ball stays inside when the stage shrinks, even to less than its size, and goes on when it grows', () => {
  const s = scene()
  const ball = s.ball([700, 500], [900, 900], 60)
  s.world.step({ size: [300, 200] })
  expectNear(s.position(ball), [225, 125])
  s.world.step({ size: [100, 200] })
  expectNear(s.position(ball), [50, 110])
  s.world.step({ size: [800, 600] })
  expectNear([s.position(ball)[0], ...s.velocity(ball).map(Math.abs)], [75, 900, 900])
})

describe('an open side', () => {
  const open = (...sides) => scene([movement(), wallBounce({ open: sides })])

  test.each([
    ['left', [-600, 0], 41],
    ['right', [600, 0], 41],
    ['top', [0, -600], 31],
    ['bottom', [0, 600], 31],
  ])('sends Exited once, when a shape is wholly past the %s', (side, velocity, tick) => {
    const s = open(side)
    const entity = s.ball([400, 300], velocity)
    expect(s.run((tick - 1) * STEP, Exited)).toEqual([])
    expect(s.run(STEP, Exited)).toEqual([{ entity, side }])
    expect(s.run(1, Exited)).toEqual([])
  })

  test('reports hit areas and shapes at rest, but not shapes on their way in or past a wall', () => {
    const s = open('top')
    const area = s.ball([100, 0], [0, -600], 8, HitArea)
    const still = s.rect([200, -50], [10, 10])
    s.ball([300, -100], [0, 60])
    s.ball([400, 700], [0, 60], 8, HitArea)
    expect(s.run(1, Exited).map(({ entity }) => entity)).toEqual([area, still])
  })

  test('reports a shape again after it has come back, and each new owner of an id', () => {
    const s = open('bottom')
    const ball = s.ball([400, 590], [0, 600])
    expect(s.run(0.1, Exited)).toHaveLength(1)
    s.teleport(ball, [400, 590])
    expect(s.run(0.1, Exited)).toHaveLength(1)
    s.world.despawn(ball)
    s.run(3 * STEP)
    expect(s.ball([400, 700], [0, 600])).toBe(ball)
    expect(s.run(0.1, Exited)).toHaveLength(1)
  })

  test('must be a side', () => {
    expect(() => open('down')).toThrow('open is ["down"], but must be a list out of "left", "right", "top", "bottom"')
  })
})

test('without wallBounce, movers leave the stage', () => {
  const s = scene([movement()])
  const ball = s.ball([400, 300], [600, 0])
  s.run(1)
  expectNear(s.position(ball), [1000, 300])
})

test('a shape that is put back on the stage exits again, even in the very next step', () => {
  const { ball, run, teleport } = scene([movement(), wallBounce({ open: ['bottom'] })])
  const e = ball([100, 595], [0, 900])
  expect(run(5 * STEP, Exited, () => teleport(e, [100, 595]))).toHaveLength(5)
  expect(run(5 * STEP, Exited, () => teleport(e, [100, 700]))).toHaveLength(1)
})
