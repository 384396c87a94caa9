import { describe, expect, test } from 'vitest'
import { expectNear, physics, STEP, SYMMETRIES, scene as upright } from '../../../test/scene.ts'
import { gravity, Layer, Material, OneWay, Position, Rect, Solid, Touching } from '../../index.ts'

const DEAD = Material({ bounce: 0 })
const SMALL = [160, 160]

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  test.each([30, 59, 60, 100, 120, 600])('a box that is steered across a doorway at %d px/s slides past', (speed) => {
    const { world, box, rect, moving, run, position } = scene(physics(), 0, SMALL)
    for (const x of [90, 130]) rect([x, 50], [20, 20])
    const e = box([90, 30], [speed, speed], [20, 20], DEAD)
    run(40 / speed, undefined, () => world.add(e, moving([speed, speed])))
    expectNear(position(e), [130, 30], 1)
  })

  test('a box that is steered straight at a doorway goes in', () => {
    const { box, rect, run, position } = scene(physics(), 0, SMALL)
    for (const x of [90, 130]) rect([x, 50], [20, 20])
    const e = box([110, 30], [0, 60], [20, 20], DEAD)
    run(1)
    expectNear(position(e), [110, 90])
  })

  test.each([
    [60, 60],
    [60, 30],
    [30, 60],
  ])('a box at (%d, %d) that is caught corner on corner keeps moving', (x, y) => {
    const { box, rect, run, position } = scene(physics(), 0, SMALL)
    rect([130, 130], [20, 20])
    const e = box([150, 115], [x, y], [20, 20])
    let last = position(e)
    run(10, undefined, () => {
      expect(Math.hypot(position(e)[0] - last[0], position(e)[1] - last[1])).toBeGreaterThan(1e-6)
      last = position(e)
    })
  })

  test('a dead box that is steered at a lone corner slides round it', () => {
    const { world, box, rect, moving, run, position } = scene()
    rect([400, 300], [20, 20])
    const e = box([370, 270], [60, 60], [20, 20], DEAD)
    run(2, undefined, () => world.add(e, moving([60, 60])))
    expect(Math.min(position(e)[0] - 420, position(e)[1] - 320)).toBeGreaterThan(0)
  })

  test.each([4, 60, 61, 100, 120, 240])('a walker at %d px/s crosses a pit of its own width', (speed) => {
    const { world, box, rect, moving, run, position, velocity } = scene(physics(), 1000, [400, 160])
    rect([50, 108], [100, 16])
    rect([258, 108], [284, 16])
    const e = box([speed < 10 ? 104 : 60, 92], [speed, 0], [16, 16], DEAD)
    run(speed < 10 ? 3 : 1, undefined, () => {
      expectNear([position(e)[1]], [92])
      world.add(e, moving([speed, velocity(e)[1]]))
    })
    expect(position(e)[0]).toBeGreaterThan(115)
  })

  test('a box and a segment end alike in every mirror image', () => {
    const ends = [scene, SYMMETRIES[0].scene].map((make) => {
      const { box, segment, run, position } = make(physics(), 0, SMALL)
      segment([60, 60], [80, 120])
      const e = box([135, 65], [60, 60], [20, 40])
      run(90 * STEP)
      return position(e)
    })
    expectNear(ends[0], ends[1])
  })
})

test('a walker is grounded all the way across a pit of its own width, and falls in if it stops there', () => {
  const { world, box, rect, run, position } = upright([...physics(), gravity({ y: 1000 })])
  for (const x of [50, 166]) rect([x, 108], [100, 16])
  const e = box([60, 92], [60, 0], [16, 16], DEAD, Touching)
  run(48 * STEP, undefined, () => expect(world.get(e, Touching).bottom).toBe(true))
  world.add(e, upright().moving([0, 0]))
  run(2)
  expectNear(position(e), [108, 592])
})

describe('on a one-way ledge', () => {
  function standing(y = 292, speed = 0) {
    const table = upright([...physics(), gravity({ y: 1000 })])
    const ledges = [350, 450].map((x) => table.rect([x, 304], [100, 8], Solid, OneWay))
    const e = table.box([398, y], [0, speed], [16, 16], DEAD)
    return { ...table, ledges, e, endY: () => table.run(2) && table.position(e)[1] }
  }

  test.each([17, 32, 200])('a box that grows to a height of %d stays on top', (height) => {
    const { world, e, run, endY } = standing()
    run(0.2)
    world.set(e, Rect, { height })
    expectNear([endY()], [300 - height / 2])
  })

  test('and does so after a restore', () => {
    const [first, second] = [standing(), standing()]
    first.run(0.2)
    first.world.set(first.e, Rect, { height: 32 })
    second.world.restore(first.world.snapshot())
    expectNear([second.endY()], [284])
  })

  test.each([
    [1e-6, 0],
    [1e-6, 300],
    [0.5, 0],
  ])('a box that is spawned %d px into it at %d px/s stays on top', (depth, speed) => {
    expectNear([standing(292 + depth, speed).endY()], [292])
  })

  test('a box stays on a ledge that is put higher', () => {
    const { world, ledges, run, endY } = standing()
    run(0.2)
    for (const ledge of ledges) world.set(ledge, Position, { y: 300 })
    expectNear([endY()], [288])
  })

  test.each([[[]], [[Touching]]])('a box that is put lower drops through a rising lift: %#', (parts) => {
    const { world, box, rect, moving, run, position } = upright([...physics(), gravity({ y: 1000 })])
    rect([400, 504], [100, 8], Solid, OneWay, moving([0, -200]))
    const e = box([400, 492], [0, -200], [16, 16], DEAD, ...parts)
    run(0.2)
    world.set(e, Position, { y: position(e)[1] + 2 })
    run(1.5)
    expectNear(position(e), [400, 592])
  })

  test.each([
    ['put lower', ({ world, e }) => world.set(e, Position, { y: 292.5 })],
    [
      'on another layer for a step',
      ({ world, e }) => [world.add(e, Layer({ hits: '' })), world.step(), world.remove(e, Layer)],
    ],
  ])('a box that is %s drops through', (_, drop) => {
    const table = standing()
    table.run(0.2)
    drop(table)
    expectNear([table.endY()], [592])
  })
})
