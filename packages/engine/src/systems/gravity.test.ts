import { describe, expect, test } from 'vitest'
import { billiards, expectNear, falling, leastGap, STEP, SYMMETRIES, scene } from '../../test/scene.ts'
import {
  Circle,
  Crushed,
  gravity,
  Hit,
  HitArea,
  Material,
  movement,
  not,
  OneWay,
  Solid,
  Touching,
  Velocity,
} from '../index.ts'

const DEAD = Material({ bounce: 0 })

test('a mover falls along the exact parabola, and nothing else falls', () => {
  const { ball, rect, moving, run, position, velocity } = scene([gravity({ x: 10, y: 100 }), movement()])
  const thrown = ball([100, 100], [50, -20])
  const others = [Solid, HitArea].map((role) => rect([5, 5], [1, 1], role, moving([0, 0])))
  run(2)
  expectNear([...position(thrown), ...velocity(thrown)], [220, 260, 70, 180])
  expect(others.flatMap(position)).toEqual([5, 5, 5, 5])
})

test('with terms, only those movers fall, and the others still collide', () => {
  const { ball, box, run, position } = scene([...billiards(), gravity({ y: 1000 }, not(Circle))])
  const [bullet, slow, crate] = [
    ball([692, 100], [200, 0]),
    ball([100, 590], [0, 4], 8, Material({ bounce: 0.5 })),
    box([400, 100], [0, 0], [24, 24], DEAD),
  ]
  expect(
    run(2, Hit)
      .map(({ entity }) => entity)
      .sort(),
  ).toEqual([bullet, slow, crate])
  expectNear([bullet, slow, crate].flatMap(position), [492, 100, 100, 589, 400, 588])
})

