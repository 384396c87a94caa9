import { describe, expect, test } from 'vitest'
import { randomOf } from '../../test/random-scene.ts'
import { IS_SOAK } from '../../test/runs.ts'
import { bodies, expectNear, physics, STEP, SYMMETRIES, scene } from '../../test/scene.ts'
import * as carom from '../index.ts'
import { tracesOf } from '../physics/state/traces.ts'

const { Crushed, Enter, Hit, HitArea, Leave, Look, Material, Position, Rect, Rotation, Solid, Touching, Velocity } =
  carom
const DEAD = Material({ bounce: 0 })

describe.each(SYMMETRIES)('$name', ({ scene }) => {
  test('a flipper strikes a resting ball with the velocity of its surface', () => {
    const speeds = []
    const { world, blade, turning, ball, run, speed } = scene(
      physics((_, { velocityX, velocityY }) => speeds.push(Math.hypot(velocityX, velocityY))),
    )
    blade([300, 300], [100, 0], 4, Solid, turning(-20, -0.05))
    const e = ball([380, 288], [0, 0], 8, DEAD)
    run(3 * STEP)
    expectNear(speeds, [1600])
    expect(Math.abs(speed(e) - 1600)).toBeLessThan(25)
    expect(world.events(Crushed)).toEqual([])
  })

  test('a flipper that goes on turning slings the ball off its tip, in one hit', () => {
    const { blade, turning, ball, run, speed } = scene()
    blade([300, 400], [100, 0], 4, Solid, turning(-20, -0.5))
    const e = ball([380, 388], [0, 0], 8, DEAD)
    expect(run(4 * STEP, Hit)).toHaveLength(1)
    // Along a frictionless blade, r = 80 cosh θ + 12 sinh θ.
    const [far, outwards] = [80 * Math.cosh(0.5) + 12 * Math.sinh(0.5), 80 * Math.sinh(0.5) + 12 * Math.cosh(0.5) - 12]
    expect(speed(e) / (20 * Math.hypot(far, outwards))).toBeCloseTo(1, 1)
  })

  test('it stops exactly at its end angle, short of a ball just beyond', () => {
    const { blade, turning, ball, run, angle, velocity } = scene()
    const flipper = blade([300, 300], [100, 0], 4, Solid, turning(-50, -Math.PI / 2))
    const e = ball([287.999, 220])
    expect(run(0.2, Hit)).toEqual([])
    expect(angle(flipper)).toBe(-Math.PI / 2)
    expectNear(velocity(e), [0, 0])
  })

  test('a ball that arrives in the step in which the flipper stops bounces as off a wall', () => {
    const { blade, turning, ball, run, velocity } = scene()
    blade([300, 300], [100, 0], 4, Solid, turning(-1000, -Math.PI / 2))
    const e = ball([270, 250], [1800, 0])
    run(STEP)
    expectNear(velocity(e), [-1800, 0])
  })

  test('the tip of a blade grazes a ball that it is clear of at both ends of the step', () => {
    const { blade, turning, ball, run } = scene()
    blade([300, 300], [100, 0], 0, Solid, turning(60))
    ball([300 + 107.99 * Math.cos(0.5), 300 + 107.99 * Math.sin(0.5)])
    expect(run(STEP, Hit)).toHaveLength(1)
  })

  test('a raised flipper cradles a ball, at rest and in silence', () => {
    const { blade, turning, segment, ball, run, speed } = scene(physics(), 1000)
    segment([200, 240], [300, 300], 4)
    blade([300, 300], [90, 40], 4, Solid, turning(-20, -0.9))
    const e = ball([270, 250], [0, 0], 8, Material({ bounce: 0.2, friction: 0.05 }))
    run(4)
    expect(run(1, Hit)).toEqual([])
    expectNear([speed(e)], [0])
  })

  test('a turning wheel drags a ball by friction', () => {
    const { disc, turning, ball, run, velocity } = scene()
    disc([400, 300], 50, Solid, turning(2))
    const e = ball([400, 200], [0, 600], 8, Material({ bounce: 0, friction: 1 }))
    run(0.1)
    expectNear(velocity(e), [100, 0])
  })

  test('a box lies on a slowly tilting plank with no stream of hits', () => {
    const { world, rect, turning, box, run } = scene(physics(), 1000)
    rect([400, 300], [400, 20], Solid, turning(-0.1))
    const e = box([450, 282], [0, 0], [16, 16], Material({ bounce: 0, friction: 1 }), Touching)
    const isTouching = () => expect(Object.values(world.get(e, Touching))).toContain(true)
    expect(run(3, Hit, isTouching)).toEqual([])
  })

  test('a turning hit area meets what it sweeps over within a step', () => {
    const { world, blade, turning, disc, run } = scene([carom.movement(), carom.hitAreas()])
    const area = blade([300, 300], [100, 0], 0, HitArea, turning(180))
    const [far, near] = [
      disc([250, 350], 1, carom.Name),
      disc([350, 350], 1, carom.Name),
      disc([350, 250], 1, carom.Name),
    ]
    expect(run(STEP, Enter)).toEqual([
      { area, other: near },
      { area, other: far },
    ])
    expect(world.events(Leave)).toHaveLength(2)
  })

  test('a tank that turns beside a wall is pushed from it', () => {
    const { rect, box, turning, run, position, angle } = scene()
    rect([400, 311], [400, 2])
    const tank = box([400, 300], [0, 0], [60, 20], DEAD, turning(3, Math.PI / 2))
    run(1)
    expect(angle(tank)).toBe(Math.PI / 2)
    expectNear(position(tank), [400, 310 - Math.hypot(30, 10)], 0.05)
  })

  test('a tank that is turned by writing its angle does not jump out of a corridor', () => {
    const { world, rect, box, turning, run, position } = scene()
    for (let x = 300; x < 500; x += 16) for (const y of [276, 324]) rect([x, y], [16, 16])
    const tank = box([400, 300], [0, 0], [30, 24], DEAD, turning(0))
    run(1, Crushed, () => {
      expect(carom.overlapsOf(world, tank)).toEqual([])
      world.store(Rotation).angle[tank] += 1 / 30
    })
    expectNear(position(tank), [400, 300], 2)
  })

  test('a tank turns a crate out of its way, but not one that has no room', () => {
    for (const room of [0, 100]) {
      const { world, rect, box, turning, run, angle } = scene(bodies())
      for (const y of [284, 336 + room]) rect([400, y], [200, 12])
      const tank = box([400, 300], [0, 0], [30, 20], DEAD, turning(2))
      box([400, 320], [0, 0], [30, 20], DEAD)
      run(0.7, Crushed, () => expect(carom.overlapsOf(world, tank).filter(({ depth }) => depth > 0.5)).toEqual([]))
      expectNear([angle(tank)], [room > 0 ? 1.4 : 0], 0.05)
    }
  })

  test.each([2, 500])('a tank with no room to turn at %d rad/s stays in its corridor', (speed) => {
    const { world, rect, box, turning, run, position, angle } = scene()
    for (const y of [284, 316]) rect([400, y], [400, 2])
    const tank = box([400, 300], [0, 0], [60, 20], DEAD, turning(speed))
    expect(run(1, Crushed, () => expect(carom.overlapsOf(world, tank)).toEqual([]))).toEqual([])
    expectNear([position(tank)[1], 60 * Math.sin(angle(tank)) + 20 * Math.cos(angle(tank))], [300, 30], 0.1)
  })
})

