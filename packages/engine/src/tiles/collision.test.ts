import { describe, expect, test } from 'vitest'
import { billiards, expectNear, falling, physics, STEP, scene } from '../../test/scene.ts'
import {
  brickCollision,
  cast,
  Enter,
  gravity,
  Hit,
  HitArea,
  hitAreas,
  Layer,
  Leave,
  Material,
  movement,
  nearest,
  not,
  OneWay,
  overlapping,
  overlapsOf,
  Position,
  Solid,
  setTile,
  spawnTiles,
  Touching,
  Velocity,
} from '../index.ts'

const TILES = {
  '#': { solid: true },
  '-': { oneWay: true },
  '/': { slope: [0, 1] },
  '\\': { slope: [1, 0] },
  a: { slope: [0, 0.5] },
  b: { slope: [0.5, 1] },
  c: { slope: [1, 0.5] },
  d: { slope: [0.5, 0] },
  o: { shapes: [{ radius: 6 }] },
  L: {
    shapes: [
      { x: -4, width: 8, height: 16 },
      { y: 4, width: 16, height: 8 },
    ],
  },
  H: { hitArea: true },
  T: {
    hitArea: true,
    shapes: [
      { x: -4, width: 8, height: 16 },
      { x: 4, width: 8, height: 16 },
    ],
  },
  '~': { color: 'blue' },
}
const DEAD = Material({ bounce: 0 })
const tiles = (s, rows, ...parts) => spawnTiles(s.world, { rows, tiles: TILES }, ...parts)

/** The same random level, once as tiles and once as entities. */
function twins(seed, systems) {
  const [tiled, plain] = [scene(systems()), scene(systems())]
  const dice = scene().world
  for (let skip = 0; skip < 5000 * seed; skip++) dice.random()
  const random = () => dice.random()
  const rows = Array.from({ length: 36 }, (_, row) =>
    Array.from({ length: 48 }, () => (row > 5 && random() < 0.2 ? '###-o'[Math.floor(5 * random())] : '.')),
  )
  tiles(tiled, rows, Position({ x: 16, y: 8 }))
  const cells = new Map()
  // A layer's tiles are answered from the last to the first, and entities the other way round.
  for (const [row, line] of [...rows.entries()].reverse()) {
    for (const [column, key] of [...line.entries()].reverse()) {
      const at = [24 + 16 * column, 16 + 16 * row]
      if (key !== '.')
        cells.set(key === 'o' ? plain.disc(at, 6) : plain.rect(at, [16, 16], Solid, ...(key === '-' ? [OneWay] : [])), {
          column,
          row,
        })
    }
  }
  return { tiled, plain, cells, random }
}

describe.each([1, 2, 3, 4])('tiles act as the same shapes do as entities: %d', (seed) => {
  test.each([
    ['bouncing', physics],
    ['falling', () => [...physics(), gravity({ y: 1000 })]],
  ])('for %s movers at any speed', (_, systems) => {
    const { tiled, plain, cells, random } = twins(seed, systems)
    const movers = Array.from({ length: 30 }, (_, at) => {
      const start = [
        [30 + 700 * random(), 40],
        [at * at * 20 * (random() - 0.5), at * at * 20 * random()],
      ]
      return [tiled, plain].map((s) => (at % 2 ? s.ball(...start, 5) : s.box(...start, [10, 14], DEAD)))
    })
    const [byTiles, byShapes] = [tiled, plain].map((s) => s.run(0.5, Hit).filter(({ other }) => other))
    expect(byTiles.length).toBeGreaterThan(100)
    expect(byTiles.map(({ tile }) => tile)).toEqual(byShapes.map(({ other }) => cells.get(other)))
    for (const [a, b] of movers) expect(tiled.position(a)).toEqual(plain.position(b))
  })

  test('for spatial queries', () => {
    const { tiled, plain, cells, random } = twins(seed, physics)
    const key = ({ column, row }) => 100 * row + column
    for (let count = 0; count < 200; count++) {
      const reach = count % 10 ? 1 : 30
      const shape = [{}, { radius: 9 }, { width: 40, height: 7 }, { x1: 0, y1: 0, x2: 30, y2: -20 }][count % 4]
      const probe = { x: 400 + reach * 900 * (random() - 0.5), y: 300 + reach * 700 * (random() - 0.5), ...shape }
      const move = { x: 900 * (random() - 0.5), y: 900 * (random() - 0.5) }
      const filter = [{}, { among: [Solid] }, { among: [not(OneWay)] }][count % 3]
      expect(overlapsOf(tiled.world, probe, filter).map(({ tile, depth }) => [key(tile), depth])).toEqual(
        overlapsOf(plain.world, probe, filter)
          .map(({ entity, depth }) => [key(cells.get(entity)), depth])
          .reverse(),
      )
      const [a, b] = [tiled, plain].map(({ world }) => [
        cast(world, probe, move, { ...filter, blocking: count % 2 === 0 })?.fraction ?? -1,
        nearest(world, probe, filter).distance,
        nearest(world, probe, { within: 20 })?.distance ?? -1,
      ])
      expectNear(a, b, 1e-9)
    }
  })
})

