import { describe, expect, test } from 'vitest'
import { billiards, expectNear, leastGap, physics, STEP, SYMMETRIES, scene } from '../../test/scene.ts'
import { Breakable, Circle, Crushed, Hit, Material, Position, Solid, Velocity } from '../index.ts'

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  test('an off-centre pair parts along the line of centres', () => {
    const { ball, run, position, velocity } = scene(billiards())
    const [a, b] = [ball([300, 300], [200, 0], 10), ball([516, 312], [-200, 0], 10)]
    expect(run(1, Hit)).toHaveLength(1)
    expectNear([...position(a), ...velocity(a)], [372, 204, -56, -192])
    expectNear([...position(b), ...velocity(b)], [444, 408, 56, 192])
  })

  test('two small balls at 60,000 px/s do not pass through each other', () => {
    const { ball, run, position } = scene(billiards())
    const [a, b] = [ball([100, 300], [60_000, 0], 1), ball([700, 300], [-60_000, 0], 1)]
    run(1, undefined, () => expect(position(b)[0] - position(a)[0]).toBeGreaterThan(2 - 1e-6))
  })

  test.each([
    [1, 300],
    [2, 300],
    [1, 6000],
    [1, 0.3],
  ])('a row of touching balls passes on the hit of %d at %d px/s', (strikers, speed) => {
    const { ball, run, velocity } = scene(billiards())
    const row = [0, 1, 2, 3, 4].map((at) =>
      at < strikers ? ball([300 + 20 * at - speed / 100, 300], [speed, 0], 10) : ball([300 + 20 * at, 300], [0, 0], 10),
    )
    run(2 * STEP)
    expectNear(
      row.flatMap(velocity),
      row.flatMap((_, at) => [at >= 5 - strikers ? speed : 0, 0]),
    )
  })

  test('a wall and a ball are met in time order within one step', () => {
    const { ball, run, position, velocity } = scene(billiards())
    const [a, b] = [ball([780, 300], [6000, 0], 10), ball([720, 300], [0, 0], 10)]
    expect(run(STEP, Hit).map(({ other }) => other)).toEqual([undefined, b])
    expectNear([...position(a), ...velocity(a), ...position(b)], [740, 300, 0, 0, 680, 300])
  })
})

test('without the system, balls ignore each other; and boxes always do', () => {
  const plain = scene(physics())
  plain.ball([300, 300], [200, 0])
  plain.ball([400, 300], [-200, 0])
  const mixed = scene(billiards())
  mixed.ball([300, 300], [200, 0])
  mixed.box([400, 300], [-200, 0], [20, 20])
  expect([...plain.run(1, Hit), ...mixed.run(1, Hit)]).toEqual([])
})

test('a pair gets one Hit, with the point where the two touch', () => {
  const { ball, run } = scene(billiards())
  const [a, b] = [ball([300, 300], [0, 0], 10), ball([400, 300], [-120, 0], 30)]
  const [hit, ...more] = run(1, Hit)
  expect([hit.entity, hit.other, more]).toEqual([a, b, []])
  expectNear([hit.x, hit.y, hit.normalX, hit.normalY], [310, 300, -1, 0])
})

test.each([
  ['by area', [10, Material], [20, Material], [-60, 40]],
  ['as given', [10, Material({ mass: 3 })], [20, Material({ mass: 1 })], [50, 150]],
  ['with the product of the bounces', [10, Material({ bounce: 0.5 })], [10, Material({ bounce: 0.8 })], [30, 70]],
  ['and stick at bounce 0', [10, Material({ bounce: 0 })], [10, Material], [50, 50]],
])('balls share momentum %s', (_, first, second, expected) => {
  const { ball, run, velocity } = scene(billiards())
  const balls = [ball([300, 300], [100, 0], ...first), ball([350, 300], [0, 0], ...second)]
  expect(run(1, Hit)).toHaveLength(1)
  expectNear(
    balls.map((e) => velocity(e)[0]),
    expected,
  )
})

