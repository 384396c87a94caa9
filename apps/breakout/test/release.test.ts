// The files were made by playing release 0.1 in Chromium, and must never be made again.
import { readFileSync } from 'node:fs'
import { loadGame, replay, World } from '@carom/engine'
import { expect, test } from 'vitest'
import builtIn from '../src/levels/built-in.txt?raw'
import { readLevels } from '../src/levels/level-set.ts'
import { breakout } from '../src/rules/game.ts'

const released = (name) => readFileSync(new URL(`release-0.1/${name}`, import.meta.url), 'utf8')
const [workshop] = JSON.parse(released('stored-breakout-sets.json')).data.sets

test('the level set reads as it was stored', () => {
  expect(readLevels(released('Workshop'))).toEqual(workshop.levels)
})

test.each([
  ['run-built-in.json', breakout('carom', readLevels(builtIn)), 6333, 2075],
  ['run-workshop.json', breakout(workshop.id, workshop.levels), 6714, 5375],
])('%s replays to the same end', async (file, game, tick, score) => {
  expect(await replay(game, released(file))).toMatchObject({ tick, state: { phase: 'lost', level: 2, score } })
})

test('the game in progress opens where it was paused', async () => {
  const world = new World(breakout(workshop.id, workshop.levels))
  await loadGame(world, JSON.parse(released('stored-breakout.json')).data.unfinished.save)
  expect(world).toMatchObject({ tick: 430, state: { phase: 'playing', level: 0, score: 2020, lives: 3, idle: 160 } })
})
