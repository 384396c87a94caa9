import { describe, expect, test } from 'vitest'
import { bodies, expectNear, physics, STEP, SYMMETRIES, scene } from '../../test/scene.ts'
import * as carom from '../index.ts'

const { Character, Crushed, GravityScale, Hit, Material, OneWay, Solid, Touching, Velocity } = carom
const walking = (onContact?) => [...physics(onContact), carom.characters()]
const CRATE = Material({ bounce: 0, friction: 0.5 })

/** A scene with a hero, whose walking speed is set at every step. */
function course(table, position, shape = 'box', fields = {}) {
  const { world, box, ball, push, velocity, run } = table
  const hero =
    shape === 'box'
      ? box(position, [0, 0], [16, 16], Character(fields), Touching)
      : ball(position, [0, 0], 8, Character(fields), Touching)
  const state = () => world.get(hero, Character)
  const step = (speed) => {
    push(hero, [speed, velocity(hero)[1]])
    return run(STEP, Hit)
  }
  return {
    hero,
    state,
    at: () => table.position(hero),
    jump: (speed) => push(hero, [velocity(hero)[0], -speed]),
    /** Returns the hits. */
    walk: (speed, seconds, afterEach = () => {}) =>
      Array.from({ length: Math.round(60 * seconds) }).flatMap((_, index) => [step(speed), afterEach(index)][0]),
    isGrounded() {
      expect(state().grounded).toBe(true)
      expect(Object.values(world.get(hero, Touching))).toContain(true)
    },
  }
}

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  const table = (systems = walking()) => scene(systems, 1000)

  describe.each(['box', 'ball'])('a %s', (shape) => {
    test('stands still on a slope', () => {
      const t = table()
      t.segment([0, 100], [800, 500])
      const { walk, at, isGrounded } = course(t, [108, 142], shape)
      walk(0, 0.2)
      const before = at()
      expect(walk(0, 2, isGrounded)).toEqual([])
      expectNear([at()[0], ...at()], [108, ...before])
    })

    test('climbs 45° at its walking speed, and is stopped by a steeper slope', () => {
      const t = table()
      t.segment([200, 600], [400, 400])
      t.segment([400, 400], [500, 299])
      const { walk, at, isGrounded } = course(t, [100, 592], shape)
      expect(walk(120, 2, isGrounded)).toEqual([])
      expectNear([at()[0]], [340])
      walk(120, 2, isGrounded)
      expect(at()[0]).toBeLessThan(402)
    })

    test.each([20, 160, 1000, 6000])('keeps to the ground downhill at %d px/s', (speed) => {
      const t = table()
      t.segment([0, 200], [200, 200])
      t.segment([200, 200], [400, 300])
      t.rect([600, 320], [400, 40])
      const { walk, at, isGrounded } = course(t, [100, 192], shape)
      expect(walk(speed, 600 / speed, isGrounded)).toEqual([])
      expectNear(at(), [700, 292])
    })

    test.each([240, 3000])('does not hop at a crest at %d px/s, or when it stops half-way up', (speed) => {
      const t = table()
      t.polygon(
        [0, 0],
        [
          [0, 300],
          [200, 300],
          [400, 100],
          [800, 100],
          [800, 400],
          [0, 400],
        ],
      )
      const { walk, at, isGrounded, hero } = course(t, [100, 292], shape)
      walk(speed, 200 / speed, isGrounded)
      const halfWay = at()
      walk(0, 0.5, () => expectNear([...at(), ...t.velocity(hero)], [...halfWay, 0, 0]))
      walk(speed, 400 / speed, isGrounded)
      expectNear(at(), [700, 92])
    })

    test.each([
      [0, 100],
      [100, 0],
      [100, -100],
    ])('never leaves or slips on a lift that reverses at (%d, %d)', (vx, vy) => {
      const t = table()
      const lift = t.box([400, 300], [vx, vy], [100, 10], Solid)
      const { walk, at, isGrounded, state } = course(t, [410, 287], shape)
      t.push(lift, [0, 0])
      walk(0, STEP)
      t.push(lift, [vx, vy])
      walk(0, 10, (index) => {
        isGrounded()
        expectNear([at()[0] - t.position(lift)[0], at()[1] - t.position(lift)[1], state().ground], [10, -13, lift])
        if (index % 30 === 29)
          t.push(
            lift,
            t.velocity(lift).map((speed) => -speed),
          )
      })
    })

    test.each([0, 80, -80])('lands where it stood on a platform that goes sideways, and down at %d px/s', (vy) => {
      const t = table()
      const platform = t.box([100, 300], [200, vy], [60, 10], Solid)
      const { walk, at, jump, state } = course(t, [110, 287], shape)
      walk(0, 0.5)
      const offset = at()[0] - t.position(platform)[0]
      jump(300)
      walk(0, 0.5)
      expectNear([state().airTime], [0.5])
      expect(walk(0, 0.5)).toHaveLength(1)
      expectNear([at()[0] - t.position(platform)[0], state().ground], [offset, platform])
    })

    test.each([1, 2.5, 4])('walks up a ledge %d px high, and down again', (height) => {
      const t = table()
      t.rect([400, 600], [100, 2 * height])
      const { walk, at, isGrounded } = course(t, [300, 592], shape)
      expect(walk(100, 1, isGrounded)).toEqual([])
      expectNear([at()[1]], [592 - height])
      walk(100, 1, isGrounded)
      expectNear([at()[1]], [592])
    })

    test('is stopped by a higher ledge, or by one with no headroom', () => {
      const t = table()
      t.rect([400, 600], [100, 12])
      t.rect([200, 600], [100, 6])
      t.rect([200, 572], [100, 20])
      const { walk, at, hero } = course(t, [300, 592], shape)
      expect(walk(20, 3)).toHaveLength(1)
      expect([at()[0] < 343, t.velocity(hero)[0] + 0]).toEqual([true, 0])
      walk(-100, 3)
      expect(at()[0]).toBeGreaterThan(250)
    })

    test.each([
      [3, true],
      [5, false],
    ])('that clips a ceiling by %d px gets past: %s', (clip, getsPast) => {
      const t = table()
      t.rect([358 - clip, 540], [100, 20])
      const { walk, at, jump } = course(t, [300, 592], shape)
      walk(0, STEP)
      jump(500)
      const hits = walk(0, 0.4)
      expect(hits.length === 0).toBe(getsPast)
      if (getsPast) expectNear(at(), [300 - clip, 472], 0.01)
    })

    test('walks over an arch, and through a bowl', () => {
      const t = table()
      t.arc([200, 500], 200, -2.2, -0.9)
      const { walk, isGrounded, hero } = course(t, [120, 300], shape)
      walk(0, 0.3)
      expect(walk(200, 0.8, isGrounded)).toEqual([])
      t.world.despawn(hero)
      t.arc([600, 100], 200, 0.9, 2.2)
      const lower = course(t, [520, 260], shape)
      lower.walk(0, 0.3)
      expect(lower.walk(200, 0.8, lower.isGrounded)).toEqual([])
    })

    test('rides a turning plank', () => {
      const t = table()
      t.rect([400, 300], [400, 20], Solid, t.turning(0.25))
      const { walk, isGrounded, at } = course(t, [500, 282], shape)
      walk(0, 0.3)
      expect(walk(0, 2, isGrounded)).toEqual([])
      expect(Math.abs(Math.hypot(at()[0] - 400, at()[1] - 300) - 101.6)).toBeLessThan(8)
    })

    test('can jump out of a wedge of steep slopes', () => {
      const t = table()
      t.segment([350, 200], [400, 400])
      t.segment([450, 200], [400, 400])
      const { walk, state } = course(t, [390, 200], shape)
      walk(0, 2)
      expect(state().grounded).toBe(true)
    })
  })

  test.each([30, 60, 61, 100, 120, 2000])('crosses a pit of its own width at %d px/s', (speed) => {
    const t = table()
    t.rect([50, 310], [100, 20])
    t.rect([416, 310], [600, 20])
    const { walk, at, isGrounded } = course(t, [60, 292])
    walk(speed, 100 / speed, isGrounded)
    expectNear([at()[1]], [292])
  })

  test('slides down a tiled wall that it presses on, and lands on no seam', () => {
    const t = table()
    for (let y = 8; y < 600; y += 16) t.rect([308, y], [16, 16])
    const { walk, at } = course(t, [292, 8])
    walk(100, 1.2)
    expectNear(at(), [292, 592])
  })

  test('falls when its floor goes, though it presses on a seam of the wall', () => {
    const t = table()
    for (let y = 8; y < 600; y += 16) t.rect([308, y], [16, 16])
    const floor = t.rect([292, 104], [16, 16])
    const { walk, at } = course(t, [292, 88])
    walk(100, 0.2)
    t.world.despawn(floor)
    walk(100, 1.2)
    expectNear(at(), [292, 592])
  })

  test('a wall that pushes it leaves it no speed, and a ceiling that comes down crushes it', () => {
    const t = table()
    const wall = t.box([280, 560], [60, 0], [10, 80], Solid)
    const { walk, at, hero } = course(t, [300, 592])
    walk(0, 1)
    expectNear([...at(), ...t.velocity(hero)], [353, 592, 0, 0])
    t.world.despawn(wall)
    t.box([353, 500], [0, 200], [100, 10], Solid)
    expect(t.run(0.5, Crushed)).toHaveLength(1)
  })

  test('with no gravity it slides along a wall', () => {
    const t = scene(walking())
    t.rect([400, 300], [20, 600])
    const e = t.box([300, 100], [0, 0], [16, 16], Character)
    t.run(2, Hit, () => t.push(e, [200, 100]))
    expectNear(t.position(e), [382, 100 + (100 * 119) / 60])
  })

  describe('among crates', () => {
    const yard = (onContact?) => table([...bodies(onContact), carom.characters()])
    const crate = (t, position, ...parts) => t.box(position, [0, 0], [16, 16], CRATE, ...parts)

    test('it pushes a row of them with no stream of hits, and they stop when it does', () => {
      const t = yard()
      const row = [200, 220, 240, 256].map((x) => crate(t, [x, 592]))
      const { walk, at, isGrounded, hero } = course(t, [150, 592])
      expect(walk(120, 1.5, isGrounded)[0]).toMatchObject({ entity: row[0], other: hero })
      expect(walk(120, 1.5, isGrounded)).toEqual([])
      expect(at()[0]).toBeGreaterThan(380)
      expectNear(
        row.flatMap(t.position),
        row.flatMap((_, index) => [at()[0] + 16 * (index + 1), 592]),
        0.3,
      )
      walk(0, 1)
      expectNear(row.flatMap(t.velocity), Array(8).fill(0), 0.01)
    })

    test('it cannot push them into a wall', () => {
      const t = yard()
      const row = [760, 780].map((x) => crate(t, [x, 592]))
      const { walk, at, isGrounded } = course(t, [700, 592])
      walk(300, 3, isGrounded)
      expectNear([at()[0], ...row.flatMap(t.position)], [760, 776, 592, 792, 592], 0.3)
    })

    test('it pushes one up a slope and over the crest', () => {
      const t = yard()
      t.polygon(
        [0, 0],
        [
          [200, 600],
          [400, 500],
          [800, 500],
          [800, 600],
        ],
      )
      const e = crate(t, [150, 592])
      const { walk, at, isGrounded } = course(t, [100, 592])
      walk(120, 4, isGrounded)
      expectNear([at()[1], t.position(e)[1]], [492, 492])
    })

    test('it walks along the tops of stacks and on to a ledge, moving none, and jumps its full height from there', () => {
      const t = yard()
      const crates = [200, 216, 232, 248].flatMap((x) =>
        [592, 576, 560, 544].map((y) =>
          crate(t, [x, y], Material({ bounce: 0, friction: 0.5, mass: x + y * (x % 32) })),
        ),
      )
      t.rect([306, 568], [100, 64])
      const { walk, at, isGrounded, state, jump } = course(t, [200, 500])
      walk(0, 1)
      expect(state().ground).toBe(crates[3])
      const before = crates.flatMap(t.position)
      expect(walk(100, 1, isGrounded)).toEqual([])
      expectNear(at(), [300, 528], 0.01)
      expect(walk(-100, 0.8, isGrounded)).toEqual([])
      expectNear(crates.flatMap(t.position), before, 0.05)
      jump(400)
      walk(0, 0.4)
      expectNear(at(), [220, 448], 0.2)
    })

    test.each([1, 3])('it rides a stack of %d on a platform that reverses', (height) => {
      const t = yard()
      const { walk, at, isGrounded } = course(t, [400, 287 - 16 * height])
      const platform = t.box([400, 300], [0, 0], [100, 10], Solid)
      for (let level = 0; level < height; level++) crate(t, [400, 287 - 16 * level])
      walk(0, 1)
      t.push(platform, [100, 0])
      walk(0, 4, (index) => {
        isGrounded()
        expectNear([at()[0]], [t.position(platform)[0]], 0.1)
        if (index % 30 === 29) t.push(platform, [-t.velocity(platform)[0], 0])
      })
    })

    test('a hit tells a stomp from a bump, however slow, and a handler can bounce the stomper', () => {
      const t = yard((world, { other, normalX, normalY }) => {
        if (other && world.has(other, Character) && Math.abs(normalX + normalY) === 1 && t.position(hero)[1] < 580)
          t.push(hero, [0, -300])
      })
      const enemy = t.box([340, 592], [-10, 0], [16, 16], Character)
      const { walk, hero, at } = course(t, [300, 592])
      expect(walk(0, 3)).toMatchObject([{ entity: enemy, other: hero }])
      t.teleport(enemy, [500, 592])
      t.teleport(hero, [503, 530])
      expect(walk(0, 0.6)).toMatchObject([{ entity: enemy, other: hero }])
      expectNear([at()[1], t.position(enemy)[1]], [531, 592], 0.1)
    })

    test.each(
      [30, 100, 200].flatMap((speed) => [
        [speed, 'character'],
        [speed, 'crate'],
        [-speed, 'character'],
        [-speed, 'crate'],
      ]),
    )('at %d px/s on 45°, where they meet corner to corner, it is not held up by a %s of its size', (speed, kind) => {
      const t = yard()
      t.polygon(
        [0, 0],
        [
          [0, 0],
          [600, 600],
          [0, 600],
        ],
      )
      const x = 300 + 30 * Math.sign(speed)
      const place = [x, x - 16]
      if (kind === 'crate') crate(t, place, Material({ bounce: 0, friction: 0.2 }))
      else t.box(place, [0, 0], [16, 16], Character)
      const { walk, at, hero } = course(t, [300, 284])
      expect(walk(speed, 1.2).length).toBeLessThan(8)
      expect((at()[0] - 300) / (1.2 * speed)).toBeGreaterThan(0.25)
      expect((t.position(hero - 1)[0] - at()[0]) * Math.sign(speed)).toBeGreaterThan(15)
    })

    test('a crate on its head neither pushes it downhill nor keeps it from a step', () => {
      const t = yard()
      t.segment([0, 100], [400, 300])
      t.rect([650, 600], [100, 8])
      const [idle, walker] = [course(t, [108, 142]), course(t, [591, 592])]
      for (const place of [
        [108, 126],
        [591, 576],
      ])
        crate(t, place)
      idle.walk(0, 2)
      walker.walk(20, 0.3)
      expectNear([...idle.at(), walker.at()[1]], [108, 142, 588], 0.2)
    })

    test.each([0, 3])('it falls on to a character that is %d px below its ledge, with a hit', (drop) => {
      const t = yard()
      t.rect([250, 600], [100, 32 + 2 * drop])
      const enemy = t.box([308, 592], [0, 0], [16, 16], Character)
      const { walk, state } = course(t, [290, 576 - drop])
      expect([walk(60, 0.5).length, state().ground]).toEqual([1, enemy])
    })

    test.each([2, 3, 6, 20])('dropped on a stack of %d from any height, it soon rests there in silence', (height) => {
      for (const drop of [5, 40, 75, 120]) {
        const t = yard()
        for (let level = 0; level < height; level++) crate(t, [100, 592 - 16 * level])
        t.run(1)
        const { walk, at, isGrounded } = course(t, [100, 592 - 16 * height - drop])
        walk(0, 1.5)
        expect(walk(0, 0.5, isGrounded)).toEqual([])
        expectNear(at(), [100, 592 - 16 * height], 0.5)
      }
    })

    test('the gentlest landing on another is a hit too', () => {
      const t = yard()
      t.box([300, 592], [0, 0], [16, 16], Character)
      expect(course(t, [300, 575.9]).walk(0, 0.5)).toHaveLength(1)
    })

    test('one that is pushed stops when the push does', () => {
      const t = yard()
      const idler = t.box([340, 592], [0, 0], [16, 16], Character)
      const { walk } = course(t, [300, 592])
      walk(100, 1)
      const pushed = t.position(idler)
      walk(0, 1)
      expect(pushed[0]).toBeGreaterThan(370)
      expectNear(t.position(idler), pushed, 0.5)
    })
  })
})

