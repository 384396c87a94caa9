import { describe, expect, test } from 'vitest'
import { expectNear, STEP, SYMMETRIES, scene } from '../../test/scene.ts'
import { Breakable, Broken, Crushed, Hit, HitArea, movement, Rect, Solid, wallBounce } from '../index.ts'

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  const expectBall = (s, ball, position, velocity) =>
    expectNear([...s.position(ball), ...s.velocity(ball)], [...position, ...velocity])

  test('a fast ball does not tunnel through a thin solid', () => {
    const s = scene()
    s.rect([400, 300], [4, 600])
    const ball = s.ball([112, 300], [6000, 0])
    s.run(0.1)
    expectBall(s, ball, [68, 300], [-6000, 0])
  })

  test('reflects once at the seam of two bricks, and breaks both', () => {
    const s = scene()
    const bricks = [370, 430].map((x) => s.rect([x, 100], [60, 20], Breakable))
    const ball = s.ball([400, 298], [0, -300])
    expect(s.run(1, Broken)).toEqual(bricks.map((entity) => ({ entity, by: ball })))
    expectBall(s, ball, [400, 238], [0, 300])
  })

  test('breaks only the brick that it meets near a seam', () => {
    const s = scene()
    const bricks = [370, 430].map((x) => s.rect([x, 100], [60, 20], Breakable))
    const ball = s.ball([343, 298], [100, -300])
    s.run(1)
    expectBall(s, ball, [443, 238], [100, 300])
    expect(bricks.map((brick) => s.world.alive(brick))).toEqual([true, false])
  })

  test.each([0, 1e-12, 1e-9, 1e-6, 1e-4, 5e-4, 1e-3, 1])('a seam %d px from the contact gives no kick', (offset) => {
    const s = scene()
    for (const x of [370, 430]) s.rect([x, 100], [60, 20])
    const ball = s.ball([340 + offset, 298], [100, -300])
    s.run(1)
    expectBall(s, ball, [440 + offset, 238], [100, 300])
  })

  test('a corner reflects along its true normal', () => {
    const s = scene()
    s.rect([400, 300], [60, 20])
    const ball = s.ball([364, 132], [0, 300], 10)
    s.run(1)
    expectBall(s, ball, [220, 240], [-288, -84])
  })

  test('a ball misses a corner although their bounding boxes overlap', () => {
    const s = scene()
    s.rect([400, 300], [60, 20])
    const ball = s.ball([312, 332], [100, -100], 10)
    expect(s.run(1, Hit)).toEqual([])
    expectBall(s, ball, [412, 232], [100, -100])
  })

  test('meets a paddle and a wall in one step', () => {
    const s = scene()
    s.rect([750, 560], [100, 16])
    const ball = s.ball([732, 484], [300, 300])
    expect(s.run(0.5, Hit)).toHaveLength(2)
    expectBall(s, ball, [702, 454], [-300, -300])
  })

  test("a paddle's end reflects in its own frame", () => {
    const s = scene()
    s.rect([300, 560], [100, 16], Solid, s.moving([600, 0]))
    const ball = s.ball([418, 558], [0, 20])
    s.run(0.25)
    expectBall(s, ball, [598, 563], [1200, 20])
  })

  test.each([
    [792, 0, 400],
    [780, 0, 400],
    [700, 0, 400],
    [780, -900, 400],
    [760, 9000, 150],
    [780, 0, 6000],
  ])('a ball at %d moving at %d is crushed by a paddle at %d, and stays on the stage', (x, speed, paddleSpeed) => {
    const s = scene()
    const paddle = s.rect([600, 560], [100, 16], Solid, s.moving([paddleSpeed, 0]))
    const ball = s.ball([x, 560], [speed, 0])
    const crushes = s.run(1, Crushed, () => {
      expect(s.position(ball)[0]).toBeLessThanOrEqual(792 + 1e-6)
      expect(s.position(ball)[1]).toBeCloseTo(560, 6)
      expect(s.speed(ball)).toBeLessThanOrEqual(Math.abs(speed) + 2 * paddleSpeed + 1e-6)
    })
    expect(crushes).toEqual([{ entity: ball, by: paddle }])
  })

  test("a ball pinched between a paddle's corner and the floor gains no more than one hit's speed", () => {
    const s = scene()
    s.rect([300, 578], [100, 16], Solid, s.moving([400, 0]))
    const ball = s.ball([400, 592])
    s.run(0.5, undefined, () => expect(s.position(ball)[1]).toBeLessThanOrEqual(592 + 1e-6))
    expect(s.speed(ball)).toBeGreaterThan(400)
    expect(s.speed(ball)).toBeLessThanOrEqual(800 + 1e-6)
  })

  test('a ball and a box slide along flush tiles without a hit', () => {
    const s = scene()
    const width = 800 / 21
    for (let tile = 0; tile < 21; tile++) s.rect([width * (tile + 0.5), 410.1], [width, 20], Breakable)
    const ball = s.ball([50, 392.1], [700, 0])
    const box = s.box([750, 388.1], [-700, 0], [24, 24])
    expect(s.run(1, Hit)).toEqual([])
    expectBall(s, ball, [750, 392.1], [700, 0])
    expectBall(s, box, [50, 388.1], [-700, 0])
  })

  test("a box whose corner lands on a seam bounces off the floor, not the next tile's side", () => {
    const s = scene()
    for (const x of [370, 430]) s.rect([x, 410], [60, 20])
    const box = s.box([238, 338], [300, 100], [24, 24])
    s.run(1)
    expectBall(s, box, [538, 338], [300, -100])
  })

  test('a box that meets a lone corner exactly comes straight back', () => {
    const s = scene()
    s.rect([430, 410], [60, 20])
    const box = s.box([288, 288], [200, 200], [24, 24])
    s.run(1)
    expectBall(s, box, [288, 288], [-200, -200])
  })

  test('a box bounces off a round solid along the true normal', () => {
    const s = scene()
    s.disc([400, 300], 10)
    const box = s.box([382, 130], [0, 300], [24, 24])
    s.run(1)
    expectBall(s, box, [238, 238], [-288, -84])
  })

  test('two corners touched at once give one response', () => {
    const s = scene()
    for (const x of [364, 436]) s.rect([x, 300], [60, 20])
    const ball = s.ball([400, 132], [0, 300], 10)
    expect(s.run(1, Hit)).toHaveLength(2)
    expectBall(s, ball, [400, 132], [0, -300])
  })

  test('a ball that exactly fits a corridor goes along it and keeps its speed', () => {
    const s = scene()
    for (const y of [282, 318]) s.rect([400, y], [600, 20])
    const ball = s.ball([200, 300], [300, 400])
    s.run(1)
    expectNear([...s.position(ball), s.speed(ball)], [500, 300, 500])
  })

  test('at the cap on contacts, a ball keeps its speed and stays between the solids', () => {
    const s = scene()
    for (const x of [390.999, 409.001]) s.rect([x, 300], [2, 600])
    const ball = s.ball([400, 300], [60_000, 0])
    expect(s.run(STEP, Hit)).toHaveLength(256)
    s.run(1)
    expectNear([...s.position(ball), s.speed(ball)], [400, 300, 60_000], 0.0011)
  })

  test('a point does not slip through a seam', () => {
    const s = scene()
    for (const x of [370, 430]) s.rect([x, 100], [60, 0])
    const point = s.ball([400, 250], [0, -300], 0)
    s.run(1)
    expectBall(s, point, [400, 250], [0, 300])
  })

  test.each([
    ['the nearest side', [[400, 300, 60, 20]], [410, 304], [410, 318]],
    ['a corner', [[400, 300, 60, 20]], [433, 314], [434.8, 316.4]],
    [
      'the top of two flush solids',
      [
        [390, 300, 20, 60],
        [410, 300, 20, 60],
        [430, 300, 20, 60],
        [370, 300, 20, 60],
      ],
      [401, 295],
      [401, 262],
    ],
    [
      'the inner corner of two solids',
      [
        [400, 300, 200, 20],
        [400, 300, 20, 200],
      ],
      [412, 313],
      [418, 318],
    ],
    ['a way that stays on the stage', [[745, 560, 100, 16]], [792, 559], [792, 544]],
  ])('a ball inside solids leaves by %s, and gains no speed', (_, rects, from, to) => {
    const s = scene()
    for (const [x, y, width, height] of rects) s.rect([x, y], [width, height], Breakable)
    const ball = s.ball(from)
    expect(s.run(STEP, Hit)).toEqual([])
    expectBall(s, ball, to, [0, 0])
  })

  test('a ball deep in a field of tiles comes out at its nearest edge', () => {
    const s = scene()
    for (let x = 205; x < 600; x += 10) for (let y = 105; y < 500; y += 10) s.rect([x, y], [10, 10])
    const ball = s.ball([403, 250])
    s.run(STEP)
    expectNear(s.position(ball), [403, 92])
  })
})

