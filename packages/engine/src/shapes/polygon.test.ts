import { describe, expect, test } from 'vitest'
import { expectNear, physics, STEP, SYMMETRIES, scene } from '../../test/scene.ts'
import * as carom from '../index.ts'

const { Arc, Breakable, Crushed, Enter, Hit, HitArea, Leave, Material, OneWay, Polygon, Position, Solid, Velocity } =
  carom
const DEAD = Material({ bounce: 0 })
const pointsOf = (text) => text.split(' ').map((point) => point.split(',').map(Number))
const outline = (text) => Polygon({ points: pointsOf(text).map(([x, y]) => ({ x, y })) })
/** A cup 200 wide and 100 high, with walls 20 thick. */
const CUP = '0,0 20,0 20,80 180,80 180,0 200,0 200,100 0,100'

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  test('a ball bounces to and fro inside a cup', () => {
    const { polygon, ball, run, position } = scene()
    polygon([300, 200], pointsOf(CUP))
    const e = ball([400, 240], [288, 0])
    expect(run(2, Hit)).toHaveLength(4)
    expectNear(position(e), [400, 240])
  })

  test('a box slides over a comb, whose many pieces meet under its flat top, with no hit', () => {
    const { polygon, box, run, position } = scene(physics(), 1000)
    const teeth = Array.from({ length: 41 }, (_, at) => [600 - 15 * at, at % 2 ? 1 : 30 + at])
    polygon([100, 300], [[0, 0], [150, 0], [300, 0], [600, 0], ...teeth])
    const e = box([110, 292], [280, 0], [16, 16], DEAD)
    expect(run(2, Hit)).toEqual([])
    expectNear(position(e), [670, 292])
  })

  test('a ball into a corner is one hit, and one damage, however many sides it meets', () => {
    const { world, polygon, ball, run, velocity } = scene()
    const cup = polygon([300, 200], pointsOf(CUP), Breakable({ hits: 5 }))
    const e = ball([442, 242], [120, 120])
    expect(run(0.5, Hit)).toHaveLength(1)
    expectNear([...velocity(e), world.get(cup, Breakable).hits], [-120, -120, 4])
  })

  test('a mover that is let pass goes through the whole, and is reported once', () => {
    const { polygon, ball, run, position } = scene(
      physics((_, contact) => Object.assign(contact, { response: 'pass' })),
    )
    polygon([300, 200], pointsOf(CUP))
    const e = ball([250, 290], [300, 0], 3)
    expect(run(1, Hit)).toHaveLength(1)
    expectNear(position(e), [550, 290])
  })

  test('a mover that is put deep inside leaves by the nearest side', () => {
    const { polygon, ball, run, position } = scene()
    polygon([300, 200], pointsOf(CUP))
    const e = ball([400, 288], [0, 0], 2)
    expect(run(STEP, Crushed)).toEqual([])
    expectNear(position(e), [400, 278])
  })

  test('a triangle that is off its centre stops with its point on a wall', () => {
    const { polygon, moving, run, position } = scene()
    const e = polygon([400, 300], pointsOf('10,-5 50,0 10,20'), moving([60_000, 0]), DEAD)
    expect(run(STEP, Hit)).toHaveLength(1)
    expectNear(position(e), [750, 300])
  })

  test('a hit area sends one Enter for all its pieces, and one more for each time that it is left', () => {
    const { world, polygon, ball, run } = scene([carom.movement(), carom.hitAreas()])
    polygon([300, 200], pointsOf(CUP), HitArea)
    const [through, across] = [ball([250, 290], [18_000, 0], 0), ball([250, 240], [18_000, 0], 0)]
    expect(run(STEP, Enter).map(({ other }) => other)).toEqual([through, across, across].sort((a, b) => a - b))
    expect(world.events(Leave)).toHaveLength(3)
  })

  test.each([
    ['an arc', 0, ({ arc }) => arc([400, 300], 100, -Math.PI / 2, Math.PI / 2)],
    [
      '16 segments',
      1,
      ({ segment }) => {
        const at = (step) => [400 + 100 * Math.sin((step * Math.PI) / 16), 300 - 100 * Math.cos((step * Math.PI) / 16)]
        for (let step = 0; step < 16; step++) segment(at(step), at(step + 1))
      },
    ],
    [
      'a polygon',
      1,
      ({ polygon }) => {
        const curve = Array.from({ length: 25 }, (_, step) => [
          100 * Math.sin((step * Math.PI) / 24),
          -100 * Math.cos((step * Math.PI) / 24),
        ])
        polygon([400, 300], [...curve, [0, 120], [120, 120], [120, -120], [0, -120]])
      },
    ],
  ])('a dead ball keeps its speed round a half circle made of %s', (_, mostHits, build) => {
    const table = scene()
    build(table)
    const e = table.ball([350, 208 + mostHits / 100], [1000, 0], 8, DEAD)
    expect(table.run(0.5, Hit).length).toBeLessThanOrEqual(mostHits)
    expect(-table.velocity(e)[0]).toBeGreaterThan(mostHits === 0 ? 999.999 : 980)
  })

  test.each([0, 0.5, 1])(
    'a ball of bounce %d swings in a bowl, in silence, to the height that it came from',
    (bounce) => {
      const { arc, ball, run, position, speed } = scene(physics(), 1000)
      arc([400, 300], 100, 0, Math.PI)
      const e = ball([308, 300], [0, 0], 8, Material({ bounce }))
      expect(run(5, Hit)).toEqual([])
      expectNear([position(e)[1] - speed(e) ** 2 / 2000], [300], 0.5)
    },
  )
})

