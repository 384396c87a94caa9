import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { randomBody, randomOf, read, SEEDS, spawn } from '../../test/random-scene.ts'
import { distance } from '../../test/reference.ts'
import { expectNear, scene } from '../../test/scene.ts'
import { cast, HitArea, Layer, nearest, not, OneWay, overlapsOf, Position, Solid } from '../index.ts'

const numbersOf = ({ fraction, x, y, normalX, normalY }) => [fraction, x, y, normalX, normalY]
const entitiesOf = (overlaps) => overlaps.map(({ entity }) => entity)

describe('overlapsOf', () => {
  test('is right for shapes that are in line with a segment, or within rounding of that', () => {
    const step = fc.integer({ min: -9, max: 9 })
    const skew = fc.constantFrom(0, 1e-13, -1e-13, 1e-10, -1e-8)
    const property = fc.property(step, step, step, fc.nat(4), skew, (stepX, stepY, from, steps, skew) => {
      fc.pre(stepX !== 0 || stepY !== 0)
      const { world, segment } = scene()
      const along = (count) => [300.1 + 3.3 * stepX * count, 200.7 + 3.3 * stepY * count]
      segment(along(0), along(3))
      const [[x1, y1], [x2, y2]] = [along(from), along(from + steps)]
      const gap = Math.max(from - 3, -from - steps, 0) * 3.3 * Math.hypot(stepX, stepY)
      const shape = steps === 0 ? { x: x1, y: y1 + skew } : { x: 0, y: 0, x1, y1, x2: x2 + skew, y2: y2 - skew }
      const depths = overlapsOf(world, { ...shape, radius: 20 }).map(({ depth }) => depth)
      expectNear(depths, gap < 20 ? [20 - gap] : [])
    })
    fc.assert(property, { seed: 3, numRuns: 3000 })
  })

  test('finds what is at a point, edges included', () => {
    const { world, rect, disc, segment } = scene()
    const all = [rect([100, 100], [40, 40]), disc([110, 100], 10), segment([100, 50], [140, 150], 2)]
    expect(entitiesOf(overlapsOf(world, { x: 120, y: 100 }))).toEqual(all)
    expect(entitiesOf(overlapsOf(world, { x: 119, y: 81 }))).toEqual([all[0]])
    expect(overlapsOf(world, { x: 79.999, y: 100 })).toEqual([])
  })

  test.each([
    [{ x: 125, y: 102, width: 20, height: 20 }, [5, 1, 0]],
    [{ x: 123, y: 124, radius: 10 }, [5, 0.6, 0.8]],
    [{ x: 100, y: 85 }, [5, 0, -1]],
    [{ x: 0, y: 0, x1: 0, y1: 117, x2: 200, y2: 117, radius: 1 }, [4, 0, 1]],
  ])('says how deep %j is, and which way is out', (probe, expected) => {
    const { world, rect } = scene()
    rect([100, 100], [40, 40])
    const [{ depth, normalX, normalY }] = overlapsOf(world, probe)
    expectNear([depth, normalX, normalY], expected)
  })

  test('shapes that only touch do not overlap, and a write is seen at once', () => {
    const { world, rect, teleport } = scene()
    const [me, target] = [rect([100, 100], [40, 40]), rect([140, 100], [40, 40])]
    expect(overlapsOf(world, me)).toEqual([])
    teleport(me, [101, 100])
    expect(overlapsOf(world, me)).toEqual([{ entity: target, depth: 1, normalX: -1, normalY: 0 }])
  })

  test('keeps to a query, a layer, and the layer of a probing entity', () => {
    const { world, disc } = scene()
    const [rock, coin, ship] = [
      disc([0, 0], 5, Solid, Layer({ is: 'rock' })),
      disc([0, 0], 5, HitArea),
      disc([0, 0], 5, Layer({ hits: 'rock' })),
    ]
    expect(entitiesOf(overlapsOf(world, { x: 0, y: 0 }, { among: [not(Solid)] }))).toEqual([coin, ship])
    expect(entitiesOf(overlapsOf(world, { x: 0, y: 0 }, { hits: 'rock' }))).toEqual([rock])
    expect(entitiesOf(overlapsOf(world, ship))).toEqual([rock])
  })
})

