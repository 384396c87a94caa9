import { Circle, draw, Hit, Position, Velocity, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { bouncingBall } from './bouncing-ball.ts'

const ballOf = (world) => draw(world).find(({ kind }) => kind === 'circle')

test('starts from a free spot that depends on the seed', () => {
  const starts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const world = new World(bouncingBall, { seed, size: [390, 700] })
    const { x, y } = ballOf(world)
    expect([x >= 60, x <= 330, y >= 60, y <= 320]).toEqual([true, true, true, true])
    return x
  })
  expect(new Set(starts).size).toBe(8)
})

test('bounces off the edges and the block at a steady speed, and stays inside a window that shrinks', () => {
  const world = new World(bouncingBall)
  const [ball] = world.query(Circle)
  const hit = new Set()
  for (let width = 1300; width > 200; width--) {
    world.step({ size: [width, width * 0.7] })
    for (const { other } of world.events(Hit)) hit.add(other ? 'block' : 'edge')
    const { x, y } = world.store(Position)
    expect(Math.min(x[ball], y[ball], width - x[ball], width * 0.7 - y[ball])).toBeGreaterThan(60 - 1e-6)
  }
  expect(hit.size).toBe(2)
  expect(Math.hypot(world.store(Velocity).x[ball], world.store(Velocity).y[ball])).toBeCloseTo(900 * Math.SQRT2)
})
