import { readFile } from 'node:fs/promises'
import { Position, World } from '@carom/engine'
import { readMap } from '@carom/engine/maps'
import { expect, test } from 'vitest'
import { platformerOn } from './game.ts'
import { ROOMS } from './rooms.ts'
import { Hero } from './schema.ts'

const read = (path) => readFile(new URL(`../../../public/${path}`, import.meta.url))

test('the maps load, and the hero runs to the right', async () => {
  const world = new World(platformerOn(await Promise.all(ROOMS.map(({ file }) => readMap(file, read)))))
  const start = world.get(world.one(Hero), Position)
  for (let tick = 0; tick < 30; tick++) world.step({ held: ['right'] })
  expect(world.get(world.one(Hero), Position).x).toBeGreaterThan(start.x)
})
