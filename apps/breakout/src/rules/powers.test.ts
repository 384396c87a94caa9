import { Breakable, Hit, Position, Rect, Velocity } from '@carom/engine'
import { describe, expect, test } from 'vitest'
import { court } from '../../test/court.ts'
import { POWER_MARKS } from '../levels/marks.ts'
import { spawnCapsule } from './capsules.ts'
import { Ball, Brick, Caught, Floor, Held, LifeLost, Paddle, Power, Shot } from './schema.ts'

describe('a power-up that is caught', () => {
  function caught(mark) {
    const made = court(['......d......v'], [`......${mark}`])
    made.shoot(6, 0)
    made.run(2)
    made.hold()
    expect(made.count(Power)).toBe(1)
    while (made.count(Power) > 0) made.run(1)
    return made
  }
  const widthOf = ({ world }) => world.store(Rect).width[world.query(Paddle)[0]]
  const speedOf = ({ world, ball, run }) => {
    run(1, undefined, () => ({ pressed: ['serve'] }))
    return Math.round(Math.hypot(world.store(Velocity).x[ball], world.store(Velocity).y[ball]))
  }

  test.each([
    ['2', ({ world }) => world.state.score, 1010],
    ['+', widthOf, 112],
    ['-', widthOf, 72],
    ['l', ({ world }) => world.state.lives, 4],
    ['b', ({ count }) => count(Ball), 3],
    ['>', speedOf, 468],
    ['<', speedOf, 252],
    ['m', ({ world }) => world.state.powers.energy > 0, true],
    ['p', ({ run, count }) => run(1) && count(Shot), 2],
    ['w', ({ run, count }) => [count(Floor), run(720) && count(Floor)], [1, 0]],
    ['w', ({ shoot, run }) => shoot(1, 22, { y: 300 }) ?? run(60, LifeLost), []],
    [
      's',
      ({ shoot, run, count }) =>
        shoot(6.5, 23, { y: 300 }) ?? [run(9, Hit).length, count(Held), run(120) && count(Held)],
      [1, 1, 0],
    ],
  ])('"%s" takes effect', (mark, observe, expected) => {
    expect(observe(caught(mark))).toEqual(expected)
  })
})

/** A court whose paddle has just caught these, one after another. */
function withPowers(marks, bricks = ['v'], bonuses = []) {
  const made = court(bricks, bonuses)
  const drop = (mark, x, y) => spawnCapsule(made.world, { x, y }, POWER_MARKS.get(mark))
  const give = (mark) => drop(mark, 280, 590) && made.run(1)
  for (const mark of marks) give(mark)
  const running = () => Object.fromEntries(Object.entries(made.world.state.powers).filter(([, ticks]) => ticks > 0))
  return { ...made, drop, give, running }
}

test.each([
  ['ss', { sticky: 1798 }],
  ['s&', { sticky: 1318 }],
  ['sssss', { sticky: 3599 }],
  ['sd!', {}],
  ['ff', { freeze: 59 }],
  ['f&', { freeze: 58 }],
  ['m*W', { weak: 599 }],
  ['}{', { jinx: 1199 }],
  ['><', { slow: 719 }],
])('after %s, the powers that run are %j', (marks, expected) => {
  expect(withPowers(marks).running()).toEqual(expected)
})

test('a gold shower gives a bonus to each brick that has none', () => {
  const { world, shoot, run } = withPowers('g', ['*dv..d'], ['..+'])
  shoot(0, 0)
  run(10)
  expect(world.query(Power).map((capsule) => world.get(capsule, Power).points)).toEqual([1000, 1000])
})

test('a frozen paddle stays for a second', () => {
  const { world, run } = withPowers('f')
  const xAfter = (ticks) =>
    run(ticks, undefined, () => ({ held: ['left'] })) && world.get(world.one(Paddle), Position).x
  expect(xAfter(59)).toBe(280)
  expect(xAfter(5)).toBeLessThan(240)
})

test.each([
  ['stands still', () => ({}), 1],
  ['keeps moving', ({ tick }) => ({ pointer: { x: 280 + (tick % 2), y: 0 } }), 0],
])('a ghost paddle that %s', (_, input, misses) => {
  const { shoot, run, drop } = withPowers('~')
  run(20, undefined, input)
  drop('0', 280, 570)
  expect(run(20, Caught, input)).toHaveLength(1 - misses)
  shoot(6.5, 23, { y: 300 })
  expect(run(30, LifeLost, input)).toHaveLength(misses)
})

test('a ghost paddle that is held against a wall is standing still', () => {
  const { shoot, run } = withPowers('~')
  const left = () => ({ held: ['left'] })
  run(60, undefined, left)
  shoot(0.5, 23, { y: 300 })
  expect(run(30, LifeLost, left)).toHaveLength(1)
})

test('a bomb ball takes any brick in one hit, with its neighbours', () => {
  const { shoot, hold, run, count } = withPowers('*', ['ccc.c', 'c#c', '.c'])
  shoot(1, 2)
  run(2)
  hold()
  run(10)
  expect(count(Brick)).toBe(5)
})

test('a weak ball does no damage in about two hits of five', () => {
  const { world, shoot, run } = withPowers('W', ['c'])
  const brick = world.one(Brick)
  world.set(brick, Breakable, { hits: 1000 })
  for (let hit = 0; hit < 200; hit++) shoot(0, 0) ?? run(2)
  expect((1000 - world.get(brick, Breakable).hits) / 200).toBeCloseTo(0.6, 1)
})

test('in chaos, like shots at a plain brick go different ways', () => {
  const { world, ball, shoot, run } = withPowers('c', ['.v'])
  const ways = [1, 2, 3].map(() => shoot(1, 0) ?? (run(2) && Math.round(world.get(ball, Velocity).x)))
  expect(new Set(ways).size).toBe(3)
})

test.each([
  ['}', ['wide']],
  ['{', ['narrow']],
  ['', []],
])('with "%s", far capsules that come to the paddle are %j', (marks, kinds) => {
  const { drop, run } = withPowers(marks)
  drop('+', 30, 300)
  drop('-', 530, 300)
  expect(run(150, Caught).map(({ kind }) => kind)).toEqual(kinds)
})

test('a joker takes each good capsule twice, and sweeps away the bad', () => {
  const { world, drop, give, count, running } = withPowers('')
  for (const mark of 'l2fj') drop(mark, 30, 100)
  give('j')
  expect([world.state.lives, world.state.score, count(Power), running()]).toEqual([5, 2000, 0, {}])
})

test.each([
  [1, 0],
  [2, 1],
])('in edition %d, a joker brick drops %d', (edition, capsules) => {
  const { shoot, run, count } = court(['d.v'], ['j'], { edition })
  shoot(0, 0)
  run(3)
  expect(count(Power)).toBe(capsules)
})