const upright = (systems = walking()) => scene([...systems, carom.gravity({ y: 1000 })])

test('it reports its ground, the normal there, and how long ago it stood', () => {
  const t = upright()
  const slope = t.segment([0, 100], [400, 300])
  const { walk, state, isGrounded } = course(t, [300, 200])
  walk(0, 1)
  expect(state()).toMatchObject({ grounded: true, ground: slope, airTime: 0 })
  expectNear([state().normalX, state().normalY], [1 / Math.sqrt(5), -2 / Math.sqrt(5)])
  walk(120, 1)
  expect(state()).toMatchObject({ grounded: false, ground: undefined })
  expectNear([state().airTime], [0.1], 1.1 * STEP)
  walk(0, 1)
  isGrounded()
})

test('it drops through a ledge of tiles when asked, once, and lands on the next', () => {
  const t = upright()
  carom.spawnTiles(t.world, { rows: ['', '', '==========', '', '', '=========='], tiles: { '=': { oneWay: true } } })
  const { walk, at, hero } = course(t, [48, 20])
  walk(0, 0.5)
  t.world.set(hero, Character, { drop: true })
  walk(60, 1)
  expectNear(at(), [108, 72])
})

test('it walks over slope tiles and their seams with no hit', () => {
  const t = upright()
  const tiles = { '#': { solid: true }, '/': { slope: [0, 1] }, a: { slope: [1, 0.5] }, b: { slope: [0.5, 0] } }
  carom.spawnTiles(t.world, { rows: ['', '    /##ab', '   /#####ab', '################'], tiles })
  const { walk, at, isGrounded } = course(t, [16, 40])
  for (const speed of [60, -77, 900, -240])
    expect(walk(speed, Math.floor(Math.abs((60 * 210) / speed)) / 60, isGrounded)).toEqual([])
  expectNear([at()[1]], [40])
})

