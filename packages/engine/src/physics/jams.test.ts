import { describe, expect, test } from 'vitest'
import { IS_SOAK } from '../../test/runs.ts'
import { billiards, energyOf, expectNear, falling, leastGap, STEP, SYMMETRIES, scene } from '../../test/scene.ts'
import { Circle, Crushed, during, Hit, Material, movement, Solid, Velocity } from '../index.ts'

const DEAD = Material({ bounce: 0 })
const SMALL = [160, 160]

function expectNoGain(table, movers, steps) {
  let before = energyOf(table, movers)
  table.run(steps * STEP, undefined, () => {
    const now = energyOf(table, movers)
    expect(now).toBeLessThanOrEqual(before * (1 + 1e-9))
    before = now
  })
}

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  test.each([60, 0.2, 6000])('a jammed row at %d px/s gains no energy', (speed) => {
    const table = scene(billiards(), 0, [120, 100])
    const balls = [20, 60, 100].map((x) => table.ball([x, 50], [x === 20 ? speed : 0, 0], 20))
    expectNoGain(table, balls, 30)
    expectNear(balls.flatMap(table.position), [20, 50, 60, 50, 100, 50], 0.01)
  })

  test('a jammed row still slides along its walls', () => {
    const table = scene(billiards(), 0, [120, 400])
    const balls = [20, 60, 100].map((x) => table.ball([x, 50], [x === 20 ? 60 : 0, 100], 20))
    table.run(1)
    expect(balls.reduce((sum, e) => sum + table.position(e)[1], 0) / 3).toBeGreaterThan(145)
  })

  test('a squeeze in the open gains no energy', () => {
    const table = scene(billiards(), 0, SMALL)
    const balls = [
      table.ball([90, 120], [-960, -720], 30, Material({ mass: 1e6 })),
      table.ball([100, 40], [720, 0], 30),
      table.ball([125, 95], [0, 0], 2),
      table.ball([15, 10], [0, 0], 10),
    ]
    expectNoGain(table, balls, 120)
  })

  test('a ball that grazes its neighbour at the floor keeps the energy', () => {
    const table = scene(billiards(), 1000, SMALL)
    const balls = [
      table.ball([80, 140], [0, 0], 10),
      table.ball([50, 120], [0, 0], 20),
      table.ball([80, 80], [0, 0], 10),
    ]
    const energy = () => energyOf(table, balls, 1000, 160)
    const before = energy()
    table.run(10, undefined, () => expect(Math.abs(energy() / before - 1)).toBeLessThan(0.001))
  })

  test('a jammed pair sends one hit an instant, and falls silent', () => {
    const { ball, run } = scene(billiards(), 0, [40, 160])
    ball([10, 50], [0, 0], 10)
    ball([30, 50], [60, 0], 10)
    expect([run(STEP, Hit).length, run(STEP, Hit).length, run(10, Hit).length]).toEqual([3, 3, 0])
  })

  test.each([0, 0.1, 1])('a ball of friction %d that is wedged falls, or rests in silence', (friction) => {
    const { ball, rect, run } = scene(billiards(), 1000, SMALL)
    rect([90, 70], [20, 20])
    rect([130, 50], [20, 20])
    ball([85, 50], [60, 0], 10, Material({ friction }))
    const hits = run(10, Hit)
    expect(hits.length).toBeLessThan(600)
    expect(run(1, Hit).length).toBeLessThan(20)
  })

  test.each([1, 0.5])('a box of bounce %d with friction falls down a shaft of its own size', (bounce) => {
    const { box, rect, run, position } = scene(billiards(), 1000)
    for (const x of [380, 420]) rect([x, 300], [20, 600])
    const e = box([400, 50], [300, 0], [20, 20], Material({ bounce, friction: 1 }))
    run(0.5)
    expectNear(position(e), [400, 175])
  })

  test('a column of a hundred balls rests in silence', () => {
    const table = scene(billiards(), 1000, [10, 1000])
    const balls = Array.from({ length: 100 }, (_, at) => table.ball([5, 995 - 10 * at], [0, 0], 5, DEAD))
    expect(table.run(10, Hit, () => expect(leastGap(table, balls)).toBeGreaterThan(-1))).toEqual([])
    expect(balls.flatMap(table.velocity).map(Math.abs)).toEqual(Array(200).fill(0))
  })

  test.each([5, 20, 120])('a piston at %d px/s crushes the top of a column, and merges none', (speed) => {
    const table = scene(billiards(), 1000)
    const balls = [590, 570, 550].map((y) => table.ball([400, y], [0, 0], 10, DEAD))
    const piston = table.rect([400, 525], [100, 20], Solid, table.moving([0, speed]))
    const crushed = table.run(14 / speed, Crushed, () => expect(leastGap(table, balls)).toBeGreaterThan(-1))
    expect(crushed).toEqual([{ entity: balls[2], by: piston }])
  })
})

