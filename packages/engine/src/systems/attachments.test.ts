import { describe, expect, test } from 'vitest'
import { bodies, expectNear, physics, STEP, scene } from '../../test/scene.ts'
import { headlessPicture } from '../drawing/draw.ts'
import { compose } from '../drawing/draw-system.ts'
import {
  Attached,
  attachments,
  Camera,
  Character,
  Circle,
  camera,
  characters,
  draw,
  during,
  Enter,
  Exited,
  Fill,
  gravity,
  Hit,
  HitArea,
  hitAreas,
  Leave,
  Material,
  movement,
  Position,
  Rect,
  Rotation,
  render,
  Solid,
  Velocity,
  wallBounce,
} from '../index.ts'

const attach = (s, to, [x, y], ...parts) => s.world.spawn(Position, Attached({ to, x, y }), ...parts)
const shown = (s, color, progress) => {
  const { x, y } = draw(s.world, progress).find((drawing) => drawing.color === color)
  return [x, y]
}
const turned = ([x, y], angle) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)]
const plus = (a, b) => [a[0] + b[0], a[1] + b[1]]

describe.each([
  ['first', () => [attachments(), ...physics(), hitAreas(), render()]],
  ['after movement', () => [...physics(), attachments(), hitAreas(), render()]],
  ['last', () => [...physics(), hitAreas(), render(), attachments()]],
])('listed %s', (_, systems) => {
  test('a child is drawn with its parent all through a bounce', () => {
    const s = scene(systems())
    const ball = s.ball([780, 300], [3000, 600], 8, Fill({ color: 'red' }))
    const label = attach(s, ball, [5, -20], Circle({ radius: 2 }), Fill({ color: 'blue' }))
    expect(s.run(STEP, Hit)).toHaveLength(1)
    expect(s.position(label)).toEqual(plus(s.position(ball), [5, -20]))
    for (const progress of [0, 0.1, 0.24, 0.5, 1])
      expectNear(shown(s, 'blue', progress), plus(shown(s, 'red', progress), [5, -20]), 1e-9)
  })

  test('a chain on turning parents is drawn on its arcs, whatever the order of its ids', () => {
    const s = scene(systems())
    const tip = s.world.spawn(Position, Circle, Fill({ color: 'blue' }))
    const arm = s.world.spawn(Position, Rotation)
    const hub = s.world.spawn(Position({ x: 400, y: 300 }), Velocity({ x: 60 }), Rotation({ speed: 30 }))
    s.world.add(tip, Attached({ to: arm, y: 20 }))
    s.world.add(arm, Attached({ to: hub, x: 100, turns: true, angle: 1 }))
    s.run(3 * STEP)
    for (const progress of [0, 0.3, 0.77, 1]) {
      const angle = (2 + progress) / 2
      const elbow = plus([402 + progress, 300], turned([100, 0], angle))
      expectNear(shown(s, 'blue', progress), plus(elbow, turned([0, 20], angle + 1)), 1e-9)
    }
    expectNear([s.angle(arm)], [2.5], 1e-12)
  })

  test("a child's hit area is swept with a fast parent, and round a fast turn", () => {
    const s = scene(systems())
    const sword = attach(s, s.ball([100, 100], [24_000, 0]), [0, 50], Circle({ radius: 2 }), HitArea)
    const post = s.rect([300, 150], [1, 10])
    const hub = s.world.spawn(Position({ x: 400, y: 400 }), Rotation({ speed: 60 * Math.PI }))
    const flail = attach(s, hub, [100, 0], Circle({ radius: 2 }), HitArea)
    const onArc = s.disc(plus([400, 400], turned([103.5, 0], 1)), 2)
    s.disc([400, 400], 90)
    expect(s.run(STEP, Enter)).toEqual([
      { area: flail, other: onArc },
      { area: sword, other: post },
    ])
    expect(s.world.events(Leave)).toHaveLength(2)
  })
})