test('with a GravityScale of 0 it climbs freely, down through a ledge, and knows the floor', () => {
  const t = upright()
  t.rect([300, 504], [100, 8], Solid, OneWay)
  const { walk, at, hero, state } = course(t, [300, 492])
  walk(0, 0.1)
  t.world.add(hero, GravityScale({ value: 0 }))
  t.world.set(hero, Character, { drop: true })
  t.world.set(hero, Velocity, { y: 50 })
  walk(0, 1)
  expectNear([...at(), state().grounded ? 1 : 0], [300, 542, 0])
  walk(0, 2)
  expectNear([...at(), state().grounded ? 1 : 0], [300, 592, 1])
})

test('with a negative GravityScale it walks on the ceiling, and any mover falls at its own rate', () => {
  const t = upright()
  const { walk, at, hero, state } = course(t, [300, 100])
  const ball = t.ball([500, 100], [0, 0], 8, GravityScale({ value: 0.25 }))
  t.world.add(hero, GravityScale({ value: -1 }))
  walk(50, 1)
  expectNear([...at(), state().normalY, ...t.position(ball)], [350, 8, 1, 500, 225])
})

test('a teleport in the air ends the carry of the platform that it left', () => {
  const t = upright()
  t.box([100, 300], [200, 0], [60, 10], Solid)
  const { walk, at, jump, hero } = course(t, [110, 287])
  walk(0, 0.1)
  jump(300)
  walk(0, 0.1)
  t.teleport(hero, [50, 100])
  walk(0, 0.2)
  expect(at()[0]).toBe(50)
})