test.each([[1000], [{ y: Number.NaN }], [undefined], [{ down: 5 }]])('refuses gravity(%j)', (pull) => {
  expect(() => gravity(pull)).toThrow('as in gravity({ y: 1000 })')
})

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  test('a bounce keeps its height for a minute', () => {
    const { ball, run, position, velocity } = scene(billiards(), 983)
    const e = ball([400, 97.7])
    const peaks = []
    let rising = false
    run(60, undefined, () => {
      if (rising && velocity(e)[1] >= 0) peaks.push(position(e)[1])
      rising = velocity(e)[1] < 0
    })
    expectNear(peaks, Array(29).fill(97.7), 0.15)
  })

  test.each([0, 0.5, 0.8])('a ball with bounce %d comes to rest, and falls silent', (bounce) => {
    const { ball, run, position, velocity } = scene(billiards(), 1000)
    const e = ball([400, 92], [0, 0], 8, Material({ bounce }))
    expect(run(bounce > 0.5 ? 10 : 5, Hit)).not.toEqual([])
    expect(run(5, Hit, () => expectNear([...position(e), ...velocity(e)], [400, 592, 0, 0]))).toEqual([])
  })

  test.each(['box', 'ball'])('a %s crosses the seams of a tiled floor', (shape) => {
    const { rect, run, position, [shape]: mover } = scene(billiards(), 1000)
    for (let at = 0; at < 25; at++) rect([16 + 32 * at, 584], [32, 32])
    const e = mover([50, 556], [200, 0], shape === 'box' ? [24, 24] : 12, DEAD)
    expect(run(3, Hit, () => expectNear([position(e)[1]], [556]))).toEqual([])
    expectNear(position(e), [650, 556])
  })

  test('a box pressed against a tiled wall slides down it freely', () => {
    const { world, box, rect, moving, run, position, velocity } = scene(billiards(), 1000)
    for (let at = 0; at < 18; at++) rect([416, 16 + 32 * at], [32, 32])
    const e = box([388, 50], [200, 0], [24, 24], DEAD)
    run(1, undefined, () => world.add(e, moving([200, velocity(e)[1]])))
    expectNear(position(e), [388, 550], 0.5)
  })

  test('a box rides a lift up and down', () => {
    const { world, box, rect, moving, run, position } = scene(billiards(), 1000)
    const lift = rect([400, 400], [120, 16], Solid, moving([0, -100]))
    const e = box([400, 380], [0, 0], [24, 24], DEAD)
    const staysOnTop = () => expect(position(lift)[1] - position(e)[1]).toBeGreaterThan(20 - 1e-6)
    run(2, undefined, staysOnTop)
    expectNear(position(e), [400, 180])
    world.add(lift, moving([0, 100]))
    run(2, undefined, staysOnTop)
    expectNear(position(e), [400, 380])
  })

  test.each([0, 30])('a sideways platform carries a box that walks on it at %d px/s', (walk) => {
    const { world, box, rect, moving, run, position } = scene(billiards(), 1000)
    const platform = rect([300, 400], [200, 16], Solid, moving([120, 0]))
    const e = box([300, 380], [walk, 0], [24, 24], DEAD)
    run(1)
    world.add(platform, moving([-60, 0]))
    run(1)
    expectNear(position(e), [360 + 2 * walk, 380])
  })

  test.each([
    ['a ramp whose foot is on the floor', [200, 400], [600, 380], 376.4],
    ['a level bridge', [300, 400], [600, 400], 388],
    ['a ramp that leads down', [300, 400], [600, 420], 395.2],
  ])('a box walks on to %s', (_, from, to, endY) => {
    const { world, box, rect, segment, moving, run, position, velocity } = scene(billiards(), 1000)
    rect([150, 416], [300, 32])
    segment(from, to)
    const e = box([100, 388], [160, 0], [24, 24], DEAD)
    run(2, undefined, () => world.add(e, moving([160, velocity(e)[1]])))
    expectNear(position(e), [420, endY], 1)
  })

  test('a box cannot walk up a steep slope, and slides down it', () => {
    const { world, box, segment, moving, run, position, velocity } = scene(billiards(), 1000)
    segment([300, 600], [500, 200])
    const boxes = [box([250, 588], [160, 0], [24, 24], DEAD), box([400, 300], [160, 0], [24, 24], DEAD)]
    run(6, undefined, () => {
      for (const e of boxes) world.add(e, moving([160, velocity(e)[1]]))
    })
    expectNear(boxes.flatMap(position), [288, 588, 288, 588])
  })

  test.each([-22, 22])('a wall %d px away that moves with the platform does not push its rider on', (offset) => {
    const { box, rect, moving, run, position, velocity } = scene(billiards(), 1000)
    rect([400, 400], [200, 16], Solid, moving([60, 0]))
    rect([400 + offset, 352], [20, 80], Solid, moving([60, 0]))
    const e = box([400, 380], [0, 0], [24, 24], DEAD)
    run(1)
    expectNear([...position(e), ...velocity(e)], [460, 380, 0, 0])
  })

  test.each([
    [385, 355],
    [400, 400],
  ])('across a platform and fixed ground, a box at %d goes with the one that it is most on', (x, end) => {
    const { box, rect, moving, run, position } = scene(billiards(), 1000)
    rect([480, 408], [200, 16])
    rect([300, 408], [200, 16], Solid, moving([-30, 0]))
    const e = box([x, 388], [0, 0], [24, 24], DEAD)
    run(1)
    expectNear(position(e), [end, 388])
  })

  test('a wall holds back a box that a platform carries into it', () => {
    const { box, rect, moving, run, position, velocity } = scene(billiards(), 1000)
    rect([400, 400], [200, 16], Solid, moving([60, 0]))
    rect([440, 350], [20, 80])
    const e = box([400, 380], [0, 0], [24, 24], DEAD)
    run(1)
    expectNear([...position(e), ...velocity(e)], [418, 380, 0, 0])
  })

  test('friction stops a box where it should', () => {
    const { box, run, position, velocity } = scene(billiards(), 1000)
    const e = box([100, 588], [300, 0], [24, 24], Material({ bounce: 0, friction: 0.5 }))
    run(2)
    expectNear([...position(e), ...velocity(e)], [190, 588, 0, 0], 0.1)
  })

  test.each([
    [0, 300],
    [0.25, 200],
    [0.8, 0],
  ])('with friction %d, a ball slides %d px down a 3-4-5 ramp in a second', (friction, slid) => {
    const { ball, segment, run, position } = scene(billiards(), 1000)
    segment([0, 0], [800, 600])
    const e = ball([206, 142], [0, 0], 10, Material({ bounce: 0, friction }))
    expect(run(1, Hit)).toEqual([])
    expectNear(position(e), [206 + 0.8 * slid, 142 + 0.6 * slid], 0.5)
  })

  test('a ball settles in the tip of a funnel', () => {
    const { ball, segment, run, position, velocity } = scene(billiards(), 1000)
    segment([100, 100], [400, 500])
    segment([700, 100], [400, 500])
    const e = ball([250, 100], [0, 0], 12, Material({ bounce: 0.5 }))
    run(8)
    expect(run(2, Hit, () => expectNear([...position(e), ...velocity(e)], [400, 480, 0, 0], 1e-5))).toEqual([])
  })
})

