import { HitArea, Position, Solid, Sprite, Touching, Velocity, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { platformer } from './platformer.ts'

function start() {
  const world = new World(platformer)
  const [hero] = world.query(Touching)
  const place = (e = hero) => ({ column: world.store(Position).x[e] / 24 - 0.5, row: world.store(Position).y[e] / 24 })
  const until = (isDone, input = () => ({})) => {
    for (let tick = 0; tick < 1200 && !isDone(); tick++) world.step(input())
    expect(isDone()).toBe(true)
  }
  const toward = (column) => ({ axes: { walk: Math.max(-1, Math.min((column - place().column) * 9.6, 1)) } })
  const isAt = (column) => Math.abs(place().column - column) < 0.01 && world.store(Touching).bottom[hero]
  const walk = (column) =>
    until(
      () => isAt(column),
      () => toward(column),
    )
  const jump = (column) => {
    world.step({ ...toward(column), pressed: ['jump'] })
    walk(column)
  }
  return { world, hero, place, until, walk, jump }
}

test('every coin can be had, through the ledges and up on the lift', () => {
  const { world, place, until, walk, jump } = start()
  const [lift] = world.query(Solid, Velocity)
  const follow = (route) => {
    for (const move of route.split(' ')) (move[0] === '^' ? jump : walk)(Number(move.replace('^', '')))
  }
  follow('6 ^6 8 ^10 12 ^13 15 16 ^18 19 ^21 23 ^27 29')
  for (const fromTheTop of ['^29', '^36 40 ^44 41 34']) {
    until(() => place(lift).row > 11)
    follow('^32')
    until(() => place(lift).row < 3)
    follow(fromTheTop)
  }
  expect([world.query(HitArea).map(place), world.state.coins]).toEqual([[], 10])
})

test('after the last coin, a jump starts again only once the ending has been seen', () => {
  const { world } = start()
  world.despawnAll(HitArea)
  for (let tick = 0; tick < 90; tick++) world.step({ pressed: ['jump'] })
  expect(world.query(HitArea)).toHaveLength(0)
  world.step({ pressed: ['jump'] })
  expect(world.query(HitArea)).toHaveLength(10)
})

test('the sprite follows what the hero does, and a fall leads back to the start', () => {
  const { world, hero, place, until, walk } = start()
  const tagAfter = (input) => world.step(input) ?? world.step(input) ?? world.store(Sprite).tag[hero]
  walk(3)
  expect([{}, { held: ['right'] }, { pressed: ['jump'] }].map(tagAfter)).toEqual(['idle', 'walk', 'jump'])
  until(
    () => place().row > 13,
    () => ({ held: ['right'] }),
  )
  until(() => place().column === 2)
})