describe('cast', () => {
  test.each([
    ['ray', {}, [0.4, 180, 100, -1, 0]],
    ['circle', { radius: 10 }, [0.35, 180, 100, -1, 0]],
    ['circle at the corner', { y: 74, radius: 10 }, [0.36, 180, 80, -0.8, -0.6]],
    ['box', { y: 75, width: 20, height: 20 }, [0.35, 180, 82.5, -1, 0]],
    ["segment's end", { x1: -50, y1: -50, x2: 10, y2: 5, radius: 2 }, [0.34, 180, 105, -1, 0]],
    ["segment's side", { x1: 50, y1: -70, x2: -50, y2: 30 }, [0.4, 180, 80, -Math.SQRT1_2, -Math.SQRT1_2]],
    ['upright segment', { x1: 0, y1: 0, x2: 0, y2: 90 }, [0.4, 180, 110, -1, 0]],
  ])('a %s meets the nearer of two boxes', (_, shape, expected) => {
    const { world, rect } = scene()
    const [, near] = [rect([260, 100], [40, 40]), rect([200, 100], [40, 40])]
    const hit = cast(world, { x: 100, y: 100, ...shape }, { x: 200, y: 0 })
    expect(hit.entity).toBe(near)
    expectNear(numbersOf(hit), expected)
  })

  test('a ray does not slip through a seam, stops short, and may leave a surface', () => {
    const { world, rect } = scene()
    rect([370, 100], [60, 20])
    rect([430, 100], [60, 20])
    expectNear(numbersOf(cast(world, { x: 400, y: 210 }, { x: 0, y: -200 })), [0.5, 400, 110, 0, 1])
    expect(cast(world, { x: 400, y: 210 }, { x: 0, y: -99 })).toBeUndefined()
    expect(cast(world, { x: 380, y: 110 }, { x: 5, y: 50 })).toBeUndefined()
    expect(cast(world, { x: 380, y: 100 }, { x: 5, y: 50 }).fraction).toBe(0)
  })

  test('an entity ignores itself, and slides along a floor that it stands on', () => {
    const { world, box, rect } = scene()
    const [floor, me] = [rect([400, 410], [800, 20]), box([100, 390], [0, 0], [20, 20])]
    expect(cast(world, me, { x: 100, y: 0 })).toBeUndefined()
    expect(cast(world, me, { x: 0, y: 1 })).toMatchObject({ entity: floor, fraction: 0, normalY: -1 })
  })
})

describe.each([
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
])('a ray from the corner at (%d, %d)', (x, y) => {
  const corner = { x: 100 + 16 * x, y: 100 + 16 * y }

  test.each([
    [1, -1, false],
    [-1, 1, false],
    [1, 1, false],
    [-1, 0, false],
    [0, -1, false],
    [-1, -1, true],
    [-1, -0.01, true],
  ])('that heads (%d, %d) outwards is a hit: %j', (outX, outY, isHit) => {
    const { world, rect } = scene()
    rect([100, 100], [32, 32])
    expect(cast(world, corner, { x: 50 * outX * x, y: 50 * outY * y })?.fraction).toBe(isHit ? 0 : undefined)
  })

  test('does not run down a seam', () => {
    const { world, rect } = scene()
    for (const at of [100, 100 + 32 * x]) rect([at, 100], [32, 32])
    expect(cast(world, corner, { x: 0, y: -50 * y }).fraction).toBe(0)
  })
})

test('a cast can ask only for what would block a mover', () => {
  const { world, box, rect } = scene()
  const [ceiling, ledge] = [rect([100, 10], [100, 20]), rect([100, 100], [100, 8], Solid, OneWay)]
  rect([100, 150], [100, 8], HitArea)
  const [below, within, above] = [200, 102, 50].map((y) => box([100, y], [0, 0], [16, 16]))
  const blocker = (e, y) => cast(world, e, { x: 0, y }, { blocking: true })?.entity
  expect([blocker(below, -300), blocker(within, 300), blocker(above, 300)]).toEqual([ceiling, undefined, ledge])
})

