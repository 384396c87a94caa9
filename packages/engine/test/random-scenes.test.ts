import fc from 'fast-check'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect, test } from 'vitest'
import { Breakable, Circle, Crushed, Hit, Position, Rect, Solid, Velocity } from '../src/index.ts'
import { distance, referenceStep, wallsOf } from './reference.ts'
import { expectNear, scene } from './scene.ts'

const WALLS = wallsOf([800, 600])

function randomOf(seed) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  return (low, high) => low + (high - low) * uniformFloat64(generator)
}

function spawn(world, { x, y, vx, vy, radius, width, height }, ...parts) {
  return world.spawn(
    Position({ x, y }),
    Velocity({ x: vx, y: vy }),
    radius ? Circle({ radius }) : Rect({ width, height }),
    ...parts,
  )
}

function read(world, id) {
  const [position, velocity, rect] = [Position, Velocity, Rect].map((component) => world.store(component))
  return {
    id,
    x: position.x[id],
    y: position.y[id],
    vx: velocity.x[id],
    vy: velocity.y[id],
    hits: world.has(id, Breakable) ? world.store(Breakable).hits[id] : undefined,
    ...(world.has(id, Circle)
      ? { radius: world.store(Circle).radius[id] }
      : { width: rect.width[id], height: rect.height[id] }),
  }
}

function randomBody(random, size, speed) {
  const angle = random(0, 2 * Math.PI)
  const shape =
    random(0, 1) < 0.5 ? { radius: random(1, size / 2) } : { width: random(1, size), height: random(1, size) }
  return { x: random(0, 800), y: random(0, 600), vx: speed * Math.cos(angle), vy: speed * Math.sin(angle), ...shape }
}

/** Adds movers clear of the solids, at 60 to 60,000 px/s. */
function addMovers(world, solids, count, makeBody) {
  const movers = []
  for (let tries = 0; movers.length < count && tries < 1000; tries++) {
    const body = makeBody()
    if ([...WALLS, ...solids.map((e) => read(world, e))].every((solid) => distance(body, solid) >= 0))
      movers.push(spawn(world, body))
  }
  return movers
}

function randomScene(seed, drivenShare) {
  const random = randomOf(seed)
  const { world } = scene()
  const solids = Array.from({ length: random(1, 30) }, () => {
    const body = randomBody(random, random(0, 1) < 0.1 ? 500 : 60, random(0, 1) < drivenShare ? random(50, 3000) : 0)
    return spawn(world, body, random(0, 1) < 0.5 ? Solid : Breakable({ hits: Math.ceil(random(0, 3)) }))
  })
  const movers = addMovers(world, solids, 4, () => randomBody(random, 30, 60 * 1000 ** Math.sqrt(random(0, 1))))
  const look = () => ({
    movers: movers.map((e) => read(world, e)),
    solids: [...WALLS, ...solids.filter((e) => world.alive(e)).map((e) => read(world, e))],
  })
  return { world, look }
}

const numbersOf = ({ movers }) => movers.flatMap(({ x, y, vx, vy }) => [x, y, vx / 60, vy / 60])

/** A run of corners magnifies rounding until no two right answers agree. A nudged start shows when that happens. */
function isChaotic(before, expected) {
  const movers = before.movers.map((mover) => ({ ...mover, vx: mover.vx * (1 + 1e-12), vy: mover.vy * (1 - 1e-12) }))
  const nudged = referenceStep({ ...before, movers })
  return !nudged || numbersOf(nudged).some((value, index) => Math.abs(value - numbersOf(expected)[index]) > 1e-6)
}

test.each([
  ['fixed', 0],
  ['fixed and driven', 0.3],
])('each step among %s solids matches the reference', (_, drivenShare) => {
  const totals = { steps: 0, compared: 0, hits: 0 }
  const property = fc.property(fc.noShrink(fc.noBias(fc.integer())), (seed) => {
    const { world, look } = randomScene(seed, drivenShare)
    const pushed = new Set()
    for (let step = 0; step < 12; step++) {
      const before = look()
      const expected = referenceStep(before)
      world.step()
      totals.steps++
      // The reference has no rule for a mover that the same driven solid hits again.
      const repeats = ([mover, solid]) =>
        (solid.vx || solid.vy) && pushed.size === pushed.add(`${mover.id} ${solid.id}`).size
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
  fc.assert(property, { seed: 2026, numRuns: 250 })
  expect(totals.compared / totals.steps).toBeGreaterThan(0.85)
  expect(totals.hits).toBeGreaterThan(3000)
})

test('among driven solids, no mover leaves the stage, or ends a step inside a solid that has not crushed it', () => {
  const property = fc.property(fc.noShrink(fc.noBias(fc.integer())), (seed) => {
    const { world, look } = randomScene(seed, 0.6)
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
  fc.assert(property, { seed: 7, numRuns: 300 })
})

test('on a lattice, where contacts coincide and gaps fit exactly, movers keep their speed and stay out of solids', () => {
  const property = fc.property(fc.noShrink(fc.noBias(fc.integer())), fc.constantFrom(20, 100 / 7), (seed, tile) => {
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
  fc.assert(property, { seed: 11, numRuns: 200 })
})
