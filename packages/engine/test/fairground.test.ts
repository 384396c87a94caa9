import { expect, test } from 'vitest'
import { loadGame, replay, saveGame, saveRecording, Timeline, World } from '../src/index.ts'
import { fairground } from './fairground.ts'
import { playUntil } from './menagerie.ts'

test('a fresh world goes on alike from any snapshot or save', { timeout: 60_000 }, async () => {
  const world = new World(fairground(), { seed: 4 })
  for (let round = 1; round <= 60; round++) {
    const other = new World(fairground())
    if (round % 4 === 0) await loadGame(other, await saveGame(world))
    else other.restore(world.snapshot())
    expect(playUntil(11 * round, other).hash()).toBe(playUntil(11 * round, world).hash())
  }
  expect(world.state.swept).toBeGreaterThan(5)
})

test('a recording is checked unless the game has a later version', async () => {
  const timeline = new Timeline(new World({ ...fairground(), version: 2 }))
  playUntil(90, timeline.world)
  const file = await saveRecording(timeline)
  const changed = (version) => ({
    ...fairground(),
    version,
    systems: [...fairground().systems, ({ state }) => state.swept--],
  })
  await expect(replay(changed(2), file)).rejects.toThrow('differs from the recording at tick 30')
  expect((await replay(changed(3), file)).tick).toBe(90)
})