describe.each([1, -1])('going %d, nothing snags', (way) => {
  const mirrored = (rows) =>
    way > 0 ? rows : rows.map((row) => [...row].reverse().map((key) => '\\/dcba'['/\\abcd'.indexOf(key)] ?? key))

  test.each(
    [30, 61, 240, 2000].flatMap((speed) => [
      [speed, 'box'],
      [speed, 'ball'],
    ]),
  )('on floors, ledges and slopes at %d, as a %s', (speed, shape) => {
    const s = scene([movement(), brickCollision(), gravity({ y: 1000 })])
    tiles(s, mirrored(['......./##\\...............', '....../####\\....ab#cd.....', '##--######################']))
    const start = [208 - 200 * way, 26]
    const e = shape === 'box' ? s.box(start, [0, 0], [12, 12], DEAD) : s.ball(start, [0, 0], 6, DEAD)
    for (let last = -Infinity; Math.abs(s.position(e)[0] - 208) < 201 && s.world.tick < 5000; ) {
      s.world.set(e, Velocity, { x: way * speed })
      s.world.step()
      const [x, y] = s.position(e)
      expect(way * x - last).toBeGreaterThan((0.3 * speed) / 60)
      expect(y).toBeLessThanOrEqual(26 + 1e-6)
      last = way * x
    }
    expect(way * (s.position(e)[0] - 208)).toBeGreaterThan(200)
  })

  test('down a wall that it is pressed to, or along a ceiling', () => {
    const s = scene([movement(), brickCollision()])
    tiles(s, ['#'.repeat(21), ...Array(20).fill('#...................#')])
    const e = s.box([168, 24], [0, 0], [16, 16], DEAD)
    s.run(2, undefined, () => s.world.set(e, Velocity, { x: 120 * way, y: -60 }))
    s.run(1, undefined, () => s.world.set(e, Velocity, { x: 60 * way, y: 120 }))
    expectNear(s.position(e), [168 + 144 * way, 24 + 118])
  })
})

test('a ball leaves a long slope of tiles as it leaves one line', () => {
  const s = scene([movement(), brickCollision()])
  tiles(s, ['.../', '../#', './##', '/###'])
  const balls = Array.from({ length: 17 }, (_, at) => s.ball([16 + 2 * at, -40], [0, 600], 3))
  s.run(0.2)
  for (const e of balls) expectNear(s.velocity(e), [-600, 0])
})

test('a mover jumps up through ledges that are stacked, and stands with its head in one', () => {
  const s = scene(falling())
  tiles(s, ['', '', '--', '--', '', '', '##'])
  const e = s.box([16, 84], [0, -330], [12, 24], DEAD, Touching)
  s.run(2)
  expectNear(s.position(e), [16, 36])
  expect(s.world.get(e, Touching).bottom).toBe(true)
})

