import { describe, expect, test } from 'vitest'
import { expectNear, STEP, SYMMETRIES, scene } from '../../test/scene.ts'
import { Breakable, Broken, Hit, Material, Position, Segment, Solid, Velocity } from '../index.ts'

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  test.each([300, 18_000])('a ball at %d px/s reflects off a slanted side', (speed) => {
    const { ball, segment, run, position, velocity } = scene()
    segment([200, 150], [600, 450], 3)
    const e = ball([400, 137.5], [0, speed], 7)
    run(300 / speed)
    expectNear([...position(e), ...velocity(e)], [544, 245.5, 0.96 * speed, -0.28 * speed])
  })

  test('a ball reflects off a round end along the true normal', () => {
    const { ball, segment, run, position } = scene()
    segment([370, 290], [600, 400])
    const e = ball([364, 132], [0, 300], 10)
    run(1)
    expectNear(position(e), [220, 240])
  })

  test.each([
    [1, 0, 0],
    [1, 0, 4],
    [0.6, 0.8, 0],
    [Math.SQRT1_2, Math.SQRT1_2, 4],
  ])('a ball in line with a segment along (%d, %d), of radius %d, comes straight back off its end', (x, y, radius) => {
    const { ball, segment, run, position } = scene()
    const along = (distance) => [400 + distance * x, 300 + distance * y]
    segment(along(0), along(100), radius)
    const e = ball(along(-108 - radius), [310 * x, 310 * y])
    expect(run(0.5, Hit)).toHaveLength(1)
    expectNear(position(e), along(-63 - radius))
  })

  test('a ball reflects once at the joint of two segments in line', () => {
    const { ball, segment, run, position } = scene()
    segment([200, 150], [400, 300])
    segment([400, 300], [600, 450])
    const e = ball([406, 142], [0, 300], 10)
    run(1)
    expectNear(position(e), [550, 250])
  })

  test('a ball slides along segments in line without a hit', () => {
    const { ball, segment, run, position } = scene()
    for (let at = 0; at < 20; at++) segment([40 * at, 30 * at], [40 * at + 40, 30 * at + 30])
    const e = ball([46, 22], [400, 300], 10)
    expect(run(1, Hit)).toEqual([])
    expectNear(position(e), [446, 322])
  })

  test("a box's corner meets a slanted side", () => {
    const { box, segment, run, position } = scene()
    segment([200, 100], [600, 500])
    const e = box([400, 180], [0, 200], [20, 20])
    run(1)
    expectNear(position(e), [500, 280])
  })

  test('a box that is steered into a wall of segments in line does not snag on a joint', () => {
    const { world, box, segment, moving, run, position } = scene()
    for (const x of [0, 200, 400]) segment([x, 300], [x + 200, 300])
    const e = box([100, 290], [120, 200], [20, 20], Material({ bounce: 0 }))
    run(2, undefined, () => world.add(e, moving([120, 200])))
    expectNear(position(e), [340, 290])
  })

  test.each([
    ['level', 0, [330, 170], [60, 120], [60, -120]],
    ['sloping', 200, [530, 170], [-120, 120], [24, -168]],
  ])("a box's corner reflects off the joint of two %s segments as off one", (_, rise, from, incoming, outgoing) => {
    const { box, segment, run, velocity } = scene()
    segment([0, 300 - rise], [400, 300])
    segment([400, 300], [800, 300 + rise])
    const e = box(from, incoming, [20, 20])
    run(1.2)
    expectNear(velocity(e), outgoing)
  })

  test("a box's corner that meets a segment's end at 45° comes straight back", () => {
    const { box, segment, run, velocity } = scene()
    segment([400, 300], [500, 300])
    const e = box([330, 370], [60, -60], [20, 20])
    run(2)
    expectNear(velocity(e), [-60, 60])
  })

  test('a ball that starts inside a segment is moved out the short way, at rest', () => {
    const { ball, segment, run, position, velocity } = scene()
    segment([200, 150], [600, 450], 5)
    const e = ball([403, 296], [0, 0], 10)
    run(STEP)
    expectNear([...position(e), ...velocity(e)], [409, 288, 0, 0])
  })

  test('a kinematic segment hits in its own frame', () => {
    const { ball, segment, moving, run, velocity } = scene()
    segment([100, 200], [300, 400], 0, Solid, moving([100, 0]))
    const e = ball([260, 300])
    run(1)
    expectNear(velocity(e), [100, -100])
  })
})

test('a fast ball never leaks from a ring of segments', () => {
  const { ball, segment, run, position, speed } = scene()
  const corner = (at) => [400 + 250 * Math.cos((at * Math.PI) / 3.5), 300 + 250 * Math.sin((at * Math.PI) / 3.5)]
  for (let at = 0; at < 7; at++) segment(corner(at), corner(at + 1))
  const balls = [0, 2].map((radius) => ball([400, 300], [60_000, 0], radius))
  run(5, undefined, () => {
    for (const [x, y] of balls.map(position)) expect(Math.hypot(x - 400, y - 300)).toBeLessThan(250)
  })
  expectNear(balls.map(speed), [60_000, 60_000])
})

test('a segment can break, can kick like a bumper, and is followed when its ends move', () => {
  const { world, ball, segment, run, speed } = scene()
  const glass = segment([300, 200], [500, 200], 0, Breakable)
  const bumper = segment([0, 0], [10, 10], 2, Solid, Material({ bounce: 1.5 }))
  const e = ball([400, 300], [0, -200])
  expect(run(1, Broken)).toEqual([{ entity: glass, by: e }])
  world.add(bumper, Segment({ x1: 300, y1: 400, x2: 500, y2: 400 }))
  run(1)
  expectNear([speed(e)], [300])
})

test('a segment cannot be a mover', () => {
  const { world } = scene()
  world.spawn(Position, Velocity, Segment({ x2: 10 }))
  expect(() => world.step()).toThrow('Entity 1 has a Segment and a Velocity, so it needs Solid, Breakable or HitArea')
})
