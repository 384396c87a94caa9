import fc from 'fast-check'
import { expect, test } from 'vitest'
import { defineGame, event, World } from '../index.ts'

const Note = event('Note')
const NAMES = ['a', 'b', 'c', 'd', 'e']

test('when a save is opened with systems moved, added or removed, each that remains sees every event once', () => {
  const property = fc.property(fc.shuffledSubarray(NAMES), fc.shuffledSubarray(NAMES), (before, after) => {
    const sent = []
    const seen = Object.fromEntries(NAMES.map((name) => [name, []]))
    const send = (world) => world.emit(Note, sent.push(sent.length) - 1)
    const worldWith = (names) => {
      const systems = names.map((name) => {
        const system = (world) => {
          seen[name].push(...world.events(Note))
          if (world.tick < 4) send(world)
        }
        return Object.defineProperty(system, 'name', { value: name })
      })
      return new World(defineGame({ name: 'notes', size: [10, 10], systems }))
    }

    const [first, second] = [before, after].map(worldWith)
    for (const _ of [1, 2]) {
      first.step()
      send(first)
    }
    second.restore(first.snapshot())
    second.restore(second.snapshot())
    for (const _ of [1, 2, 3]) second.step()

    for (const name of after) {
      const from = before.includes(name) ? 0 : seen[name][0]
      expect(seen[name]).toEqual(sent.slice(from))
    }
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