test('a handler can launch it from the ground that it lands on', () => {
  const t = upright(walking((_, contact) => Object.assign(contact, { velocityY: -400 })))
  const { walk, at } = course(t, [300, 547])
  walk(0, 0.7)
  expectNear(at(), [300, 512], 0.01)
})

test('it keeps a downward speed that it is given as its ground goes', () => {
  const t = upright()
  const { walk, hero } = course(t, [300, 592])
  walk(0, 0.1)
  t.teleport(hero, [300, 100])
  t.push(hero, [0, 600])
  walk(0, STEP)
  expectNear(t.velocity(hero), [0, 600 + 1000 * STEP])
})

test('gravity that is reversed in a jump leaves it the way that its platform went', () => {
  const t = upright()
  t.box([100, 300], [200, 0], [60, 10], Solid)
  const { walk, at, jump, hero } = course(t, [100, 287])
  walk(0, 0.1)
  jump(300)
  walk(0, 0.1)
  t.world.add(hero, GravityScale({ value: -1 }))
  walk(0, 0.1)
  expectNear([at()[0]], [160])
})

test('a handler can launch one that is in no contact', () => {
  const t = upright(walking((world, { entity }) => entity !== hero && world.set(hero, Velocity, { y: -300 })))
  const { walk, at, hero } = course(t, [300, 592])
  t.ball([700, 100], [950, 0])
  walk(0, 0.4)
  expectNear(at(), [300, 547], 0.01)
})

