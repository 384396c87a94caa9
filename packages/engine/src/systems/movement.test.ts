import { describe, expect, test } from 'vitest'
import { expectNear, physics, STEP, scene } from '../../test/scene.ts'
import {
  Breakable,
  Broken,
  brickCollision,
  Circle,
  Hit,
  movement,
  Position,
  Solid,
  Velocity,
  wallBounce,
} from '../index.ts'

test('moves anything with a Velocity, with or without a shape', () => {
  const s = scene()
  const e = s.world.spawn(Position, Velocity({ x: -60, y: 120 }))
  s.run(1)
  expectNear(s.position(e), [-60, 120])
  s.world.remove(e, Velocity)
  s.run(1)
  expectNear(s.position(e), [-60, 120])
})

test('without movement, nothing moves', () => {
  const s = scene([])
  const ball = s.ball([400, 300], [600, 0])
  s.run(1)
  expect(s.position(ball)).toEqual([400, 300])
})

test('the place of contact systems in the list changes nothing', () => {
  const play = (systems) => {
    const s = scene(systems)
    s.rect([750, 560], [100, 16])
    const ball = s.ball([732, 484], [3000, 3000])
    return [s.run(3, Hit), s.position(ball)]
  }
  expect(play([brickCollision(), wallBounce(), movement()])).toEqual(play(physics()))
})

test('hits come in time order, whichever mover has them', () => {
  const s = scene()
  const balls = [783, 790, 786].map((x) => s.ball([x, 300], [600, 0]))
  expect(s.run(STEP, Hit).map((hit) => hit.entity)).toEqual([balls[1], balls[2], balls[0]])
})

test('worlds made from one list of systems share nothing', () => {
  const systems = physics()
  const [walled, free] = [scene(systems), scene(systems)]
  walled.rect([500, 300], [20, 20])
  const balls = [walled, free].map((s) => s.ball([400, 300], [300, 0]))
  walled.run(1, undefined, () => free.world.step())
  expectNear([walled.position(balls[0])[0], free.position(balls[1])[0]], [264, 700])
})

