import { expect, test } from 'vitest'
import { physics, STEP, scene } from '../../test/scene.ts'
import {
  Circle,
  during,
  Enter,
  HitArea,
  hitAreas,
  Leave,
  overlapping,
  Position,
  Rect,
  Segment,
  Solid,
} from '../index.ts'

function areas(systems = [...physics(), hitAreas()]) {
  const s = scene(systems)
  const step = () => {
    s.run(STEP)
    const pairs = (type) => s.world.events(type).map(({ area, other }) => [area, other])
    return { entered: pairs(Enter), left: pairs(Leave) }
  }
  return { ...s, step }
}

const NOTHING = { entered: [], left: [] }

test('touching is not overlapping; two areas each hear when they overlap, once, and when they part', () => {
  const s = areas([hitAreas()])
  const a = s.rect([150.1 + 0.2, 250], [100, 100], HitArea)
  const b = s.rect([250.3, 250], [100, 100], HitArea)
  expect(s.step()).toEqual(NOTHING)
  s.teleport(a, [151, 250])
  expect(s.step()).toEqual({
    entered: [
      [a, b],
      [b, a],
    ],
    left: [],
  })
  expect(s.step()).toEqual(NOTHING)
  expect(overlapping(s.world, a)).toEqual([b])
  s.teleport(a, [600, 250])
  expect(s.step()).toEqual({
    entered: [],
    left: [
      [a, b],
      [b, a],
    ],
  })
  expect(overlapping(s.world, a)).toEqual([])
})

test('a circle overlaps a corner only when it reaches it', () => {
  const s = areas()
  const area = s.rect([400, 300], [60, 20], HitArea)
  s.disc([436, 318], 10)
  const near = s.disc([364.1, 282], 10)
  expect(s.step().entered).toEqual([[area, near]])
})

test('a bullet that crosses a thin area within a step enters and leaves it', () => {
  const s = areas()
  const area = s.rect([400, 300], [1, 100], HitArea)
  const bullet = s.ball([300, 300], [12_000, 0], 2)
  expect(s.step()).toEqual({ entered: [[area, bullet]], left: [[area, bullet]] })
})

test('follows a bent path, not the line between its ends', () => {
  const s = areas()
  const onPath = s.disc([790, 300], 4, HitArea)
  s.disc([692, 300], 4, HitArea)
  const ball = s.ball([692, 200], [12_000, 12_000])
  expect(s.step()).toEqual({ entered: [[onPath, ball]], left: [[onPath, ball]] })
})

test('paths that cross at different times do not meet', () => {
  const s = areas()
  s.ball([300, 300], [12_000, 0], 2, HitArea)
  s.ball([320, 120], [0, 12_000], 2)
  expect(s.step()).toEqual(NOTHING)
})

test('a ball that bounces off a solid area never enters it', () => {
  const s = areas()
  s.rect([400, 300], [60, 20])
  s.rect([400, 300], [60, 20], HitArea)
  s.step()
  s.ball([364, 132], [0, 333], 10)
  expect(s.run(1, Enter)).toEqual([])
})

test.each(['before', 'after'])('a teleport %s movement is not swept', (when) => {
  const jump = (world) => world.tick === 1 && s.teleport(ball, [700, 300])
  const s = areas(when === 'before' ? [jump, ...physics(), hitAreas()] : [...physics(), jump, hitAreas()])
  s.rect([400, 300], [50, 50], HitArea)
  const ball = s.ball([100, 300], [60, 0])
  expect(s.run(0.1, Enter)).toEqual([])
})

test.each([
  ['the area is despawned', (world, area) => world.despawn(area)],
  ['the other is despawned', (world, _, other) => world.despawn(other)],
  ['the area ceases to be one', (world, area) => world.remove(area, HitArea)],
])('Leave comes when %s', (_, change) => {
  const s = areas()
  const area = s.rect([400, 300], [50, 50], HitArea)
  const other = s.ball([400, 300])
  s.step()
  change(s.world, area, other)
  expect(s.step()).toEqual({ entered: [], left: [[area, other]] })
  expect(s.step()).toEqual(NOTHING)
})

test('a bullet that is spent later in the step still counts, and an area made after it passed does not', () => {
  const addArea = (world) => world.tick === 0 && s.rect([750, 300], [4, 100], HitArea)
  const s = areas([...physics((world, { entity }) => world.despawn(entity)), addArea, hitAreas()])
  const area = s.rect([700, 300], [4, 100], HitArea)
  const bullet = s.ball([650, 300], [12_000, 0])
  expect(s.step()).toEqual({ entered: [[area, bullet]], left: [[area, bullet]] })
})

test('asking who overlaps needs the system', () => {
  expect(() => overlapping(scene().world, 1)).toThrow('overlapping() needs hitAreas()')
})

const SHAPES = {
  circle: Circle({ radius: 2 }),
  rect: Rect({ width: 4, height: 4 }),
  segment: Segment({ x1: -2, y1: -2, x2: 2, y2: 2 }),
}

test.each(Object.keys(SHAPES).flatMap((a) => Object.keys(SHAPES).map((b) => [a, b])))(
  'a fast %s crosses a small %s area within a step, unless it passes beside it',
  (moving, still) => {
    const s = areas()
    const area = s.world.spawn(Position({ x: 400, y: 300 }), SHAPES[still], HitArea)
    const [through] = [301, 304.1].map((y) =>
      s.world.spawn(Position({ x: 300, y }), s.moving([12_000, 0]), SHAPES[moving], Solid),
    )
    expect(s.step()).toEqual({ entered: [[area, through]], left: [[area, through]] })
  },
)

test.each(['area', 'ball'])(
  'the %s, despawned in a phase without hitAreas, is not mistaken for its successor',
  (which) => {
    const [first, second] = [1, 2].map(() => scene([during('playing', hitAreas())], { state: { phase: 'playing' } }))
    const spawn = {
      area: ({ rect }) => rect([100, 100], [50, 50], HitArea),
      ball: ({ ball }) => ball([100, 100]),
    }
    const before = { area: spawn.area(first), ball: spawn.ball(first) }
    first.run(STEP)
    first.world.state.phase = 'over'
    first.world.despawn(before[which])
    second.world.restore(first.world.snapshot())

    for (const each of [first, second]) {
      each.run(1)
      const after = { ...before, [which]: spawn[which](each) }
      each.world.state.phase = 'playing'
      each.run(STEP)
      expect(each.world.events(Leave)).toEqual([{ area: before.area, other: before.ball }])
      expect(each.world.events(Enter)).toEqual([{ area: after.area, other: after.ball }])
      each.run(1)
      expect(each.world.spawn()).toBe(before[which])
    }
  },
)
