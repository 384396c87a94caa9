import { expect, test } from 'vitest'
import { Pawn, skirmish } from '../../test/skirmish.ts'
import { component, event, Position, perWorld, World } from '../index.ts'
import { syncTest } from './index.ts'

const Charge = component('Charge', { level: 0, marks: [] })
const Ping = event('Ping')
const withCounter = (use) => {
  let count = 0
  return skirmish(2, {}, (world) => world.tick >= 20 && use(world, ++count))
}

test('a sound game passes, with every player active, and ends as it would without rollbacks', () => {
  const [game, inputs] = [skirmish(4), []]
  expect(Math.min(...syncTest(game).state.shots)).toBeGreaterThan(3)
  const input = (world) => inputs[inputs.push({ players: [{}, { pressed: world.tick % 9 ? [] : ['fire'] }] }) - 1]
  const [tested, plain] = [syncTest(game, { ticks: 100, seed: 7, input }), new World(game, { seed: 7 })]
  for (const each of inputs) plain.step(each)
  expect([inputs.length, tested.hash()]).toEqual([100, plain.hash()])
})

test.each([
  [
    (world, count) => Object.assign(world.state, { releases: count }),
    'state.releases was 1 the first time, and then 2',
  ],
  [(world, count) => world.state.shots.fill(count, 3), 'state.shots[3] was 1 the first time, and then 2'],
  [(world, count) => Object.assign(world.state, { by: new Map([['a', { count }]]) }), 'state.by.get("a").count was 1'],
  [(world, count) => world.add(2, Charge({ level: count })), 'in entity 2, Charge.level was 1 the first time'],
  [(world, count) => world.add(2, Charge({ marks: [0, count] })), 'in entity 2, Charge.marks[1] was 1'],
  [(world, count) => count === 1 && world.add(1, Charge), 'entity 1 had Charge the first time, and then had not'],
  [(world, count) => world.emit(Ping, { count }), 'events.Ping[0].count was 1'],
  [(world, count) => count === 1 && world.random(), 'world.random() was called more or less often'],
])('a variable in a closure is found by what it changes (%#)', (use, difference) => {
  expect(() => syncTest(withCounter(use), { input: () => ({}) })).toThrow(`at tick 21 after a rollback: ${difference}`)
})

test('the players join, and an entity that is kept in a variable is put down to the rollback', () => {
  expect(syncTest(skirmish(2)).state.comings).toEqual(['+0', '+1', '-1', '+1'])
  let kept = 0
  const keep = (world) => {
    kept ||= world.spawn(Charge)
    world.set(kept, Charge, { level: 1 })
  }
  expect(() => syncTest(skirmish(2, {}, keep))).toThrow(/throws after a rollback, though it did not .* not alive/)
})

test('Math.random is found', () => {
  const jiggle = (world) => world.set(world.query(Pawn)[0], Position, { x: 50 + Math.random() })
  expect(() => syncTest(skirmish(2, {}, jiggle))).toThrow(/at tick 1 after a rollback: in entity 1, Position\.x was/)
})

test('a flag that only input sets is found', () => {
  let isArmed = false
  const arm = (world) => {
    if (isArmed) world.state.releases++
    isArmed ||= world.player(1).pressed('fire')
  }
  expect(() => syncTest(skirmish(2, {}, arm))).toThrow('state.releases')
})

test('what a page that rejoins would lack is found, though a rollback keeps it', () => {
  const secretOf = perWorld(() => ({}))
  const setup = (world) => Object.assign(secretOf(world), { value: world.random() })
  const tell = (world) => Object.assign(world.state, { releases: secretOf(world).value })
  expect(() => syncTest(skirmish(2, { setup }, tell))).toThrow('in a world that joined from a snapshot: state.releases')
})
