import { readdirSync } from 'node:fs'
import { syncTest } from '@carom/engine/net'
import { expect, test } from 'vitest'
import { runs } from '../../../packages/engine/test/runs.ts'

const FOLDER = new URL('../src/games/', import.meta.url)
const FILES = readdirSync(FOLDER).filter((file) => /^[\w-]+\.ts$/.test(file))

/** Random keys would not fill the swarm, and would seldom stay out of the menus of Survivors. */
const INPUTS = {
  swarm: ({ tick }) => ({ axes: { crowd: tick < 300 ? 0.003 : 0.001 } }),
  survivors: ({ tick }) => ({
    pressed: tick % 30 === 5 ? ['menuChoose'] : [],
    held: [tick % 200 < 100 ? 'menuUp' : 'left'],
  }),
}

test.each(FILES)('%s plays the same after any rollback', async (file) => {
  const name = file.replace('.ts', '')
  const exported = Object.values(await import(`../src/games/${name}.ts`))
  const game = exported.find((each) => each?.name === name && each.systems)
  const world = syncTest(game, { ticks: runs(900), input: INPUTS[name] })
  expect(world.tick).toBe(runs(900))
})