test('a layer with a velocity carries what stands on it', () => {
  const s = scene(falling())
  tiles(s, ['###'], Position({ x: 100, y: 300 }), Velocity({ x: 90, y: -30 }))
  const e = s.box([116, 292], [0, 0], [16, 16], DEAD)
  s.run(2)
  expectNear(s.position(e), [296, 232])
})

test('a pile rests on tiles, and falls when they are dug away', () => {
  const s = scene(falling())
  const layer = tiles(s, [...Array(8).fill('#..#'), '####'])
  const balls = Array.from({ length: 12 }, (_, at) =>
    s.ball([24 + 16 * (at % 2), 120 - 16 * (at >> 1)], [0, 0], 8, DEAD),
  )
  s.run(3)
  expect(Math.max(...balls.map(s.speed))).toBeLessThan(1)
  for (const column of [1, 2]) setTile(s.world, layer, { column, row: 8 })
  s.run(1.5)
  expect(Math.min(...balls.map((e) => s.position(e)[1]))).toBeGreaterThan(200)
})

test('onContact is told the tile, and can dig it and go on', () => {
  const dug = []
  const s = scene(
    billiards((world, contact) => {
      if (!contact.tile) return
      dug.push(contact.tile.column)
      setTile(world, contact.other, contact.tile)
      contact.response = 'pass'
    }),
  )
  tiles(s, ['..#.##~#'])
  const e = s.ball([8, 8], [12_000, 0], 4)
  s.run(STEP)
  expect([dug, s.position(e)]).toEqual([
    [2, 4, 5, 7],
    [208, 8],
  ])
})

test('layers, and taking Solid away, switch a layer off; and a mover that is walled in is moved out', () => {
  const s = scene()
  const layer = tiles(s, ['', '.###', '.###'], Layer({ is: 'wall' }))
  const [ghost, buried] = [s.ball([40, 20], [0, 0], 3, Layer({ hits: 'none' })), s.ball([40, 20], [0, 0], 3)]
  s.run(STEP)
  expectNear([...s.position(ghost), ...s.position(buried)], [40, 20, 40, 13])
  s.world.remove(layer, Solid)
  s.world.set(buried, Velocity, { y: 600 })
  expect(s.run(0.2, Hit)).toEqual([])
})

test('queries say which tile, once each, and go by its roles', () => {
  const s = scene()
  const entity = tiles(s, ['L~H-'])
  const box = { x: 32, y: 8, width: 60, height: 10 }
  const columns = (filter) => overlapsOf(s.world, box, filter).map(({ tile }) => tile.column)
  expect([{}, { among: [Solid] }, { among: [HitArea] }, { among: [OneWay] }].map(columns)).toEqual([
    [0, 2, 3],
    [0, 3],
    [2],
    [3],
  ])
  expect(cast(s.world, { x: 100, y: 4 }, { x: -100, y: 0 }, { blocking: true })).toMatchObject({
    entity,
    tile: { column: 0, row: 0 },
    normalX: 1,
  })
  expect(nearest(s.world, { x: 20, y: 2 })).toMatchObject({
    entity,
    tile: { column: 0, row: 0 },
    x: expect.closeTo(16),
    y: expect.closeTo(8),
  })
})

