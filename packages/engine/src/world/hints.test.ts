import { expect, test } from 'vitest'
import { menagerie } from '../../test/menagerie.ts'
import { scene } from '../../test/scene.ts'
import {
  component,
  defineSystem,
  Layer,
  Lifetime,
  movement,
  Position,
  Sprite,
  sequence,
  sequences,
  tween,
  Velocity,
  World,
  wait,
} from '../index.ts'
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

test('tells of the missing system of a component that names one', () => {
  const [Health, Mana] = ['health', 'mana'].map((system) => component(system.toUpperCase(), { points: 1 }, { system }))
  const [Intro, Outro] = ['Intro', 'Outro'].map((name) => sequence(name, wait(9)))
  const { world } = scene([defineSystem('health', () => {}), sequences(Intro)])
  const e = world.spawn(Health, Mana, Intro, Outro)
  tween(world, e, Health, { points: 0 })
  expect(hintsFrom(world)).toEqual([
    'An entity has MANA, but mana() is not in the list of systems.',
    'An entity has Outro, but sequences(Outro) is not in the list of systems.',
    'An entity has Tween of HEALTH.points, but tweens() is not in the list of systems.',
  ])
})

test('has nothing to say of a sound game, and does not change it', () => {
  const [watched, plain] = [new World(menagerie()), new World(menagerie())]
  expect(hintsFrom(watched)).toEqual([])
  while (plain.tick < watched.tick) plain.step()
  expect(watched.hash()).toBe(plain.hash())
})
