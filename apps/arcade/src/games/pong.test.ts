import { Circle, Position, Solid, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { pong } from './pong.ts'

function playMatch(input) {
  const world = new World(pong, { seed: 1 })
  world.step({ pressed: ['solo'] })
  while (world.state.phase === 'playing' && world.tick < 60_000) world.step(input(world))
  return world.state
}

test('the computer beats a paddle that hides', () => {
  expect(playMatch(() => ({ held: ['up'] }))).toMatchObject({ phase: 'result', right: 7 })
})

test("returning the ball off the paddle's end beats the computer", () => {
  const aim = (world) => ({ pointer: { x: 0, y: (world.store(Position).y[world.query(Circle)[0]] ?? 0) - 24 } })
  expect(playMatch(aim)).toMatchObject({ phase: 'result', left: 7 })
})

test('two players have a paddle each', () => {
  const world = new World(pong)
  world.step({ pressed: ['duel'] })
  for (let tick = 0; tick < 40; tick++) world.step({ players: [{ held: ['up'] }, { held: ['down'] }] })
  expect(world.query(Solid).map((paddle) => Math.round(world.store(Position).y[paddle]))).toEqual([36, 364])
})

test('a result stands against the taps that were steering, and then a tap starts again', () => {
  const world = new World(pong)
  const tap = () => world.step({ pressed: ['solo'], pointer: { x: 0, y: 0 } })
  do tap()
  while (world.state.phase === 'playing')
  for (let tick = 0; tick < 90; tick++) tap()
  expect(world.state).toMatchObject({ phase: 'result', right: 7 })
  for (const _ of [1, 2]) tap()
  expect(world.state).toMatchObject({ phase: 'playing', right: 0 })
})

test('online, each pointer steers its own paddle, and the computer takes over from a player who leaves', () => {
  const world = new World(pong)
  const heights = () => world.query(Solid).map((paddle) => Math.round(world.get(paddle, Position).y))
  world.step({ players: [{ presence: 'joined' }, { presence: 'joined' }] })
  world.step({ players: [{ pointer: { x: 0, y: 50 } }, { pointer: { x: 0, y: 300 } }] })
  for (let tick = 0; tick < 60; tick++) world.step()
  expect(heights()).toEqual([50, 300])
  world.step({ players: [{ presence: 'left' }] })
  for (let tick = 0; tick < 90; tick++) world.step()
  expect(heights()).toEqual([200, 300])
})

test('a duel that was recorded with an action for each side moves both paddles', () => {
  const world = new World(pong)
  const old = { held: ['leftUp', 'rightDown'], axes: { left: -1, right: 1 }, pointer: { x: 0, y: 200 } }
  for (const input of [{ pressed: ['duel'] }, ...Array(40).fill(old)]) world.step(pong.migrateInput(input, 1))
  expect(world.query(Solid).map((paddle) => Math.round(world.get(paddle, Position).y))).toEqual([36, 364])
})
