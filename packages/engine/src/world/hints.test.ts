import { expect, test } from 'vitest'
import { menagerie } from '../../test/menagerie.ts'
import { scene } from '../../test/scene.ts'
import { Layer, Lifetime, movement, Position, Sprite, Velocity, World } from '../index.ts'
import { watchForMistakes } from './hints.ts'
import { kernelOf } from './kernel.ts'

function hintsFrom(world) {
  const [hints, kernel] = [[], kernelOf(world)]
  kernel.watchers.add(watchForMistakes(kernel, (hint) => hints.push(hint)))
  for (let tick = 0; tick < 200; tick++) world.step()
  return hints
}

test('tells once of a missing system, a misspelt layer and a write that does nothing', () => {
  const { world, ball } = scene([movement(), (world) => world.store(Velocity).x[still]++])
  const still = world.spawn(Position, Sprite, Layer({ is: 'enemy' }))
  ball([9, 9], [0, 0], 1, Lifetime, Layer({ hits: 'Enemies boss' }))
  expect(hintsFrom(world)).toEqual([
    'An entity has Lifetime, but lifetime() is not in the list of systems.',
    'A Layer hits "Enemies", which nothing is. Did you mean "enemy"?',
    'Velocity.x was written for an entity that has no Velocity, which does nothing.',
  ])
})

test('has nothing to say of a sound game, and does not change it', () => {
  const [watched, plain] = [new World(menagerie()), new World(menagerie())]
  expect(hintsFrom(watched)).toEqual([])
  while (plain.tick < watched.tick) plain.step()
  expect(watched.hash()).toBe(plain.hash())
})
