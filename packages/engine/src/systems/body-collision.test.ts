import { describe, expect, test } from 'vitest'
import { bodies, energyOf, expectNear, SYMMETRIES, scene } from '../../test/scene.ts'
import * as carom from '../index.ts'

const { Hit, Layer, Material, Solid, Touching } = carom
const DEAD = Material({ bounce: 0 })

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  const yard = () => {
    const table = scene(bodies(), 1000)
    const crate = (position, material = DEAD, ...parts) => table.box(position, [0, 0], [16, 16], material, ...parts)
    return { ...table, crate }
  }

  test('crates land in a stack', () => {
    const { rect, crate, run, position } = yard()
    rect([400, 310], [200, 20])
    const crates = [280, 250, 220].map((y) => crate([400, y]))
    run(2)
    expectNear(crates.flatMap(position), [400, 292, 400, 276, 400, 260], 0.02)
  })

  test.each([0, 0.5])('twenty crates with friction %d rest in a crooked stack, in silence', (friction) => {
    const { world, crate, run, position, speed } = yard()
    const crates = Array.from({ length: 20 }, (_, level) =>
      crate([400 + (level % 3), 590 - 20 * level], Material({ bounce: 0, friction }), Touching),
    )
    run(3)
    expect([run(1, Hit), crates.map(speed)]).toEqual([[], Array(20).fill(0)])
    expectNear(
      crates.flatMap(position),
      crates.flatMap((_, level) => [400 + (level % 3), 592 - 16 * level]),
      0.5,
    )
    expect(Object.values(world.get(crates[19], Touching)).filter(Boolean)).toHaveLength(1)
  })

  test('polygons stack too', () => {
    const { polygon, moving, run, position } = yard()
    const tub = [
      [-12, -8],
      [12, -8],
      [7, 8],
      [-7, 8],
    ]
    const tubs = [0, 1, 2, 3, 4].map((level) => polygon([400 + level, 590 - 20 * level], tub, moving([0, 0]), DEAD))
    run(2)
    expectNear(
      tubs.flatMap(position),
      tubs.flatMap((_, level) => [400 + level, 592 - 16 * level]),
      0.05,
    )
  })

  test.each([
    [0, -100],
    [0, 60],
    [100, 0],
    [-80, -80],
  ])('a lift at (%d, %d) carries a stack', (vx, vy) => {
    const { box, crate, run, position, push } = yard()
    const lift = box([400, 400], [0, 0], [60, 10], Solid)
    const crates = [0, 1, 2, 3, 4].map((level) => crate([400, 387 - 16 * level]))
    run(1)
    push(lift, [vx, vy])
    run(0.5)
    expect(run(2, Hit)).toEqual([])
    expectNear(
      crates.flatMap(position),
      crates.flatMap((_, level) => [position(lift)[0], position(lift)[1] - 13 - 16 * level]),
      0.1,
    )
  })

  test('a lift that takes a stack into a ceiling crushes it, and does not merge it', () => {
    const { box, rect, crate, run, position } = yard()
    box([400, 400], [0, -100], [60, 10], Solid)
    rect([400, 300], [100, 10])
    const crates = [0, 1, 2].map((level) => crate([400, 387 - 16 * level]))
    const isWhole = () => expect(position(crates[0])[1] - position(crates[2])[1]).toBeGreaterThan(28)
    expect(run(0.55, carom.Crushed, isWhole)[0]).toMatchObject({ entity: crates[0] })
  })

  test('a crate slides over the tops of stacks that have sunk by different amounts', () => {
    const { crate, run, position, push } = yard()
    for (let column = 0; column < 6; column++)
      for (let level = 0; level < 4; level++) crate([200 + 16 * column, 592 - 16 * level])
    const slider = crate([200, 528])
    run(1)
    push(slider, [70, 0])
    expect(run(1, Hit)).toEqual([])
    expectNear(position(slider), [270, 528], 1)
  })

  test.each([60, 6000, 60_000])('a box and a ball trade momentum exactly at %d px/s', (speed) => {
    const table = scene([carom.movement(), carom.bodyCollision()])
    const box = table.box([300, 300], [speed, 0], [20, 20], Material({ mass: 3 }))
    const ball = table.ball([330, 305], [0, 0], 5, Material({ mass: 1 }))
    expect(table.run(0.5, Hit)).toHaveLength(1)
    expectNear([...table.velocity(box), ...table.velocity(ball)], [speed / 2, 0, 1.5 * speed, 0])
  })
})

test('elastic boxes on a lattice, whose corners meet exactly, keep their energy and never overlap', () => {
  const table = scene(bodies(), { size: [160, 160] })
  const boxes = Array.from({ length: 16 }, (_, at) =>
    table.box(
      [20 + 40 * (at % 4), 20 + 40 * (at >> 2)],
      [60 * (((at * 7) % 5) - 2), 60 * (((at * 3) % 7) - 3)],
      [20, 20],
    ),
  )
  const before = energyOf(table, boxes)
  const hits = table.run(10, Hit, () => expect(boxes.flatMap((e) => carom.overlapsOf(table.world, e))).toEqual([]))
  expect(hits.length).toBeGreaterThan(500)
  expectNear([energyOf(table, boxes) / before], [1], 1e-9)
})

test('a polygon weighs by its area, and layers keep movers apart', () => {
  const { polygon, box, moving, run, velocity } = scene(bodies())
  const wedge = polygon(
    [100, 300],
    [
      [0, -20],
      [0, 20],
      [-20, 0],
    ],
    moving([100, 0]),
  )
  box([130, 300], [0, 0], [20, 20], Layer({ hits: '' }))
  const same = box([180, 300], [0, 0], [20, 20])
  expect(run(1, Hit)).toMatchObject([{ entity: wedge, other: same, x: 170, y: 300, normalX: -1 }])
  expectNear([...velocity(wedge), ...velocity(same)], [0, 0, 100, 0])
})

test.each([
  ['before', () => [carom.ballCollision(), ...bodies()]],
  ['after', () => [...bodies(), carom.ballCollision()]],
])('ballCollision, listed %s it, changes nothing', (_, systems) => {
  const { box, ball, run } = scene(systems())
  box([100, 300], [100, 0], [20, 20])
  ball([150, 300])
  ball([200, 300])
  expect(run(1, Hit)).toHaveLength(2)
})
