import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { Elapsed, Position, Timer, timers } from '../index.ts'

test('timers elapse on their tick, repeat, and leave nothing behind', () => {
  const { world, run } = scene([timers()])
  const wave = world.spawn(Timer({ name: 'wave', ticks: 10, repeat: 25 }))
  const shield = world.spawn(Position, Timer({ name: 'shield', ticks: 1 }))
  world.spawn(Timer({ name: 'serve', ticks: 35 }))
  const log = []
  run(1, undefined, () => log.push(...world.events(Elapsed).map(({ name }) => `${name} ${world.tick}`)))
  expect(log).toEqual(['shield 1', 'wave 10', 'wave 35', 'serve 35', 'wave 60'])
  expect([world.query(), world.query(Timer)]).toEqual([[wave, shield], [wave]])
})
