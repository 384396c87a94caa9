import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Crushed, Hit, Material, Solid } from '../src/index.ts'
import { addMovers, randomBody, randomOf, randomScene, read, SEEDS, spawn, WALLS } from './random-scene.ts'
import { distance, referenceStep, wallsOf } from './reference.ts'
import { runs } from './runs.ts'
import { billiards, expectNear, falling, leastGap, scene } from './scene.ts'

const numbersOf = ({ movers }) => movers.flatMap(({ x, y, vx, vy }) => [x, y, vx / 60, vy / 60])

/** A run of corners magnifies rounding until no two right answers agree. A nudged start shows when that happens. */
function isChaotic(before, expected) {
  const movers = before.movers.map((mover) => ({ ...mover, vx: mover.vx * (1 + 1e-12), vy: mover.vy * (1 - 1e-12) }))
  const nudged = referenceStep({ ...before, movers })
  return !nudged || numbersOf(nudged).some((value, index) => Math.abs(value - numbersOf(expected)[index]) > 1e-6)
}

test.each([
  ['fixed solids', {}, 250],
  ['fixed and kinematic solids', { kinematicShare: 0.3 }, 250],
  ['segments', { kinematicShare: 0.2, segmentShare: 0.5, mostSolids: 8 }, 40],
  ['colliding balls', { kinematicShare: 0.1, balls: 20, mostSolids: 8 }, 60],
])('each step among %s matches the reference', (_, options, numRuns) => {
  const totals = { steps: 0, compared: 0, hits: 0 }
  const property = fc.property(SEEDS, (seed) => {
    const { world, look } = randomScene(seed, options)
    const pushed = new Set()
    for (let step = 0; step < 12; step++) {
      const before = look()
      const expected = referenceStep(before)
      world.step()
      totals.steps++
      // The reference has no rule for a mover that the same kinematic solid hits again.
      const repeats = ([mover, solid]) =>
        !solid.mass && (solid.vx || solid.vy) && pushed.size === pushed.add(`${mover.id} ${solid.id}`).size
      if (!expected || expected.hits.some(repeats)) return
      if (isChaotic(before, expected)) continue

      expectNear(numbersOf(look()), numbersOf(expected))
      expect(world.events(Hit).map(({ entity, other }) => [entity, other])).toEqual(
        expected.hits.map(([a, b]) => [a.id, b.id]),
      )
      expect(look().solids.map(({ hits }) => hits)).toEqual(
        expected.solids.map(({ hits }) => hits).filter((hits) => hits !== 0),
      )
      totals.compared++
      totals.hits += expected.hits.length
    }
  })
  fc.assert(property, { seed: 2026, numRuns: runs(numRuns) })
  expect(totals.compared / totals.steps).toBeGreaterThan(0.85)
  expect(totals.hits).toBeGreaterThan(10 * runs(numRuns))
})

test.each([
  ['alone', {}, 300],
  ['and segments', { segmentShare: 0.5, mostSolids: 12 }, 100],
  ['and colliding balls', { balls: 30 }, 100],
  ['under gravity, with any materials', { balls: 30, segmentShare: 0.2, mostSolids: 12, pull: 2000 }, 100],
])(
  'among kinematic solids %s, no mover leaves the stage or ends a step in a solid that has not crushed it',
  (_, options, numRuns) => {
    const property = fc.property(SEEDS, (seed) => {
      const { world, look } = randomScene(seed, { kinematicShare: 0.6, ...options })
      const crushed = new Set()
      for (let step = 0; step < 40; step++) {
        world.step()
        for (const { entity, by } of world.events(Crushed)) crushed.add(`${entity} ${by}`)
        const { movers, solids } = look()
        const inside = movers.flatMap((mover) =>
          solids.filter((solid) => !(distance(mover, solid) > -1e-6) && !crushed.has(`${mover.id} ${solid.id}`)),
        )
        expect(inside).toEqual([])
      }
    })
    fc.assert(property, { seed: 7, numRuns: runs(numRuns) })
  },
)