describe('onContact', () => {
  test('is told how far into the step each contact is', () => {
    const times = []
    const { ball, world } = scene(physics((_, { time }) => times.push(time)))
    ball([692, 300], [100_000, 0])
    world.step()
    expectNear(times, [0.001, 0.00884])
  })

  /** A ball that meets a brick at (400, 282), 0.505 s from now. */
  function drop(onContact, hits = 5) {
    const s = scene(physics((world, contact) => contact.other && onContact(contact, world, s)))
    const brick = s.rect([400, 300], [60, 20], Breakable({ hits }))
    const ball = s.ball([400, 181], [0, 200])
    return { ...s, brick, ball, hitsLeft: () => s.world.store(Breakable).hits[brick] }
  }

  test('sees both bodies as they are at that instant, and the bounce to come', () => {
    const seen = []
    const s = drop((contact, _, s) => {
      seen.push(
        ...s.position(contact.entity),
        ...s.position(contact.other),
        ...s.velocity(contact.entity),
        contact.velocityY,
      )
    })
    s.world.add(s.brick, s.moving([20, 0]))
    s.run(1)
    expectNear(seen, [400, 282, 410.1, 300, 0, 200, -200])
    expectNear([...s.position(s.ball), ...s.position(s.brick)], [400, 183, 420, 300])
  })

  test.each([
    ['the contact', (contact) => Object.assign(contact, { velocityX: 100, velocityY: -100 })],
    ['the store', (contact, world) => world.add(contact.entity, Velocity({ x: 100, y: -100 }))],
  ])('a velocity set through %s holds for the rest of the step', (_, aim) => {
    const s = drop(aim)
    s.run(1)
    expectNear([...s.position(s.ball), ...s.velocity(s.ball)], [449.5, 232.5, 100, -100])
  })

  test('a velocity that leads into the obstacle slides along it', () => {
    const s = drop((contact) => Object.assign(contact, { velocityX: 20, velocityY: 500 }))
    expect(s.run(1, Hit)).toHaveLength(1)
    expectNear(s.position(s.ball), [409.9, 282])
  })

  test("'stop' leaves the mover at the contact", () => {
    const s = drop((contact) => (contact.response = 'stop'))
    expect(s.run(1, Hit)).toHaveLength(1)
    expectNear([...s.position(s.ball), ...s.velocity(s.ball), s.hitsLeft()], [400, 282, 0, 0, 4])
  })

  test("'pass' is reported once, and again after the two have parted", () => {
    const s = drop((contact) => (contact.response = 'pass'))
    expect(s.run(1, Hit)).toHaveLength(1)
    expectNear([...s.position(s.ball), s.hitsLeft()], [400, 381, 4])
    s.run(3)
    expect(s.hitsLeft()).toBe(3)
  })

  test("'pass' counts each crossing within one step", () => {
    const s = drop((contact) => (contact.response = 'pass'))
    s.world.add(s.ball, s.moving([0, 90_000]))
    s.run(STEP)
    expect(s.hitsLeft()).toBe(2)
  })

  test.each([
    [0, 5, 0],
    [2, 3, 0],
    [9, 0, 1],
  ])('damage %d leaves %d hits', (damage, left, broken) => {
    const s = drop((contact) => (contact.damage = damage))
    expect(s.run(1, Broken)).toHaveLength(broken)
    expect(s.hitsLeft()).toBe(left)
  })

  test('a despawned mover still does its damage, and ends at the contact', () => {
    const s = drop((contact, world) => world.despawn(contact.entity))
    s.run(31 * STEP)
    expectNear([...s.position(s.ball), s.hitsLeft()], [400, 282, 4])
  })

  test('a despawned obstacle reflects the mover, and is not reported as broken', () => {
    const s = drop((contact, world) => world.despawn(contact.other), 1)
    expect(s.run(1, Broken)).toEqual([])
    expectNear(s.position(s.ball), [400, 183])
  })

  test('a mover that loses its Velocity stays at the contact', () => {
    const s = drop((contact, world) => world.remove(contact.entity, Velocity))
    s.run(1)
    expectNear(s.position(s.ball), [400, 282])
  })

  test('writes to any Position or Velocity are kept', () => {
    const s = drop((contact, world, s) => {
      s.teleport(contact.entity, [50, 50])
      s.teleport(bystander, [70, 70])
      world.store(Velocity).x[bystander] = 5
      spawned = s.ball([90, 90], [600, 0])
    })
    const bystander = s.box([100, 500], [100, 0], [10, 10])
    let spawned = 0
    s.run(31 * STEP)
    expect([s.ball, bystander, spawned].map((e) => s.position(e))).toEqual([
      [50, 50],
      [70, 70],
      [90, 90],
    ])
    expect(s.velocity(bystander)).toEqual([5, 0])
  })

  test.each([
    [{ response: 'stick' }, 'set the response to "stick" for entity 2'],
    [{ damage: -1 }, 'set the damage to -1 for entity 2'],
    [{ velocityX: Number.NaN }, 'set the Velocity to [NaN, -200] for entity 2'],
  ])('%o is an error', (change, message) => {
    expect(() => drop((contact) => Object.assign(contact, change)).run(1)).toThrow(message)
  })
})

describe('mistakes', () => {
  test.each([
    [Position, 'x', Number.NaN],
    [Velocity, 'y', Number.POSITIVE_INFINITY],
    [Circle, 'radius', -1],
    [Circle, 'radius', Number.POSITIVE_INFINITY],
  ])('%o.%s = %d names the entity and the system that wrote it', (component, field, value) => {
    const spoil = (world) => (world.store(component)[field][2] = value)
    const s = scene([spoil, ...physics()])
    s.ball([100, 100])
    s.ball([200, 200])
    expect(() => s.run(1)).toThrow(new RegExp(`${component.name}.${field} of entity 2 is ${value}.* system "spoil"`))
  })

  test('a bad value is found even if its store was taken steps ago', () => {
    const s = scene()
    const solid = s.disc([100, 100], 5, Solid)
    const position = s.world.store(Position)
    s.run(1)
    position.y[solid] = Number.NEGATIVE_INFINITY
    expect(() => s.run(STEP)).toThrow('Position.y of entity 1 is -Infinity')
  })

  test.each([
    [[wallBounce()], 'The systems "wallBounce" need movement()'],
    [[movement(), movement()], 'movement() is in the list of systems twice'],
    [[movement, wallBounce()], 'it must be called in the list: movement()'],
    [[movement(), wallBounce], 'it must be called in the list: wallBounce()'],
    [[movement(), undefined], 'systems[1] is undefined'],
  ])('a wrong list of systems is explained: %#', (systems, message) => {
    expect(() => scene(systems).run(STEP)).toThrow(message)
  })
})