test('an elastic ball that is set down on the floor stays there in silence', () => {
  const { ball, run, position } = scene(falling())
  const e = ball([400, 592], [30, 0])
  expect(run(3, Hit)).toEqual([])
  expectNear(position(e), [490, 592], 0.05)
})

test('a box falls off the end of a ledge, and when its ground is despawned', () => {
  const { world, box, rect, run, position } = scene(falling())
  const ledges = [100, 500].map((x) => rect([x, 300], [100, 20]))
  const boxes = [box([100, 278], [100, 0], [24, 24], DEAD), box([500, 278], [0, 0], [24, 24], DEAD)]
  run(0.5)
  world.despawn(ledges[1])
  run(2)
  expectNear(boxes.flatMap(position), [350, 588, 500, 588])
})

test('a lift that meets the ceiling crushes its rider, who stays on the stage', () => {
  const { box, rect, moving, run, position } = scene(falling())
  const lift = rect([400, 100], [120, 16], Solid, moving([0, -100]))
  const e = box([400, 80], [0, 0], [24, 24], DEAD)
  expect(run(1, Crushed, () => expect(position(e)[1]).toBeGreaterThan(12 - 1e-6))).toEqual([{ entity: e, by: lift }])
})

describe('OneWay', () => {
  test.each([
    [-620, 588],
    [-700, 383],
    [-60_000, 383],
  ])('a box that jumps at %d px/s ends at %d', (speed, end) => {
    const { box, rect, run, position } = scene(falling())
    rect([400, 400], [200, 10], Solid, OneWay)
    const e = box([400, 588], [0, speed], [24, 24], DEAD)
    run(2)
    expectNear(position(e), [400, end])
  })

  test('lets a mover through from the side, and stops one from above at any speed', () => {
    const { ball, box, rect, run, position } = scene([...billiards()])
    rect([400, 400], [200, 10], Solid, OneWay)
    const [sideways, falling] = [box([100, 400], [600, 0], [24, 24]), ball([400, 100], [0, 60_000], 8, DEAD)]
    run(1)
    expectNear([...position(sideways), ...position(falling)], [700, 400, 400, 387])
  })

  test('a box walks from solid ground on to a flush ledge', () => {
    const { box, rect, run, position } = scene(falling())
    rect([100, 400], [200, 10])
    rect([300, 400], [200, 10], Solid, OneWay)
    const e = box([100, 383], [200, 0], [24, 24], DEAD)
    run(1)
    expectNear(position(e), [300, 383])
  })

  test('a box walks up a one-way ramp from its foot', () => {
    const { world, box, segment, moving, run, position, velocity } = scene(falling())
    segment([200, 600], [600, 580], 0, Solid, OneWay)
    const e = box([100, 588], [160, 0], [24, 24], DEAD)
    run(2, undefined, () => world.add(e, moving([160, velocity(e)[1]])))
    expectNear(position(e), [420, 576.4], 1)
  })

  test('a rising ledge picks up what is above it, and a slanted one holds from above only', () => {
    const { ball, box, rect, segment, moving, run, position } = scene(falling())
    rect([100, 610], [100, 10], Solid, OneWay, moving([0, -100]))
    segment([400, 400], [800, 380], 0, Solid, OneWay)
    const rider = box([100, 588], [0, 0], [24, 24], DEAD)
    const jumper = ball([600, 592], [0, -700], 8, Material({ bounce: 0, friction: 1 }))
    run(2)
    expectNear([...position(rider), ...position(jumper)], [100, 393, 600, 382], 0.5)
  })
})