test('every system sees children in place, from setup on, and a teleport is not swept', () => {
  const seen = []
  const jump = (world) => world.set(1, Position, { x: 700 })
  const look = (world) => seen.push(world.get(2, Position).x)
  const setup = (world) => {
    const to = world.spawn(Position({ x: 100, y: 100 }))
    world.spawn(Attached({ to, x: 10 }), Circle, HitArea)
  }
  const s = scene([look, jump, look, movement(), hitAreas(), attachments()], { setup })
  expect(s.position(2)).toEqual([110, 100])
  s.disc([400, 100], 5, Fill)
  s.disc([0, 0], 5, Fill)
  expect(s.run(STEP, Enter)).toEqual([])
  expect(seen).toEqual([110, 710])
})

test('children die with their parent before the next system, and others live', () => {
  let left = []
  const s = scene([(world) => world.despawn(root), (world) => (left = world.query()), attachments()])
  const [root, other] = [s.world.spawn(Position), s.world.spawn(Position)]
  attach(s, attach(s, root, [1, 0]), [1, 0])
  const [kept, freed] = [attach(s, other, [1, 0]), attach(s, root, [1, 0])]
  s.world.remove(freed, Attached)
  s.world.step()
  expect(left).toEqual([other, kept, freed])
})

test('a chain of 50,000 is placed and ended without recursion', () => {
  const s = scene([movement(), attachments()])
  const links = Array.from({ length: 50_000 }, () => s.world.spawn(Position, Velocity({ y: 60 })))
  for (let at = 1; at < links.length; at++) s.world.add(links[at - 1], Attached({ to: links[at], x: 1 }))
  s.world.step()
  expect(s.position(links[0])).toEqual([49_999, 1])
  s.world.despawn(links.at(-1))
  s.world.step()
  expect(s.world.query()).toEqual([])
})

test('a cycle, a parent with no place and turning with no Rotation are errors', () => {
  const failing = (arrange) => () => {
    const s = scene([attachments()])
    const [a, b] = [s.world.spawn(Position), s.world.spawn(Position)]
    s.world.add(b, Attached({ to: a }))
    s.world.step()
    arrange(s.world, a, b)
    s.world.step()
  }
  expect(failing((world, a, b) => world.add(a, Attached({ to: b })))).toThrow('a cycle: entity 1 to 2 to 1.')
  expect(failing((world, _, b) => (world.store(Attached).to[b] = b))).toThrow('a cycle: entity 2 to 2.')
  expect(failing((world, a) => world.remove(a, Position))).toThrow('attached to entity 1, which has no Position')
  expect(failing((world, _, b) => world.set(b, Attached, { turns: true }))).toThrow('needs Rotation, which entity 2')
})

test('a turret keeps its own aim on a tank on a lift, and does not block its tank', () => {
  const s = scene([attachments(), gravity({ y: 1000 }), characters(), ...bodies()])
  s.rect([400, 400], [400, 20], Solid, Velocity({ x: 30, y: -60 }))
  const tank = s.box([400, 380], [20, 0], [40, 20], Character)
  const turret = attach(s, tank, [0, -8], Rect({ width: 30, height: 6 }), Solid, Rotation({ angle: 0.5 }))
  s.run(1)
  expectNear(s.position(tank), [450, 320])
  expect([s.position(turret), s.angle(turret)]).toEqual([plus(s.position(tank), [0, -8]), 0.5])
})

test('a solid on a wheel carries a character round', () => {
  const s = scene([attachments(), gravity({ y: 1000 }), characters(), ...physics()])
  const wheel = s.world.spawn(Position({ x: 400, y: 300 }), Rotation({ speed: 1 }))
  const car = attach(s, wheel, [100, 0], Rect({ width: 60, height: 10 }), Solid)
  const rider = s.box([500, 287], [0, 0], [16, 16], Character)
  s.run(7, undefined, () => expectNear(s.position(rider), plus(s.position(car), [0, -13]), 0.2))
  expectNear(s.position(car), plus([400, 300], turned([100, 0], 7)))
})

