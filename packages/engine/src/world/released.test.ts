import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { loadGame, repeated, saveGame } from '../index.ts'

const schema = { state: { shots: 0 }, actions: { fire: ['Space'] } }
const shoot = (world) => world.released('fire') && world.state.shots++
const DOWN = { held: ['fire'], pressed: ['fire'] }

test('an action is released in the one tick after it was last held, or in that of a press that is already over', () => {
  const { world } = scene([], schema)
  const released = [{}, DOWN, { held: ['fire'] }, {}, {}, { pressed: ['fire'] }, {}].map((input) => {
    world.step(input)
    return Number(world.released('fire'))
  })
  expect(released).toEqual([0, 0, 0, 1, 0, 1, 0])
  expect(() => world.released('fier')).toThrow('Unknown action "fier"')
})

test('a held action repeats after its delay, through a restore too, and not if its press was missed', () => {
  const shift = (world) => {
    if (world.tick < 30 && repeated(world, 'fire', { delay: 0.1, every: 0.05 })) world.state.shots += ` ${world.tick}`
  }
  const { world } = scene([shift], schema)
  for (let tick = 0; tick < 40; tick++) {
    const other = scene([shift], schema).world
    const input = tick === 5 || tick === 28 ? DOWN : { held: tick === 18 ? [] : ['fire'] }
    other.restore(world.snapshot())
    for (const each of [world, other]) each.step(input)
    expect(other.hash()).toBe(world.hash())
  }
  expect(world.state.shots).toBe('0 5 11 14 17 28')
  expect(() => repeated(world, 'fire')).toThrow('only from a step system')
})

test('what is held is saved, so the release still comes', async () => {
  const [first, second] = [scene([shoot], schema).world, scene([shoot], schema).world]
  first.step(DOWN)
  await loadGame(second, await saveGame(first))
  expect(second.hash()).toBe(first.hash())
  second.step()
  expect(second.state.shots).toBe(1)
})

test('what is held counts in the hash only of a game that asks for releases', () => {
  const hashes = (systems) =>
    [DOWN, {}].map((input) => {
      const { world } = scene(systems, schema)
      world.step(input)
      world.released('fire')
      return world.hash()
    })
  expect([new Set(hashes([shoot])).size, new Set(hashes([])).size]).toEqual([2, 1])
})