test('a one-way cup is jumped through from below, and landed in', () => {
  const { polygon, box, run, position } = scene([...physics(), carom.gravity({ y: 1000 })])
  polygon([300, 200], pointsOf(CUP), Solid, OneWay)
  const [over, short] = [box([400, 350], [0, -500], [8, 8], DEAD), box([440, 350], [0, -350], [8, 8], DEAD)]
  run(2)
  expectNear([position(over)[1], position(short)[1]], [276, 596])
})

test('the way out of a polygon is never through a seam', () => {
  const { world, polygon } = scene()
  const entity = polygon([0, 0], pointsOf(CUP))
  for (let x = 30; x < 180; x += 7) {
    const [{ depth, ...rest }] = carom.overlapsOf(world, { x, y: 88 })
    expectNear([depth, rest.normalX, rest.normalY, rest.entity], [8, 0, -1, entity])
  }
  expect(carom.overlapsOf(world, { x: 100, y: 40, radius: 40 })).toEqual([])
})

test('a ray from one wall of a cup meets the other', () => {
  const { world, polygon } = scene()
  polygon([0, 0], pointsOf(CUP))
  const { x, y, normalX } = carom.cast(world, { x: 20, y: 40 }, { x: 500, y: 0 })
  expectNear([x, y, normalX], [180, 40, -1])
})

test('two polygons that only touch do not overlap, and what two share has the right area', () => {
  const { world, polygon } = scene()
  const [cup, beside, lower] = [
    [0, 0],
    [200, 10],
    [10, 10],
  ].map((at) => polygon(at, pointsOf(CUP)))
  expect(carom.overlapsOf(world, cup).map(({ entity }) => entity)).toEqual([lower])
  const areaOf = (points) =>
    points.reduce((sum, { x, y }, at) => sum + x * points.at(at - 1).y - y * points.at(at - 1).x, 0) / -2
  expectNear(
    [areaOf(carom.intersectionOf(world, cup, lower)), areaOf(carom.intersectionOf(world, cup, beside))],
    [3600, 0],
  )
})

test.each([
  ['the other winding', '0,40 40,40 40,0 0,0'],
  ['a closing point and a repeated one', '0,0 40,0 40,0 40,40 0,40 0,0'],
  ['points in the middle of its sides', '0,0 10,0 40,0 40,40 0,40 0,7'],
])('a mover with %s is the same square', (_, text) => {
  const { world, run, position } = scene()
  const e = world.spawn(Position({ x: 100, y: 100 }), Velocity({ x: 6000, y: 6000 }), outline(text), DEAD)
  run(1)
  expectNear(position(e), [760, 560])
})

test.each([
  ['0,0 9,9', 'has 2 points, but needs at least 3'],
  ['0,0 9,9 3,3 5,5', 'has no area'],
  ['0,0 9,9 9,0 0,9', 'crosses or touches itself'],
  ['0,0 9,0 9,9 4,0 0,9', 'crosses or touches itself'],
  ['0,0 9,0 9,9 9,20 9,9 0,9', 'crosses or touches itself'],
  ['0,-10 6,8 -9,-3 9,-3 -6,8', 'crosses or touches itself'],
  ['0,0 9,x 9,9', 'at index 1, but each point must be { x, y } with finite numbers'],
])('the outline %s is refused, and says why', (text, why) => {
  const { world } = scene()
  expect(() => world.spawn(Position, outline(text))).toThrow(why)
  expect(() => carom.overlapsOf(world, { x: 0, y: 0, ...outline(text).values })).toThrow(why)
  const e = world.spawn(Position, Polygon, Solid)
  world.store(Polygon).points[e] = outline(text).values.points
  expect(() => world.step()).toThrow(why)
})

test('too many points, and a mover that is not convex or is an arc, are errors', () => {
  const { world } = scene()
  expect(() => world.spawn(Position, Polygon({ points: Array(10_001).fill({ x: 0, y: 0 }) }))).toThrow('at most 10000')
  const e = world.spawn(Position, Velocity, outline(CUP))
  expect(() => world.step()).toThrow('Entity 1 has a Polygon that is not convex and a Velocity')
  world.despawn(e)
  world.spawn(Position, Velocity, Arc)
  expect(() => world.step()).toThrow('Arc and a Velocity')
})

test('a point that is changed in place is noticed', () => {
  const { world, polygon } = scene()
  const e = polygon([0, 0], pointsOf(CUP))
  expect(carom.overlapsOf(world, { x: 100, y: 60 })).toEqual([])
  world.store(Polygon).points[e][2].y = 10
  expect(carom.overlapsOf(world, { x: 100, y: 60 })).toHaveLength(1)
})

test('polygons and arcs are drawn', () => {
  const { world, polygon } = scene([carom.render()])
  polygon([5, 6], pointsOf(CUP))
  world.spawn(Position, Arc({ radius: 50, thickness: 10 }))
  const [cup, arc] = carom.draw(world)
  expect(cup).toMatchObject({ kind: 'polygon', x: 5, y: 6, ...outline(CUP).values })
  const distances = arc.points.map(({ x, y }) => Math.hypot(x, y))
  expectNear([Math.min(...distances), Math.max(...distances)], [45, 55])
})

test('a ball that bounces does so at the joint of two segments', () => {
  const { segment, ball, run } = scene()
  segment([0, 300], [300, 300])
  segment([300, 300], [600, 240])
  ball([200, 292], [600, 0])
  expect(run(0.3, Hit)).toHaveLength(1)
})