test('on a lattice, where contacts coincide and gaps fit exactly, movers keep their speed and stay out of solids', () => {
  const property = fc.property(SEEDS, fc.constantFrom(20, 100 / 7), (seed, tile) => {
    const random = randomOf(seed)
    const whole = (low, high) => Math.floor(random(low, high + 1))
    const { world } = scene(undefined, { size: [10 * tile, 10 * tile] })
    const tiles = Array.from({ length: 25 }, () => ({
      x: (whole(0, 9) + 0.5) * tile,
      y: (whole(0, 9) + 0.5) * tile,
      vx: 0,
      vy: 0,
      width: tile,
      height: tile,
    }))
    const movers = addMovers(
      world,
      tiles.map((body) => spawn(world, body, Solid)),
      6,
      false,
      () => {
        const size = (whole(1, 2) * tile) / 2
        const shape = whole(0, 1) ? { radius: size / 2 } : { width: size, height: size }
        return {
          x: (whole(2, 38) * tile) / 4,
          y: (whole(2, 38) * tile) / 4,
          vx: whole(-3, 3) * 15 * tile,
          vy: whole(-3, 3) * 15 * tile,
          ...shape,
        }
      },
    )
    const speeds = () => movers.map((e) => Math.hypot(read(world, e).vx, read(world, e).vy))
    const before = speeds()
    const solids = [...tiles, ...wallsOf(world.size)]
    for (let step = 0; step < 60; step++) {
      world.step()
      expect(
        movers.map((e) => read(world, e)).filter((mover) => solids.some((solid) => !(distance(mover, solid) > -1e-6))),
      ).toEqual([])
      expect(world.events(Crushed)).toEqual([])
    }
    expectNear(speeds(), before)
  })
  fc.assert(property, { seed: 11, numRuns: runs(200) })
})

test('elastic balls of any size, mass and speed keep their energy and never overlap', () => {
  const property = fc.property(SEEDS, (seed) => {
    const { world, look, table } = randomScene(seed, { balls: 120, segmentShare: 0.3, mostSolids: 6 })
    const energy = () => look().movers.reduce((sum, { mass = 1, vx, vy }) => sum + mass * (vx * vx + vy * vy), 0)
    const before = energy()
    const balls = look().movers.flatMap(({ id, mass }) => (mass ? [id] : []))
    for (let step = 0; step < 30; step++) {
      world.step()
      expect(leastGap(table, balls)).toBeGreaterThan(-1e-6)
    }
    expect(Math.abs(energy() / before - 1)).toBeLessThan(1e-9)
  })
  fc.assert(property, { seed: 3, numRuns: runs(40) })
})

test('balls of any material gain no energy among fixed solids, and once landed sink at most a pixel into each other', () => {
  const property = fc.property(SEEDS, fc.constantFrom(0, 300, 1000), (seed, pull) => {
    const random = randomOf(seed)
    const table = scene(pull ? falling(pull) : billiards())
    const { world } = table
    const solids = Array.from({ length: 8 }, () => spawn(world, randomBody(random, 120, 0, 0.5), Solid))
    const balls = addMovers(world, solids, 80, true, () => ({
      ...randomBody(random, 0, random(0, 900)),
      radius: random(5, 20),
    }))
    for (const e of balls) world.add(e, Material({ bounce: random(0, 0.9), friction: Math.max(random(-1, 1), 0) }))
    const energy = () =>
      balls
        .map((e) => read(world, e))
        .reduce((sum, { y, vx, vy, radius }) => sum + radius * radius * ((vx * vx + vy * vy) / 2 + pull * (600 - y)), 0)
    const obstacles = [...WALLS, ...solids.map((e) => read(world, e))]
    for (let second = 0, before = energy(); second < 5; second++, before = energy()) {
      table.run(1)
      expect(energy()).toBeLessThan(before * 1.002)
      expect(leastGap(table, balls)).toBeGreaterThan(second < 2 ? -2 : -1)
      expect(balls.filter((e) => obstacles.some((solid) => !(distance(read(world, e), solid) > -1e-6)))).toEqual([])
    }
  })
  fc.assert(property, { seed: 5, numRuns: runs(24) })
})