test.runIf(IS_SOAK).each([0, 1])(
  '2,000 balls of bounce %d that are steered at one point overlap by less than 2 px',
  (bounce) => {
    const table = SYMMETRIES[0].scene(billiards(), 0, [1000, 1000])
    const balls = Array.from({ length: 2000 }, (_, at) =>
      table.ball(
        [170 + 15 * (at % 45) + (at % 7) / 3, 170 + 15 * Math.floor(at / 45)],
        [0, 0],
        5,
        Material({ bounce }),
      ),
    )
    const steer = () => {
      for (const e of balls) {
        const [x, y] = table.position(e)
        const pace = 200 / Math.max(Math.hypot(500 - x, 500 - y), 1e-9)
        table.world.add(e, table.moving([(500 - x) * pace, (500 - y) * pace]))
      }
    }
    steer()
    for (let look = 0; look < 20; look++) {
      table.run(0.25, undefined, steer)
      expect(leastGap(table, balls)).toBeGreaterThan(-2)
    }
    expect(table.run(1, Hit, steer).length / 60).toBeLessThan(100)
  },
)

describe('a pile', () => {
  const heap = (table, count, across, material, radiusOf = (at) => 8 + (at % 5) / 2) =>
    Array.from({ length: count }, (_, at) => {
      const place = [30 + 21 * (at % across) + (at % 7) / 7, table.world.size[1] - 15 - 21 * Math.floor(at / across)]
      return table.ball(place, [((at * 37) % 100) - 50, 0], radiusOf(at), Material(material))
    })
  const drag = (world) => {
    const { x, y } = world.store(Velocity)
    for (const e of world.query(Velocity)) [x[e], y[e]] = [0.98 * x[e], 0.98 * y[e]]
  }

  test.each([
    ['friction', { friction: 0.4 }, []],
    ['a little friction', { friction: 0.02 }, []],
    ['drag', {}, [drag]],
  ])('of elastic balls that lose their energy to %s does not merge', (_, material, systems) => {
    const table = scene([...systems, ...falling()], { size: [150, 400] })
    const balls = heap(table, 60, 5, material)
    table.run(20)
    const hits = table.run(1, Hit, () => expect(leastGap(table, balls)).toBeGreaterThan(-1))
    expect(hits.length).toBeLessThan(10 * balls.length)
  })

  test.each([0, 0.3])('of friction %d that is ploughed in an open pit gives way, and none is crushed', (friction) => {
    const table = scene(falling(), { size: [300, 900] })
    const plough = table.rect([8, 700], [16, 400], Solid, table.moving([0, 0]))
    const balls = heap(table, 40, 12, { bounce: 0.2, friction }, () => 9)
    table.run(5)
    table.world.set(plough, Velocity, { x: 30 })
    expect(table.run(5, Crushed)).toEqual([])
    table.world.set(plough, Velocity, { x: 0 })
    table.run(5)
    expect(leastGap(table, balls)).toBeGreaterThan(-1)
  })

  test('in which balls grow makes room for them', () => {
    const table = scene(falling(), { size: [300, 600] })
    const balls = heap(table, 100, 12, { bounce: 0.2, friction: 0.3 }, () => 8)
    table.run(3)
    for (const e of balls.slice(0, 12)) {
      table.world.set(e, Circle, { radius: 20 })
      table.run(0.5)
    }
    table.run(5)
    expect(leastGap(table, balls)).toBeGreaterThan(-0.5)
  })

  test('that is paused and despawned leaves nothing to the balls that get its ids', () => {
    const systems = [during('play', movement()), ...falling().slice(1)]
    const { world, ball, run, velocity } = scene(systems, { state: { phase: 'play' } })
    const ids = [590, 570].map((y) => ball([100, y], [0, 0], 10, DEAD))
    run(0.3)
    world.state.phase = 'over'
    world.despawnAll()
    run(0.3)
    world.state.phase = 'play'
    const balls = [ball([100, 100], [300, 0], 10), ball([121, 100], [-300, 0], 10)]
    expect(balls.toSorted()).toEqual(ids)
    expect(run(0.1, Hit)).toHaveLength(1)
    expectNear(
      balls.map((e) => velocity(e)[0]),
      [-300, 300],
    )
  })
})