describe('Touching', () => {
  const sidesOf = (world, e) => Object.keys(Touching.defaults).filter((side) => world.store(Touching)[side][e])

  test('follows a box from the air to the floor, into a corner and up again', () => {
    const { world, box, run } = scene(falling())
    const e = box([700, 500], [100, 0], [24, 24], DEAD, Touching)
    const after = (seconds) => run(seconds) && sidesOf(world, e)
    expect([after(0.1), after(0.5), after(1)]).toEqual([[], ['bottom'], ['right', 'bottom']])
    world.store(Velocity).y[e] = -300
    expect(after(STEP)).toEqual(['right'])
  })

  test('stays grounded at every step over seams, on lifts and on slopes', () => {
    const { world, ball, box, rect, segment, moving, run } = scene(falling())
    for (let at = 0; at < 25; at++) rect([16 + 32 * at, 584], [32, 32])
    rect([100, 300], [100, 16], Solid, moving([20, -50]))
    rect([300, 300], [100, 16], Solid, moving([0, 50]))
    segment([400, 100], [800, 400])
    const riders = [
      box([44, 556], [240, 0], [24, 24], DEAD, Touching),
      box([100, 280], [0, 0], [24, 24], DEAD, Touching),
      box([300, 280], [0, 50], [24, 24], DEAD, Touching),
      ball([446, 122], [0, 0], 10, DEAD, Touching),
    ]
    run(1, undefined, () => expect(riders.map((e) => sidesOf(world, e))).toEqual(Array(4).fill(['bottom'])))
  })

  test.each([
    ['one steep slope', [], false],
    ['two steep slopes', [[340, 320]], true],
    ['a steep slope and a wall', [[400, 200]], true],
  ])('a box is grounded only where it is held up: %s', (_, others, isGrounded) => {
    const { world, box, segment, run } = scene(falling())
    for (const top of [[460, 320], ...others]) segment([400, 400], top)
    const e = box([430, 330], [0, 0], [24, 24], DEAD, Touching)
    run(isGrounded ? 2 : 0.25)
    expect(sidesOf(world, e)).toEqual(isGrounded ? ['left', 'right', 'bottom'] : ['right'])
  })

  test('does not count a one-way ledge that the box is passing through', () => {
    const { world, box, rect, run } = scene(falling())
    rect([400, 400], [200, 10], Solid, OneWay)
    const e = box([400, 588], [0, -620], [24, 24], DEAD, Touching)
    run(1, undefined, () => expect(sidesOf(world, e)).toEqual([]))
  })
})