test('a ball with no room anywhere is crushed once', () => {
  const s = scene()
  const solid = s.rect([400, 300], [800, 600])
  const ball = s.ball([-50, 300], [60, 0])
  expect(s.run(1, Crushed)).toEqual([{ entity: ball, by: solid }])
  expectNear(s.position(ball), [68, 300])
})

test('two paddles that close on a ball crush it without speeding it up for ever', () => {
  const s = scene()
  s.rect([200, 300], [100, 100], Solid, s.moving([200, 0]))
  s.rect([600, 300], [100, 100], Solid, s.moving([-200, 0]))
  const ball = s.ball([300, 300])
  expect(s.run(0.75, Crushed).length).toBeGreaterThan(0)
  expect(s.speed(ball)).toBeLessThanOrEqual(800 + 1e-6)
})

test('a paddle that has stopped and started again adds speed again', () => {
  const s = scene()
  const paddle = s.rect([300, 300], [100, 100], Solid, s.moving([100, 0]))
  const ball = s.ball([360, 300])
  s.run(0.1)
  s.world.add(paddle, s.moving([0, 0]))
  s.run(4)
  s.world.add(paddle, s.moving([100, 0]))
  s.run(0.5)
  expectNear(s.velocity(ball), [400, 0])
})

test('a brick loses one hit for each contact', () => {
  const s = scene()
  const brick = s.rect([400, 100], [60, 20], Breakable({ hits: 3 }))
  s.ball([400, 50], [0, 600])
  const left = []
  s.run(1, undefined, () => {
    if (s.world.events(Hit).some((hit) => hit.other === brick)) left.push(s.world.store(Breakable).hits[brick])
  })
  expect(left).toEqual([2, 1, 0])
  expect(s.world.alive(brick)).toBe(false)
})

