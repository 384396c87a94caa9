import { Enter, Position, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { Steered, sandbox } from './game.ts'

test('10 down and 9 right only touches; one more right hits', () => {
  const world = new World(sandbox)
  const entersAfter = (action, count) =>
    Array.from({ length: count }).flatMap(() => world.step({ pressed: [action] }) ?? world.events(Enter))
  expect([...entersAfter('down', 10), ...entersAfter('right', 9)]).toEqual([])
  expect(entersAfter('right', 1)).toHaveLength(2)
})

test('a held key moves one stride, waits, and then repeats', () => {
  const world = new World(sandbox)
  const xAfterHolding = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) world.step({ held: ['right'] })
    return world.store(Position).x[world.query(Steered)[0]]
  }
  world.step({ held: ['right'], pressed: ['right'] })
  expect([xAfterHolding(17), xAfterHolding(10)]).toEqual([70, 120])
})