test.each([
  ['under gravity', () => scene([...walking(), carom.gravity({ y: 4000 })])],
  ['with none', () => scene(walking())],
])('each time that it walks into a wall is one hit, %s', (_, make) => {
  const t = make()
  const wall = t.rect([320, 560], [20, 80], carom.Breakable({ hits: 10 }))
  const { walk } = course(t, [300, 592])
  for (const speed of [5, -100, 100]) walk(speed, speed < 0 ? 0.2 : 1)
  expect(t.world.get(wall, carom.Breakable).hits).toBe(8)
})

test('it gets up a step of its full height on to a slope', () => {
  const t = upright()
  t.polygon(
    [0, 0],
    [
      [320, 600],
      [320, 596],
      [420, 496],
      [420, 600],
    ],
  )
  const { walk, at } = course(t, [300, 592])
  walk(60, 1)
  expectNear(at(), [360, 540], 0.01)
})

test.each([
  [[carom.Rect, Character({ maxSlope: 45 })], 'Character.maxSlope of entity 1 is 45, but must be in radians'],
  [[carom.Rect, Character, Solid], 'Character excludes Solid'],
  [[Character], 'Entity 1 is a Character, so it needs a shape'],
])('one that cannot walk is an error', (parts, message) => {
  const { world } = upright()
  world.spawn(carom.Position, Velocity, ...parts)
  expect(() => world.step()).toThrow(message)
})