describe('hit areas', () => {
  /** Steps, and gives each entry and exit as its sign and its column. */
  function crossings(s, steps = 1) {
    const found = []
    s.run(steps * STEP, undefined, () => {
      for (const [sign, type] of [
        ['+', Enter],
        ['-', Leave],
      ])
        found.push(...s.world.events(type).map(({ tile }) => sign + tile.column))
    })
    return found.join(' ')
  }

  test.each([
    [60, 100, '+1 +2 -1 -2 +4 -4'],
    [6000, 1, '+1 +2 +4 -1 -2 -4'],
  ])('each tile is entered and left once at %d px/s, whatever its pieces', (speed, steps, wanted) => {
    const s = scene([movement(), hitAreas()])
    tiles(s, ['.HT#H'])
    s.ball([0.5, 8], [speed, 0], 2)
    expect(crossings(s, steps)).toBe(wanted)
  })

  test('what is still hears of tiles that come, go and move', () => {
    const s = scene([movement(), hitAreas()])
    const layer = tiles(s, ['...'])
    const e = s.disc([24, 8], 2)
    expect(crossings(s, 3)).toBe('')
    setTile(s.world, layer, { column: 1, row: 0 }, 'H')
    expect([crossings(s, 3), overlapping(s.world, layer)]).toEqual(['+1', [e]])
    s.world.restore(s.world.snapshot())
    setTile(s.world, layer, { column: 0, row: 0 }, 'H')
    expect(crossings(s, 3)).toBe('')
    s.world.add(layer, Velocity({ x: 960 }))
    expect(crossings(s)).toBe('+0 -1')
    s.world.despawn(layer)
    expect([crossings(s), overlapping(s.world, layer)]).toEqual(['-0', []])
  })

  test('a shape that is a hit area hears of solid tiles, and of its own end', () => {
    const s = scene([movement(), hitAreas()])
    const other = tiles(s, ['~~#'])
    const area = s.ball([0, 8], [2400, 0], 2, HitArea)
    expect(s.run(STEP, Enter)).toEqual([{ area, other, tile: { column: 2, row: 0 } }])
    expect(overlapping(s.world, area)).toEqual([other])
    s.world.despawn(area)
    expect(crossings(s)).toBe('-2')
  })

  test('a restored world hears the same, with hitAreas before movement too', () => {
    const [first, second] = [1, 2].map(() => scene([hitAreas(), ...physics()]))
    tiles(first, Array(30).fill('.H.T'.repeat(10)))
    first.ball([100, 100], [3000, 700], 5)
    for (let step = 0; step < 40; step++) {
      second.world.restore(first.world.snapshot())
      expect(crossings(second)).toBe(crossings(first))
      expect(second.world.hash()).toBe(first.world.hash())
    }
  })
})

test('a kind of tile that reaches out of its cell counts from the moment that it is placed', () => {
  const s = scene([movement(), brickCollision(), hitAreas()])
  const layer = spawnTiles(s.world, {
    rows: ['#.........'],
    tiles: { ...TILES, B: { hitArea: true, shapes: [{ radius: 100 }] } },
  })
  s.disc([200, 8], 1)
  s.run(STEP)
  expect(overlapsOf(s.world, { x: 200, y: 8 }, { among: [HitArea] })).toEqual([])
  setTile(s.world, layer, { column: 7, row: 0 }, 'B')
  expect(overlapsOf(s.world, { x: 200, y: 8 }, { among: [HitArea] })).toHaveLength(1)
  expect(s.run(STEP, Enter)).toHaveLength(1)
  setTile(s.world, layer, { column: 7, row: 0 })
  expect(s.run(STEP, Leave)).toHaveLength(1)
})

test('each of the many pieces of a layer of one tile is met on its own', () => {
  const s = scene(physics((_, contact) => Object.assign(contact, contact.tile && { response: 'pass' })))
  const shapes = Array.from({ length: 20 }, (_, at) => ({ x: 100 + at / 10, width: 50, height: 50 }))
  spawnTiles(s.world, { rows: ['a'], tiles: { a: { shapes } } })
  s.ball([20, 10], [600, 0], 2)
  expect(s.run(0.2, Hit).map(({ tile }) => tile)).toEqual(Array(20).fill({ column: 0, row: 0 }))
})

test('a ray from very far away finds its tile', () => {
  const s = scene()
  tiles(s, ['...', '.#.'])
  expect(cast(s.world, { x: -1e7, y: 24 }, { x: 2e7, y: 0 })).toMatchObject({
    tile: { column: 1, row: 1 },
    x: expect.closeTo(16),
  })
})