describe('piles', () => {
  function poured({ radiusOf, material, width = 300, pull = 1000 }) {
    const box = scene(falling(pull), { size: [width, 600] })
    const balls = []
    for (let at = 0; at < 200; at++) {
      const { world } = box
      const x = width / 2 + (world.random() - 0.5) * (width / 2)
      balls.push(box.ball([x, 20], [(world.random() - 0.5) * 200, 200], radiusOf(world.random()), material))
      box.run(2 * STEP)
    }
    return { box, balls }
  }

  test.each([
    ['equal', { radiusOf: () => 8, material: Material({ bounce: 0.4 }) }],
    ['mixed', { radiusOf: (share) => 5 + 8 * share, material: Material({ bounce: 0.4 }) }],
    ['rough', { radiusOf: () => 8, material: Material({ bounce: 0.4, friction: 0.3 }) }],
    ['deeply stacked', { radiusOf: () => 8, material: Material({ bounce: 0.4 }), width: 130 }],
    ['heavy', { radiusOf: () => 10, material: Material({ bounce: 0 }), pull: 2500 }],
  ])('200 %s balls poured into a box settle', (_, options) => {
    const { box, balls } = poured(options)
    box.run(15)
    const before = balls.flatMap(box.position)
    expect(box.run(2, Hit)).toEqual([])
    expect(leastGap(box, balls)).toBeGreaterThan(-1)
    expectNear(balls.flatMap(box.position), before, 0.5)
    expect(Math.max(...balls.map(box.speed))).toBeLessThan(1)
  })

  test('frictionless balls settle in the sharp tip of a funnel', () => {
    const box = scene(falling())
    box.segment([0, 500], [260, 20])
    const balls = Array.from({ length: 60 }, (_, at) =>
      box.ball([20 + 20 * (at % 6) + at / 9, 20 + 20 * Math.floor(at / 6)], [0, 0], 8, Material({ bounce: 0.4 })),
    )
    box.run(8)
    expect(box.run(2, Hit)).toEqual([])
    expect(leastGap(box, balls)).toBeGreaterThan(-1)
  })

  test('a ball holds up one that is a thousand times as heavy', () => {
    const box = scene(falling())
    const balls = [1, 1000].map((mass) =>
      box.ball([400, mass > 1 ? 400 : 592], [0, 0], 8, Material({ bounce: 0.4, mass })),
    )
    box.run(5)
    expect(box.run(1, Hit)).toEqual([])
    expect(leastGap(box, balls)).toBeGreaterThan(-1)
  })

  test('a column of elastic balls that is set down stays still', () => {
    const box = scene(falling())
    const balls = Array.from({ length: 10 }, (_, at) => box.ball([400, 592 - 16 * at]))
    expect(box.run(10, Hit)).toEqual([])
    expectNear(box.position(balls[9]), [400, 448], 1)
  })

  test('a column of balls stands, and drops when its floor goes', () => {
    const box = scene(falling())
    const floor = box.rect([400, 410], [100, 20])
    const balls = Array.from({ length: 10 }, (_, at) => box.ball([400, 390 - 20 * at], [0, 0], 10, DEAD))
    expect(box.run(3, Hit)).toEqual([])
    expectNear(box.position(balls[9]), [400, 210], 1)
    box.world.despawn(floor)
    box.run(3)
    expectNear(box.position(balls[0]), [400, 590], 0.01)
    expect(leastGap(box, balls)).toBeGreaterThan(-1)
  })
})

test('elastic balls under gravity keep their energy and never overlap', () => {
  const box = scene(falling(500))
  const balls = Array.from({ length: 60 }, (_, at) =>
    box.ball([40 + 60 * (at % 12), 100 + 60 * Math.floor(at / 12)], [150 * Math.cos(at), 150 * Math.sin(at)], 12),
  )
  const energy = () => balls.reduce((sum, e) => sum + box.speed(e) ** 2 / 2 + 500 * (600 - box.position(e)[1]), 0)
  const before = energy()
  box.run(20, undefined, () => expect(leastGap(box, balls)).toBeGreaterThan(-0.01))
  expect(Math.abs(energy() / before - 1)).toBeLessThan(1e-9)
})

test.each([600, 1000, 1800])('at a gravity of %d, a ball dropped on another comes to rest from any height', (pull) => {
  for (let y = 100; y < 550; y += 30) {
    const { ball, run, speed } = scene(falling(pull))
    ball([400, 590], [0, 0], 10, DEAD)
    const top = ball([400, y], [0, 0], 10, DEAD)
    run(3)
    expect([run(0.5, Hit), speed(top) < 1]).toEqual([[], true])
  }
})

test('a bounce on a rising lift keeps its height above the lift', () => {
  const { ball, rect, moving, run, position } = scene(falling())
  const lift = rect([400, 510], [200, 20], Solid, moving([0, -60]))
  const e = ball([400, 390], [0, -60], 10)
  const heights = []
  run(3)
  run(1, undefined, () => heights.push(position(lift)[1] - position(e)[1] - 20))
  expect(Math.max(...heights)).toBeCloseTo(100, 0)
})

test('a light ball that a heavy one hammers into a rising lift is not crushed through it', () => {
  const { ball, rect, moving, run, position } = scene(falling())
  const lift = rect([400, 510], [200, 20], Solid, moving([0, -60]))
  const light = ball([400, 490], [0, -60], 10, Material({ mass: 1 }))
  ball([400, 300], [0, 0], 10, Material({ mass: 1e6 }))
  expect(run(2, Crushed)).toEqual([])
  expect(position(light)[1]).toBeLessThan(position(lift)[1])
})
