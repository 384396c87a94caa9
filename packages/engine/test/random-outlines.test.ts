import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as carom from '../src/index.ts'
import { nearestOf, outlineStep } from './outline-reference.ts'
import { randomOf, SEEDS } from './random-scene.ts'
import { runs } from './runs.ts'
import { bodies, expectNear, physics, scene } from './scene.ts'

const { Circle, Crushed, Enter, Hit, HitArea, Material, Polygon, Position, Rect, Rotation, Segment, Solid, Velocity } =
  carom

const boxPoints = (width, height) =>
  [-1, 1, 1, -1].map((side, at) => ({ x: (side * width) / 2, y: at < 2 ? -height / 2 : height / 2 }))
const STILL = { vx: 0, vy: 0, angle: 0, speed: 0, radius: 0 }
const WALLS = [
  [-1000, 300],
  [1800, 300],
  [400, -1000],
  [400, 1600],
].map(([x, y]) => ({ ...STILL, x, y, points: boxPoints(2000, 2000) }))

/** A shape as the reference takes it, with its component. A mover's is convex. */
function randomShape(random, size, isMover) {
  const kind = Math.floor(random(0, isMover ? 3 : 5))
  const [width, height, radius] = [random(4, 2 * size), random(4, 2 * size), random(1, size / 2)]
  if (kind === 0) return { radius, points: [{ x: 0, y: 0 }], part: Circle({ radius }) }
  if (kind === 1) return { points: boxPoints(width, height), part: Rect({ width, height }) }
  if (kind === 3) {
    const [x1, y1, x2, y2] = [0, 1, 2, 3].map(() => random(-size, size))
    return {
      radius: radius / 8,
      points: [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ],
      part: Segment({ x1, y1, x2, y2, radius: radius / 8 }),
    }
  }
  const [count, offset, sense] = [Math.floor(random(kind === 2 ? 3 : 5, 12)), random(0, size), Math.sign(random(-1, 1))]
  const points = Array.from({ length: count }, (_, at) => {
    const [angle, far] = [(sense * 2 * Math.PI * (at + random(0, 0.5))) / count, kind === 2 ? 1 : random(0.3, 2)]
    return { x: offset + (far * width * Math.cos(angle)) / 2, y: (far * height * Math.sin(angle)) / 2 }
  })
  return { points, part: Polygon({ points }) }
}

function outlineScene(
  seed,
  {
    systems = bodies(),
    turningShare = 0,
    kinematicShare = 0,
    role = Solid,
    surface = () => ({}),
    fastest = 6000,
    spin = 0,
  },
) {
  const random = randomOf(seed)
  const { world } = scene(systems)
  const place = (shape, pace, speed, ...parts) => {
    const heading = random(0, 7)
    const body = {
      radius: 0,
      ...shape,
      x: random(0, 800),
      y: random(0, 600),
      vx: pace * Math.cos(heading),
      vy: pace * Math.sin(heading),
      angle: random(0, 1) < 0.3 ? 0 : random(0, 7),
      speed,
    }
    const { x, y, vx, vy, angle, part, ...rest } = body
    const spawn = () => ({
      ...rest,
      id: world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), Rotation({ angle, speed }), part, ...parts),
    })
    return { body, spawn }
  }
  const read = (body) => {
    const { x: vx, y: vy } = world.get(body.id, Velocity)
    return { ...body, ...world.get(body.id, Position), vx, vy, angle: world.get(body.id, Rotation).angle }
  }
  const solids = Array.from({ length: random(3, 9) }, () => {
    const [pace, speed] = [
      random(0, 1) < kinematicShare ? random(50, 600) : 0,
      random(0, 1) < turningShare ? random(-30, 30) : 0,
    ]
    return place(randomShape(random, 90, false), pace, speed, role).spawn()
  })
  const movers = []
  while (movers.length < 6) {
    const mass = random(1, 10)
    const { body, spawn } = place(
      { ...randomShape(random, 25, true), mass },
      random(60, fastest),
      random(-spin, spin),
      Material({ mass, ...surface(random) }),
    )
    if ([...WALLS, ...[...solids, ...movers].map(read)].every((other) => nearestOf(body, other).gap > 0))
      movers.push(spawn())
  }
  return { world, random, look: () => ({ movers: movers.map(read), solids: [...WALLS, ...solids.map(read)] }) }
}

const numbersOf = ({ movers }) => movers.flatMap(({ x, y, vx, vy }) => [x, y, vx / 60, vy / 60])

test.each([
  ['fixed', {}],
  ['kinematic', { kinematicShare: 0.5 }],
  ['turning', { turningShare: 0.7, kinematicShare: 0.2 }],
])('each step of movers of any shape, among %s solids of any shape, matches the reference', (_, options) => {
  const totals = { steps: 0, compared: 0, hits: 0 }
  const property = fc.property(SEEDS, (seed) => {
    const { world, look } = outlineScene(seed, options)
    const pushed = new Set()
    for (let step = 0; step < 8; step++) {
      const before = look()
      const expected = outlineStep(before)
      world.step()
      totals.steps++
      // The reference has no rule for a mover that the same moving solid hits again.
      const repeats = ({ mover, other }) =>
        !other.mass && (other.vx || other.speed) && pushed.size === pushed.add(`${mover.id} ${other.id}`).size
      if (!expected || expected.hits.some(repeats)) return
      expectNear(numbersOf(look()), numbersOf(expected), 1e-4)
      expect(world.events(Hit).map(({ entity, other }) => [entity, other])).toEqual(
        expected.hits.map(({ mover, other }) => [mover.id, other.id]),
      )
      totals.compared++
      totals.hits += expected.hits.length
    }
  })
  fc.assert(property, { seed: 14, numRuns: runs(60) })
  expect(totals.compared / totals.steps).toBeGreaterThan(0.8)
  expect(totals.hits).toBeGreaterThan(runs(400))
})