test('a brick is gone at the instant that it breaks, so a ball later in the step flies on', () => {
  const s = scene()
  const brick = s.rect([400, 300], [60, 20], Breakable)
  const late = s.ball([390, 274], [0, 600])
  const early = s.ball([410, 280], [0, 600])
  expect(s.run(STEP, Broken)).toEqual([{ entity: brick, by: early }])
  expectNear([...s.velocity(late), ...s.velocity(early)], [0, 600, 0, -600])
})

test('a hit names the point of contact and the normal', () => {
  const s = scene()
  const other = s.rect([400, 300], [60, 20])
  const ball = s.ball([410, 280], [0, 600])
  const box = s.box([366, 278], [0, 600], [20, 20])
  expect(s.run(STEP, Hit)).toEqual([
    { entity: ball, other, x: 410, y: 290, normalX: 0, normalY: -1 },
    { entity: box, other, x: 373, y: 290, normalX: 0, normalY: -1 },
  ])
})

test.each([
  ['moved', (s, solid) => s.teleport(solid, [400, 300]), 382],
  ['resized', (s, solid) => (s.world.store(Rect).height[solid] = 600), 382],
  ['spawned', (s) => s.rect([400, 300], [20, 20]), 382],
  ['replaced by a disc', (s) => s.disc([400, 300], 20), 372],
])('a solid that is %s between steps is noticed', (_, change, turnsAt) => {
  const s = scene()
  const solid = s.rect([400, 50], [20, 20])
  const ball = s.ball([100, 300], [300, 0])
  s.run(0.5)
  change(s, solid)
  s.run(0.5)
  expectNear(s.position(ball), [2 * turnsAt - 400, 300])
})

test.each([
  ['despawned', (world, solid) => world.despawn(solid)],
  ['no longer Solid', (world, solid) => world.remove(solid, Solid)],
  ['without a shape', (world, solid) => world.remove(solid, Rect)],
])('a solid that is %s blocks no more', (_, change) => {
  const s = scene()
  const solid = s.rect([300, 300], [20, 20])
  const ball = s.ball([100, 300], [300, 0])
  s.run(0.5)
  change(s.world, solid)
  s.run(0.5)
  expectNear(s.position(ball), [400, 300])
})

test('hit areas and kinematic solids are never blocked, and hit areas never block', () => {
  const s = scene()
  s.rect([400, 200], [20, 200])
  s.rect([400, 400], [20, 20], HitArea)
  const all = [
    s.ball([300, 150], [600, 0], 8, HitArea),
    s.ball([300, 250], [600, 0], 8, Solid),
    s.ball([300, 400], [600, 0]),
  ]
  s.run(0.5)
  expectNear(
    all.map((e) => s.position(e)[0]),
    [600, 600, 600],
  )
})

test('without brickCollision, movers pass through solids but still meet the walls', () => {
  const s = scene([movement(), wallBounce()])
  const brick = s.rect([600, 300], [20, 20], Breakable)
  const ball = s.ball([400, 300], [600, 0])
  s.run(1)
  expectNear(s.position(ball), [584, 300])
  expect(s.world.alive(brick)).toBe(true)
})
