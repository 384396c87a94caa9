import { Circle, Position, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { classicBreakout } from './classic-breakout.ts'

function playToEnd(input) {
  const world = new World(classicBreakout)
  while (!world.state.ending && world.tick < 60_000) world.step(input(world))
  return world
}

test('following the ball with the mouse wins, with a point for each brick', () => {
  const world = playToEnd((world) => ({ pointer: { x: world.store(Position).x[world.query(Circle)[0]], y: 0 } }))
  expect(world.state).toEqual({ score: 15, lives: 3, ending: 'You win!' })
})

test('keeping out of the way loses, and Space starts again', () => {
  const world = playToEnd(() => ({ held: ['right'] }))
  expect(world.state).toMatchObject({ lives: 0, ending: 'Game over' })
  world.step({ pressed: ['again'] })
  world.step()
  expect(world.state).toEqual({ score: 0, lives: 3, ending: '' })
})