/** Where a ball was at a time in the last step, as its flipper saw it. */
function offsetOf(world, { e, flipper, pivot, hand }, time) {
  const traces = tracesOf(world)
  const [place, end] = [world.get(e, Position), world.get(flipper, Rotation).angle]
  if (time < STEP) traces.pointAt(e, time, place)
  const [x, y, angle] = [place.x - pivot.x, place.y, traces.turns?.shownAt(flipper, time, end) ?? end]
  return { along: x * Math.cos(angle) + y * Math.sin(angle), ahead: hand * (y * Math.cos(angle) - x * Math.sin(angle)) }
}

/** Whether its path in the last step led into or across the flipper's middle line, and not round an end. */
function crosses(world, flip) {
  const path = Array.from({ length: 101 }, (_, at) => offsetOf(world, flip, (STEP * at) / 100))
  return path.some(({ along, ahead }, at) => {
    const isAcross = Math.abs(ahead) < flip.radius - 1e-6 || ahead * path[Math.max(at - 1, 0)].ahead < 0
    return along > 0 && along < flip.length && isAcross
  })
}

test.runIf(IS_SOAK)(
  'no ball passes through a flipper in 100,000 random flips',
  () => {
    const random = randomOf(14)
    const [count, pitch] = [1000, 3000]
    let struck = 0
    for (let round = 0; round < 100; round++) {
      const { world, ball } = scene([carom.movement(), carom.brickCollision(), carom.gravity({ y: random(0, 3000) })])
      const flips = Array.from({ length: count }, (_, at) => {
        const [pivot, length, radius] = [{ x: pitch * at, y: 0 }, random(40, 150), random(1, 12)]
        const [angle, speed, sweep] = [
          random(-7, 7),
          Math.sign(random(-1, 1)) * 5 * 40 ** random(0, 1),
          random(0.3, 1.5),
        ]
        const thickness = random(0, 1) < 0.3 ? 0 : random(0, 8)
        const shape =
          at % 4
            ? carom.Segment({ x2: length, radius: thickness })
            : carom.Polygon({
                points: [
                  { x: 0, y: -thickness - 0.1 },
                  { x: length, y: 0 },
                  { x: 0, y: thickness + 0.1 },
                ],
              })
        const flipper = world.spawn(
          Position(pivot),
          shape,
          Solid,
          Rotation({ angle, speed, min: angle - sweep, max: angle + sweep }),
        )
        const [along, off] = [
          random(0.1, 0.9) * length,
          Math.sign(speed) * (radius + thickness + 0.1 + Math.max(random(-10, 30), 0)),
        ]
        const [pace, heading] = [6000 * random(0, 1) ** 3, angle - Math.sign(speed) * random(1, 2)]
        const place = [
          pivot.x + along * Math.cos(angle) - off * Math.sin(angle),
          along * Math.sin(angle) + off * Math.cos(angle),
        ]
        const e = ball(
          place,
          [pace * Math.cos(heading), pace * Math.sin(heading)],
          radius,
          Material({ bounce: Math.max(random(-0.5, 1), 0), friction: Math.max(random(-1, 1), 0) }),
        )
        return { e, flipper, pivot, length, radius, hand: Math.sign(speed) }
      })
      const hasHit = new Set()
      for (let step = 0; step < 3; step++) {
        const before = flips.map((flip) => offsetOf(world, flip, STEP))
        world.step()
        expect(world.events(Crushed)).toEqual([])
        for (const { entity } of world.events(Hit)) hasHit.add(entity)
        const passed = flips.filter(
          (flip, at) => before[at].ahead > 0 && offsetOf(world, flip, STEP).ahead < flip.radius && crosses(world, flip),
        )
        expect(passed).toEqual([])
      }
      struck += hasHit.size
    }
    expect(struck).toBeGreaterThan(80_000)
  },
  120_000,
)