test('the break of a rack keeps energy and momentum, and leaves no overlap', () => {
  const table = scene(billiards(), { size: [8000, 6000] })
  const balls = [table.ball([3800, 3000], [2000, 3], 10)]
  for (let row = 0; row < 5; row++) {
    for (let at = 0; at <= row; at++) {
      balls.push(table.ball([4000 + row * Math.sqrt(300), 3000 + 20 * at - 10 * row], [0, 0], 10))
    }
  }
  table.run(1, undefined, () => expect(leastGap(table, balls)).toBeGreaterThan(-1e-6))
  const total = (of) => balls.reduce((sum, e) => sum + of(table.velocity(e)), 0)
  expectNear([total(([x]) => x), total(([, y]) => y), total(([x, y]) => x * x + y * y) / 4_000_009], [2000, 3, 1], 1e-9)
})

describe('balls that start inside each other', () => {
  test.each([
    [[400, 300], 0],
    [[400, 300], 7],
    [[10, 10], 0],
    [[790, 300], 1],
  ])('at %j, %d px apart, end apart and at rest', (at, apart) => {
    const table = scene(billiards())
    const balls = [table.ball(at, [0, 0], 10), table.ball([at[0] - apart, at[1]], [0, 0], 10)]
    expect(table.run(1, Hit)).toEqual([])
    expect(leastGap(table, balls)).toBeGreaterThan(-1e-8)
    expect(balls.flatMap(table.velocity)).toEqual([0, 0, 0, 0])
  })

  test('keep their velocities, like a ball that splits in three', () => {
    const { ball, run, velocity } = scene(billiards())
    const headings = [
      [-200, -200],
      [0, -280],
      [200, -200],
    ]
    const balls = headings.map((heading) => ball([400, 400], heading))
    run(0.5)
    const energy = (velocities) => velocities.reduce((sum, [x, y]) => sum + x * x + y * y, 0)
    expectNear([energy(balls.map(velocity))], [energy(headings)])
  })

  test.each([0, 200])('spread out, 1,000 from one spot at %d px/s, and stay on the stage', (speed) => {
    const table = scene(billiards())
    const balls = Array.from({ length: 1000 }, (_, at) =>
      table.ball([400, 300], [speed * Math.cos(at), speed * Math.sin(at)], 4),
    )
    table.run(5)
    expect(leastGap(table, balls)).toBeGreaterThan(-1e-6)
    expect(balls.map(table.position).filter(([x, y]) => !(x > 3.99 && x < 796.01 && y > 3.99 && y < 596.01))).toEqual(
      [],
    )
    expectNear([balls.reduce((sum, e) => sum + table.speed(e) ** 2, 0) / 1000], [speed * speed])
  })

  test('are not pushed through a thin wall', () => {
    const { ball, rect, run, position } = scene(billiards())
    rect([400, 300], [1, 600])
    const balls = Array.from({ length: 60 }, () => ball([390, 300]))
    run(2)
    expect(Math.max(...balls.map((e) => position(e)[0]))).toBeLessThan(391.5 + 1e-6)
  })
})

test('a paddle that drives a row of balls into a wall leaves them on the stage at a bounded speed', () => {
  const { ball, rect, moving, run, position, speed } = scene(billiards())
  rect([600, 300], [100, 16], Solid, moving([400, 0]))
  const balls = [720, 750, 780].map((x) => ball([x, 300]))
  run(1, undefined, () => {
    for (const e of balls) expect(position(e)[0]).toBeLessThan(792 + 1e-6)
  })
  // Only its first hit on each ball may add speed.
  expect(Math.max(...balls.map(speed))).toBeLessThan(3 * 800)
})

test('a crowd that presses in on one spot neither floods the game with hits nor sinks together', () => {
  const table = scene(billiards())
  const balls = Array.from({ length: 200 }, (_, at) =>
    table.ball([20 + 19 * (at % 40), 580 - 19 * Math.floor(at / 40)], [0, 0], 8, Material({ bounce: 0 })),
  )
  const chase = () => {
    for (const e of balls) {
      const [x, y] = table.position(e)
      const pace = 100 / Math.hypot(400 - x, 300 - y)
      table.world.add(e, table.moving([(400 - x) * pace, (300 - y) * pace]))
    }
  }
  table.run(5, undefined, chase)
  expect(table.run(1, Hit, chase).length / 60).toBeLessThan(balls.length)
  expect(leastGap(table, balls)).toBeGreaterThan(-2)
})

test('a light ball between a heavy one and a wall counts out pi', () => {
  const { ball, run } = scene(billiards(), { size: [8000, 600] })
  ball([100, 300], [0, 0], 10, Material({ mass: 1 }))
  ball([200, 300], [-100, 0], 10, Material({ mass: 10_000 }))
  expect(run(30, Hit)).toHaveLength(314)
})

