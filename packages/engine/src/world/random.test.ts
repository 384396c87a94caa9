import { expect, test } from 'vitest'
import { scene } from '../../test/scene.ts'
import { pick, randomBetween, randomInt, shuffled, ticksIn } from '../index.ts'

function tally(draw, times = 6000) {
  const { world } = scene([])
  const counts = {}
  for (let time = 0; time < times; time++) {
    const key = `${draw(world)}`
    counts[key] = (counts[key] ?? 0) + 1
  }
  return counts
}

test.each([
  ['randomBetween', (world) => Math.floor(randomBetween(world, -3, 3)), [-3, -2, -1, 0, 1, 2]],
  ['randomInt', (world) => randomInt(world, -2, 3), [-2, -1, 0, 1, 2, 3]],
  ['pick', (world) => pick(world, [...'abcdef']), [...'abcdef']],
  [
    'shuffled',
    (world) => shuffled(world, Object.freeze([...'abc'])).join(''),
    ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'],
  ],
])('%s gives each outcome about as often, and alike from one seed', (_, draw, outcomes) => {
  const counts = tally(draw)
  expect(Object.keys(counts).sort()).toEqual(outcomes.map(String).sort())
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100)
  expect(tally(draw)).toEqual(counts)
})

test('bad ranges and lists are errors', () => {
  const { world } = scene([])
  expect(() => randomInt(world, 0, 1.5)).toThrow('An end of the range of randomInt is 1.5, but must be a whole number.')
  expect(() => randomBetween(world, 5)).toThrow('is undefined, but must be a finite number')
  expect(() => randomBetween(world, 5, 1)).toThrow('takes the least number first')
  expect(() => pick(world, [])).toThrow('Cannot pick from an empty list.')
  expect(() => shuffled([1, 2])).toThrow('takes the world first')
})

test('ticksIn rounds to the nearest tick, and never to none', () => {
  expect([0, 0.001, 0.2, 1.51, 2.05].map(ticksIn)).toEqual([0, 1, 12, 91, 123])
  expect(() => ticksIn(-1)).toThrow('0 or more')
})
