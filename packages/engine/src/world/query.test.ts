import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../test/runs.ts'
import { scene } from '../../test/scene.ts'
import { component, not } from '../index.ts'

const [A, B, C] = ['A', 'B', 'C'].map((name) => component(name))
const QUERIES = [
  [[], () => true],
  [[A], (has) => has(A)],
  [[not(A, B)], (has) => !has(A) && !has(B)],
  [[A, B, not(C)], (has) => has(A) && has(B) && !has(C)],
]
const change = fc.tuple(fc.constantFrom('spawn', 'spawn', 'add', 'remove', 'despawn'), fc.nat(), fc.subarray([A, B, C]))

test('after a few changes or many, a query lists just those that match, and leaves its earlier results alone', () => {
  const property = fc.property(fc.array(fc.array(change, { maxLength: 9 }), { size: 'large' }), (rounds) => {
    const { world } = scene([])
    const living = new Set()
    const results = []
    for (const changes of rounds) {
      for (const [method, pick, parts] of changes) {
        const e = [...living][pick % living.size]
        if (method === 'spawn') living.add(world.spawn(...parts))
        else if (e) world[method](e, ...parts)
        if (method === 'despawn') living.delete(e)
      }
      world.step()
      for (const [terms, matches] of QUERIES) {
        const expected = [...living].filter((e) => matches((part) => world.has(e, part))).sort((a, b) => a - b)
        results.push([world.query(...terms), expected])
      }
    }
    expect(results.filter(([found, expected]) => `${found}` !== `${expected}`)).toEqual([])
  })
  fc.assert(property, { seed: 1, numRuns: runs(100) })
})