test('one huge ball and one very fast one collide with a gas like any other', () => {
  const table = scene(billiards())
  const balls = [table.ball([400, 450], [40, 10], 100), table.ball([20, 320], [6000, 900], 3)]
  for (let at = 0; at < 300; at++) {
    balls.push(
      table.ball([20 + 26 * (at % 30), 20 + 28 * Math.floor(at / 30)], [Math.cos(at) * 99, Math.sin(at) * 99], 3),
    )
  }
  table.run(2, undefined, () => expect(leastGap(table, balls)).toBeGreaterThan(-1e-6))
})

describe('onContact', () => {
  function headOn(onContact) {
    const table = scene(billiards(onContact))
    const balls = [table.ball([300, 300], [100, 0], 10), table.ball([421, 300], [-100, 0], 10)]
    return { ...table, balls, hits: table.run(1, Hit) }
  }

  test('sees both balls where they are at that instant', () => {
    const seen = []
    headOn((world, { entity, other, velocityX }) => {
      seen.push(world.store(Position).x[entity], world.store(Position).x[other], velocityX)
    })
    expectNear(seen, [350.5, 370.5, -100])
  })

  test.each([
    ['pass', [400, 321]],
    ['stop', [350.5, 370.5]],
  ])('may answer %s, and hears of the pair once', (response, expected) => {
    const { balls, hits, position } = headOn((_, contact) => Object.assign(contact, { response }))
    expect(hits).toHaveLength(1)
    expectNear(
      balls.map((e) => position(e)[0]),
      expected,
    )
  })

  test('hears again of a pair that has passed and parted', () => {
    const { run } = headOn((_, contact) => Object.assign(contact, { response: contact.other ? 'pass' : 'bounce' }))
    expect(run(8, Hit).filter(({ other }) => other)).toHaveLength(1)
  })

  test('may set the velocity of either ball', () => {
    const { balls, velocity } = headOn((world, contact) => {
      contact.velocityX = -10
      world.store(Velocity).x[contact.other] = 20
    })
    expectNear(balls.flatMap(velocity), [-10, 0, 20, 0])
  })

  test.each(['entity', 'other'])('may despawn the %s, which then hits nothing more', (which) => {
    const table = scene(billiards((world, contact) => world.despawn(contact[which])))
    table.ball([300, 300], [6000, 0], 10)
    table.ball([330, 300], [0, 0], 10)
    table.ball([360, 300], [0, 0], 10)
    const hits = table.run(STEP, Hit)
    expect(hits).toHaveLength(which === 'entity' ? 2 : 1)
    expect(table.world.query(Circle)).toHaveLength(3 - hits.length)
  })

  test('may merge the two into a new ball', () => {
    const { world, hits } = headOn((world, { entity, other, x, y }) => {
      world.despawn(entity)
      world.despawn(other)
      world.spawn(Position({ x, y }), Velocity, Circle({ radius: 14 }))
    })
    expect(hits).toHaveLength(1)
    expectNear(
      world.query(Circle).map((e) => world.store(Position).x[e]),
      [360.5],
    )
  })
})

test.each([
  [2, 1],
  [2, 0],
  [4, 1],
])('a paddle that pins a row of %d balls of bounce %d crushes the first, and merges none', (count, bounce) => {
  const s = scene(billiards())
  const balls = Array.from({ length: count }, (_, at) => s.ball([790 - 20 * at, 300], [0, 0], 10, Material({ bounce })))
  const paddle = s.rect([779.3 - 20 * count, 300], [20, 100], Solid, s.moving([120, 0]))
  const crushed = s.run(9 / 60, Crushed, () => expect(leastGap(s, balls)).toBeGreaterThan(-1))
  expect(crushed).toEqual([{ entity: balls.at(-1), by: paddle }])
})

test.each([0, 0.5, 1])('one blow through a ball of bounce %d takes one hit off a brick', (bounce) => {
  const { world, ball, rect, run } = scene(billiards())
  ball([203, 300], [600, 0], 30, Material({ bounce }))
  ball([300, 300], [0, 0], 10, Material({ bounce }))
  const brick = rect([320, 300], [20, 40], Breakable({ hits: 10 }))
  run(6 * STEP)
  expect(world.store(Breakable).hits[brick]).toBe(9)
})