test("a mover that is picked up neither falls nor collides, and is thrown at its carrier's speed", () => {
  const s = scene([attachments(), gravity({ y: 1000 }), ...bodies()])
  const carrier = s.box([100, 590], [120, 0], [20, 20], Material({ bounce: 0 }))
  const ball = s.ball([0, 0], [0, 0], 8, Attached({ to: carrier, y: -12 }))
  s.run(1)
  expectNear([...s.position(ball), ...s.velocity(ball)], [220, 578, 120, 0])
  s.world.set(ball, Attached, { y: -100 })
  s.run(STEP)
  s.world.remove(ball, Attached)
  s.run(0.1)
  expectNear(s.velocity(ball), [120, 100])
})

test('a child is drawn with its parent though that is aimed after movement, and so is one that is new', () => {
  const aim = (world) => {
    world.set(ship, Rotation, { angle: world.tick })
    if (world.tick === 2) attach(s, gun, [0, 5], Circle, Fill({ color: 'green' }))
  }
  const s = scene([movement(), aim, attachments(), render()])
  const ship = s.ball([100, 100], [600, 0], 8, Rotation)
  const gun = attach(s, ship, [20, 0], Circle, Fill({ color: 'blue' }))
  s.run(3 * STEP)
  const place = plus([125, 100], turned([20, 0], 2))
  expectNear([...shown(s, 'blue', 0.5), ...shown(s, 'green', 0.5)], [...place, ...plus(place, [0, 5])], 1e-9)
})

test('a child that gets a new parent in onContact does not take the path of a former owner of its id', () => {
  const adopt = (world) => world.set(child, Attached, { to: world.spawn(Position({ x: 50, y: 50 })) })
  const s = scene([attachments(), ...physics(adopt), hitAreas()])
  const former = s.ball([300, 500], [1, 0])
  const child = attach(s, s.ball([700, 100], [600, 0]), [0, 30], Circle, HitArea)
  s.rect([300, 530], [20, 20], Fill)
  s.run(STEP)
  s.world.despawn(former)
  expect(s.run(0.3, Enter)).toEqual([])
  expect([s.world.get(child, Attached).to, s.position(child)]).toEqual([former, [50, 80]])
})

test('children follow in a phase with no movement', () => {
  const s = scene([during('playing', movement(), attachments())], { state: { phase: 'paused' } })
  const parent = s.world.spawn(Position({ x: 5 }))
  const child = attach(s, parent, [1, 2])
  s.world.step()
  expect(s.position(child)).toEqual([6, 2])
})

test("the camera's rounding is put back for all that hang from what it follows", () => {
  const s = scene([movement(), attachments(), camera(), render()])
  const hero = s.ball([100.3, 100.4], [50, 0])
  const label = attach(s, hero, [0, -20], Circle)
  s.world.spawn(Position, Camera({ follow: hero, lag: 0.2 }))
  s.run(0.2)
  const picture = compose(headlessPicture(s.world, 0.4), { left: 0, top: 0, width: 800, height: 600, scale: 1 })
  expect(picture.rounding.y).not.toBe(0)
  expectNear([picture.positionOf(label).y], [picture.positionOf(hero).y - 20], 1e-9)
})

test.each([true, false])('a world goes on alike from any snapshot, with hit areas first: %s', (isFirst) => {
  const make = () => {
    const moving = [movement(), wallBounce({ open: ['right'] })]
    return scene([attachments(), ...(isFirst ? [hitAreas(), ...moving] : [...moving, hitAreas()])])
  }
  const [s, other] = [make(), make()]
  for (let at = 0; at < 6; at++) {
    const ball = s.ball([100 * at + 50, 90 * at + 20], [-900 + 300 * at, 700], 8, Rotation({ speed: 9 * at }))
    attach(s, attach(s, ball, [60, 0], Circle({ radius: 30 }), HitArea), [0, 10], Rect, HitArea)
  }
  const seen = new Set()
  for (let tick = 0; tick < 90; tick++) {
    if (tick === 40) s.world.despawn(4)
    other.world.restore(s.world.snapshot())
    for (const { world } of [s, other]) world.step()
    for (const type of [Enter, Exited]) if (s.world.events(type).length > 0) seen.add(type)
    expect(other.world.hash()).toBe(s.world.hash())
  }
  expect(seen.size).toBe(2)
})
