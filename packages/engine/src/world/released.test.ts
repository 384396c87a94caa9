import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { loadGame, saveGame } from '../index.ts'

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
