import { overlapsOf, Position, Velocity, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { billiards } from './billiards.ts'

function shootAt(world, pointer) {
  const moves = (ball) => world.store(Velocity).x[ball] !== 0 || world.store(Velocity).y[ball] !== 0
  for (const input of [{ pointer, held: ['shoot'] }, {}]) world.step(input)
  for (let tick = 0; tick < 3000 && world.query(Velocity).some(moves); tick++) world.step()
  world.step()
  world.step()
}

test.each([1, 2, 3])('wild shots clear the table, and every ball stops on the cloth, in no other (%d)', (seed) => {
  const world = new World(billiards, { seed })
  while (world.query(Velocity).length > 1 && world.state.shots < 1000) {
    shootAt(world, { x: 760 * world.random(), y: 420 * world.random() })
    const { x, y } = world.store(Position)
    const isOff = (ball) => Math.abs(x[ball] - 380) > 356 || Math.abs(y[ball] - 210) > 186
    const isIn = (ball) => overlapsOf(world, ball).some(({ depth }) => depth > 0.001)
    expect(world.query(Velocity).filter((ball) => isOff(ball) || isIn(ball))).toEqual([])
  }
  expect(world.query(Velocity)).toHaveLength(1)
  shootAt(world, { x: 0, y: 0 })
  expect([world.state.shots, world.query(Velocity).length]).toEqual([0, 16])
})

test('a potted cue ball comes back', () => {
  const world = new World(billiards)
  shootAt(world, { x: 24, y: 24 })
  const cue = world.query(Velocity).filter((ball) => world.store(Position).x[ball] === 200)
  expect([world.state.shots, cue.length]).toEqual([1, 1])
})