describe('nearest', () => {
  test('gives the gap, the nearest point and its normal', () => {
    const { world, rect, disc } = scene()
    const [near] = [rect([100, 100], [40, 40]), disc([300, 100], 10)]
    const { entity, distance, x, y, normalX, normalY } = nearest(world, { x: 150, y: 160 })
    expectNear([entity, distance, x, y, normalX, normalY], [near, 50, 120, 120, 0.6, 0.8])
  })

  test('keeps to a filter and a range, ignores the probe itself, and prefers the lowest id', () => {
    const { world, disc } = scene()
    const [me, left, right, coin] = [disc([0, 0], 5), disc([-20, 0], 5), disc([20, 0], 5), disc([1e7, 0], 5, HitArea)]
    const found = [{}, { among: [HitArea] }, { within: 10 }, { within: 9 }, { hits: 'none' }].map(
      (filter) => nearest(world, me, filter)?.entity,
    )
    expect(found).toEqual([left, coin, left, undefined, undefined])
    expect(nearest(world, { x: 21, y: 0 })).toMatchObject({ entity: right, distance: 0 })
    expect(() => nearest(world, me, { within: -1 })).toThrow('must be 0 or more')
  })
})

test('over random shapes, the answers agree with plain distances', () => {
  const counts = { overlaps: 0, hits: 0 }
  const property = fc.property(SEEDS, (seed) => {
    const random = randomOf(seed)
    const { world } = scene()
    const [a, b] = [0, 0.4].map((segmentShare) => spawn(world, randomBody(random, 300, 0, segmentShare), HitArea))
    const [first, second] = [read(world, a), read(world, b)]
    // The reference takes a segment only as its second body, so the probe is each of the two in turn.
    for (const [probe, sign] of [
      [a, 1],
      [b, -1],
    ]) {
      const gapAfter = (x, y) => distance({ ...first, x: first.x + sign * x, y: first.y + sign * y }, second)
      const [overlap] = overlapsOf(world, probe)
      expect(overlap !== undefined).toBe(gapAfter(0, 0) < 0)
      if (overlap) {
        counts.overlaps++
        expectNear([gapAfter(overlap.depth * overlap.normalX, overlap.depth * overlap.normalY)], [0])
        continue
      }
      const move = { x: random(-900, 900), y: random(-900, 900) }
      const hit = cast(world, probe, move)
      const reached = hit?.fraction ?? 1
      for (let share = 0; share < 1; share += 1 / 32) {
        expect(gapAfter(move.x * reached * share, move.y * reached * share)).toBeGreaterThan(0)
      }
      if (!hit) continue
      counts.hits++
      const point = { x: hit.x, y: hit.y, vx: 0, vy: 0 }
      const [own, other] = probe === a ? [first, second] : [second, first]
      const moved = { ...own, x: own.x + move.x * reached, y: own.y + move.y * reached }
      expectNear([distance(point, other), distance(point, moved)], [0, 0], 1e-5)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 1500 })
  expect(Math.min(counts.overlaps, counts.hits)).toBeGreaterThan(200)
})

test.each([
  [{ x: Number.NaN, y: 0 }, 'has x NaN, y 0'],
  [{ x: 0, y: 0, radius: -1 }, 'radius -1'],
  [{ x: 0, y: 0, width: 5 }, 'this one has "width"'],
  [undefined, 'x undefined'],
  [99, 'Entity 99 cannot be a probe'],
])('refuses the probe %j', (probe, message) => {
  expect(() => overlapsOf(scene().world, probe)).toThrow(message)
})

test('refuses a move that is not finite', () => {
  const { world } = scene()
  expect(() => cast(world, world.spawn(Position), { x: Infinity, y: 0 })).toThrow('has [Infinity, 0]')
})