const anySurface = (random) => ({
  bounce: Math.max(Math.min(random(-0.5, 1.3), 1), 0),
  friction: Math.max(random(-1, 1), 0),
})

test.each([
  ['fixed solids', {}],
  ['turning solids', { turningShare: 0.6, kinematicShare: 0.2 }],
  ['fixed solids, while they turn', { spin: 20 }],
])('under gravity among %s, no mover ends a step in a solid that has not crushed it', (_, options) => {
  const property = fc.property(SEEDS, (seed) => {
    const { world, look } = outlineScene(seed, {
      ...options,
      systems: [...bodies(), carom.gravity({ y: 2000 })],
      surface: anySurface,
      fastest: 1500,
    })
    const crushed = new Set()
    for (let step = 0; step < 90; step++) {
      world.step()
      for (const { entity, by } of world.events(Crushed)) crushed.add(`${entity} ${by}`)
      const { movers, solids } = look()
      const inside = movers.flatMap((mover) =>
        solids
          .filter((solid) => !(nearestOf(mover, solid).gap > -1e-6) && !crushed.has(`${mover.id} ${solid.id}`))
          .map(({ id }) => [step, mover.id, id]),
      )
      expect(inside).toEqual([])
    }
    if (!options.turningShare) expect([...crushed]).toEqual([])
  })
  fc.assert(property, { seed: 15, numRuns: runs(60) })
})

test('a hit area of any shape, turning or not, hears of all that passes through it, and of nothing else', () => {
  let entries = 0
  const property = fc.property(SEEDS, (seed) => {
    const { world, look } = outlineScene(seed, {
      systems: [carom.movement(), carom.hitAreas()],
      role: HitArea,
      turningShare: 0.6,
      kinematicShare: 0.3,
    })
    const { movers, solids } = look()
    world.step()
    for (const area of solids.filter(({ id }) => id)) {
      for (const mover of [...movers, ...solids.filter(({ id }) => id && id !== area.id)]) {
        const gaps = Array.from({ length: 101 }, (_, at) => nearestOf(mover, area, at / 6000).gap)
        const hasEntered = world.events(Enter).some((enter) => enter.area === area.id && enter.other === mover.id)
        if (Math.min(...gaps) < -1e-6 || Math.min(...gaps) > 1) expect(hasEntered).toBe(Math.min(...gaps) < 0)
        expect(carom.overlapping(world, area.id).includes(mover.id)).toBe(gaps[100] < 0)
        if (hasEntered && gaps[0] > 0) entries++
      }
    }
  })
  fc.assert(property, { seed: 16, numRuns: runs(100) })
  expect(entries).toBeGreaterThan(runs(30))
})

test('queries among shapes of any outline and angle agree with the reference', () => {
  const totals = { overlaps: 0, casts: 0 }
  const property = fc.property(SEEDS, (seed) => {
    const { world, random, look } = outlineScene(seed, { systems: physics() })
    const solids = look().solids.filter(({ id }) => id)
    const filter = { among: [Solid] }
    for (let count = 0; count < 8; count++) {
      const { part, ...shape } = randomShape(random, 40, false)
      const [place, move] = [
        { x: random(0, 800), y: random(0, 600), angle: random(0, 7) },
        { x: random(-400, 400), y: random(-400, 400) },
      ]
      const [probe, body] = [
        { ...place, ...part.values },
        { ...STILL, ...shape, ...place },
      ]
      const gapsAt = (x, y) => solids.map((solid) => nearestOf({ ...body, x: body.x + x, y: body.y + y }, solid).gap)
      const gaps = gapsAt(0, 0)
      const overlaps = carom.overlapsOf(world, probe, filter)
      expect(overlaps.map(({ entity }) => entity)).toEqual(solids.filter((_, at) => gaps[at] < 0).map(({ id }) => id))
      for (const { entity, depth, normalX, normalY } of overlaps)
        expectNear([gapsAt(depth * normalX, depth * normalY)[solids.findIndex(({ id }) => id === entity)]], [0], 1e-5)
      for (const { entity, depth } of overlaps) {
        const shorter = Array.from({ length: 24 }, (_, at) =>
          gapsAt(0.999 * depth * Math.cos(at), 0.999 * depth * Math.sin(at)),
        )
        expect(Math.max(...shorter.map((gaps) => gaps[solids.findIndex(({ id }) => id === entity)]))).toBeLessThan(0)
      }
      expectNear([carom.nearest(world, probe, filter).distance], [Math.max(Math.min(...gaps), 0)], 1e-5)

      const hit = carom.cast(world, probe, move, filter)
      const leastAt = (share) => Math.min(...gapsAt(move.x * share, move.y * share))
      totals.overlaps += overlaps.length
      if (overlaps.length > 0) expect(hit.fraction).toBe(0)
      else for (let at = 0; at < 20; at++) expect(leastAt((at / 20) * (hit?.fraction ?? 1))).toBeGreaterThan(0)
      if (!hit?.fraction) continue
      expectNear([leastAt(hit.fraction)], [0], 1e-5)
      const point = { ...STILL, x: hit.x, y: hit.y, points: [{ x: 0, y: 0 }] }
      expectNear(
        [
          nearestOf(
            point,
            solids.find(({ id }) => id === hit.entity),
          ).gap,
        ],
        [0],
        1e-5,
      )
      totals.casts++
    }
  })
  fc.assert(property, { seed: 17, numRuns: runs(150) })
  expect(Math.min(totals.overlaps, totals.casts)).toBeGreaterThan(runs(100))
})