test('with no limits it turns for ever, and from outside them only towards them', () => {
  const { world, run, angle } = scene()
  const [free, back, away] = [{ speed: 3 }, { angle: 5, speed: -60, max: 1 }, { angle: 5, speed: 3, max: 1 }].map(
    (fields) => world.spawn(Position, Rotation(fields)),
  )
  run(2)
  expectNear([free, back, away].map(angle), [6, 0, 5])
})

test('a quarter turn leaves a rect exactly upright, for bounds and for contacts', () => {
  const { world, rect, box, run, position } = scene()
  const wall = rect([400, 300], [100, 20], Solid, Rotation({ angle: Math.PI / 2 }))
  const e = box([300, 300], [600, 0], [16, 16], DEAD)
  run(1)
  expect(carom.boundsOf(world, wall)).toEqual({ left: 390, top: 250, right: 410, bottom: 350 })
  expect(position(e)).toEqual([382, 300])
})

test('writing the angle is a teleport that the next query and the next step both see', () => {
  const { world, rect, ball, run } = scene()
  const wall = rect([400, 300], [200, 10], Solid, Rotation)
  const e = ball([450, 350])
  run(STEP)
  world.store(Rotation).angle[wall] = Math.PI / 4
  expect(carom.overlapsOf(world, e)).toHaveLength(1)
  run(STEP)
  expect([carom.overlapsOf(world, e), world.get(e, Velocity)]).toEqual([[], { x: 0, y: 0 }])
})

test('it turns the picture about Position, on top of any Look, and smoothly between steps', () => {
  const { world, blade } = scene([carom.movement(), carom.render()])
  world.spawn(Position, Rect, Rotation({ speed: 60 }))
  world.spawn(Position, Rect, Look({ rotation: 2, scaleX: 3 }), Rotation({ speed: 60, max: 0.25 }))
  world.spawn(Position, Rect, Look({ rotation: 2 }))
  blade([100, 100], [40, 0], 2, Rotation({ speed: 60 * Math.PI }))
  world.step()
  const drawings = carom.draw(world, 0.5)
  expectNear(
    drawings.map(({ style }) => style.rotation),
    [0.5, 2.25, 2, Math.PI / 2],
  )
  expectNear([drawings[0].style.scaleX, drawings[1].style.scaleX, drawings[3].x, drawings[3].y], [1, 3, 100, 120])
})

test('limits the wrong way round, and a layer of tiles, are errors', () => {
  const { world } = scene()
  const e = world.spawn(Position, Rotation({ min: 1, max: -1 }))
  expect(() => world.step()).toThrow('Rotation.min of entity 1 is 1, which is above its max, -1.')
  world.despawn(e)
  world.add(carom.spawnTiles(world, { rows: ['#'], tiles: { '#': { solid: true } } }), Rotation)
  expect(() => world.step()).toThrow('is a layer of tiles, which cannot have a Rotation')
})
