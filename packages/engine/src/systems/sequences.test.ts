import { expect, test } from 'vitest'
import { STEP, scene } from '../../test/scene.ts'
import { defineGame, during, loadGame, loop, Position, saveGame, sequence, sequences, until, wait } from '../index.ts'
import { kernelOf } from '../world/kernel.ts'

const say = (word) => (world) => world.state.log.push(`${word}${world.tick}`)
const schema = { state: { phase: 'playing', log: [] }, actions: { go: ['Space'] } }
const isGo = (world) => world.pressed('go')

function start(...steps) {
  const Show = sequence('Show', ...steps)
  const s = scene([during('playing', sequences(Show))], schema)
  return { ...s, Show, e: s.world.spawn(Show), log: () => s.world.state.log.join(' ') }
}

test.each([
  [
    'calls and waits',
    [say('a'), say('b'), wait(1), say('c'), wait(0), [say('d'), wait(STEP)], say('e')],
    'a0 b0 c60 d60 e61',
  ],
  ['until', [until(() => true), say('a'), until(({ tick }) => tick >= 5), say('b')], 'a0 b5'],
  [
    'nested loops',
    [loop(2, say('a'), loop(2, wait(STEP), say('b'))), loop(0, say('x')), say('c')],
    'a0 b1 b2 a2 b3 b4 c4',
  ],
  ['a loop that takes no time', [loop(3, say('a'))], 'a0 a0 a0'],
  [
    'amounts from functions',
    [
      wait(0.05),
      loop(
        ({ tick }) => tick - 1,
        wait(({ tick }) => tick * STEP),
        say('a'),
      ),
    ],
    'a6 a12',
  ],
])('%s', (_, steps, expected) => {
  const { run, log, world } = start(...steps)
  run(2)
  expect([log(), world.query()]).toEqual([expected, []])
})

test.each([
  [[say('a'), wait(2 * STEP)], 'a0 a2 a4'],
  [[say('a')], 'a0 a1 a2 a3 a4'],
  [[until(({ tick }) => tick > 2), say('a')], 'a3 a4'],
])('an endless loop keeps time, and lets each tick end: %#', (steps, expected) => {
  const { run, log } = start(loop(Infinity, steps))
  run(5 * STEP)
  expect(log()).toBe(expected)
})

test('one press answers one until', () => {
  const { world, log } = start(until(isGo), say('a'), loop(2, until(isGo), say('b')))
  for (const pressed of [['go'], [], ['go'], [], ['go']]) world.step({ pressed })
  expect(log()).toBe('a0 b2 b4')
})

test('each entity has its own place, stands still in a pause, and keeps what else it has', () => {
  const { world, run, Show, log } = start(wait(1), (world, e) => say(`${e}:`)(world))
  run(0.5)
  const second = world.spawn(Show, Position)
  world.state.phase = 'paused'
  run(1)
  world.state.phase = 'playing'
  run(2)
  expect([log(), world.query(), world.has(second, Show)]).toEqual(['1:120 2:150', [second], false])
})

test('a step may end its own sequence, begin it anew, or spawn enough to replace the columns', () => {
  const ended = start((world, e) => world.despawn(e), say('x'))
  ended.run(1)
  const again = start(say('a'), wait(STEP), (world, e) => world.tick < 2 && world.add(e, again.Show), say('b'))
  again.run(1)
  const crowded = start((world) => Array.from({ length: 20_000 }, () => world.spawn(Position)), wait(1), say('a'))
  crowded.run(2)
  expect([ended.log(), again.log(), crowded.log()]).toEqual(['', 'a0 a2 b3', 'a60'])
})

test('it goes on from a save in the middle of a loop', async () => {
  const steps = [loop(3, wait(1), say('a')), say('b')]
  const [first, second] = [start(steps), start(steps)]
  first.run(1.5)
  await loadGame(second.world, await saveGame(first.world))
  second.run(2)
  expect(second.log()).toBe('a60 a120 a180 b180')
})

test('after a reload it goes on from the same wait, in the new steps', () => {
  const { world, run, log } = start(say('a'), wait(1), say('b'), wait(1), say('c'))
  run(1.5)
  const Edited = sequence('Show', say('x'), say('a'), say('y'), wait(1), wait(1), loop(2, say('d')))
  run(STEP)
  kernelOf(world).useGame(defineGame({ name: 'test', size: [800, 600], ...schema, systems: [sequences(Edited)] }))
  kernelOf(world).storage.tables.noteReload()
  run(1)
  expect(log()).toBe('a0 b60 d120 d120')
})

test('a reload that adds waits and loops earlier keeps it in its loop', () => {
  const wave = [say('a'), loop(3, wait(1), say('b')), say('c')]
  const { world, run, log } = start(wave)
  run(1.5)
  const Edited = sequence('Show', wait(2), loop(4, wait(0.1)), wave)
  kernelOf(world).useGame(defineGame({ name: 'test', size: [800, 600], ...schema, systems: [sequences(Edited)] }))
  kernelOf(world).storage.tables.noteReload()
  run(5)
  expect(log()).toBe('a0 b60 b120 b180 c180')
})

test('mistakes are errors', () => {
  expect(() => sequence('Show', 3)).toThrow('"Show" has 3 as a step')
  expect(() => sequence('Show', sequence('Other'))).toThrow('has the component Other as a step')
  expect(() => wait(-1)).toThrow('seconds is -1')
  expect(() => loop(1.5)).toThrow("A loop's count is 1.5")
  expect(() => until(true)).toThrow('must be a function')
  expect(() => sequences()).toThrow('sequences takes what sequence(name, ...steps) gave')
  expect(() => sequences(sequence('Show'), sequence('Show', wait(1)))).toThrow('both named "Show"')
  expect(() => start(() => wait(1)).run(1)).toThrow('wait() is a step of its own')
  expect(() => start(async () => {}).run(1)).toThrow('cannot be async')
  expect(() => start(wait(() => NaN)).run(1)).toThrow('In system "sequences" at tick 0: A number of seconds is NaN')
})
