import { Breakable, Circle, Hit, overlapsOf, Position, Rect, Velocity, World } from '@carom/engine'
import { describe, expect, test } from 'vitest'
import builtIn from '../levels/built-in.txt?raw'
import { readLevels } from '../levels/level-set.ts'
import { Rewinder } from '../rewinder.ts'
import { botInput, breakout, startLevel } from './game.ts'
import { Ball, Brick, Floor, Held, LifeLost, Paddle, Power, Shot, Struck, WIDTH } from './schema.ts'

const LEVELS = readLevels(builtIn)

/** A world on one level, given as its first rows. */
function court(bricks, bonuses = []) {
  const grid = (rows) =>
    rows
      .map((row) => row.padEnd(14, '.'))
      .join('')
      .padEnd(14 * 18, '.')
  const world = new World(breakout('test', [{ name: '', author: '', bricks: grid(bricks), bonuses: grid(bonuses) }]))
  const [ball] = world.query(Ball)
  return {
    world,
    ball,
    /** Sends the ball up at a column from just under a row. */
    shoot(column, row, velocity = { y: -300 }) {
      world.remove(ball, Held)
      world.add(ball, Position({ x: 20 + 40 * column, y: 62 + 22 * row }), Velocity(velocity))
    },
    hold: () => world.add(ball, Held),
    run(ticks, type?, input = () => ({})) {
      return Array.from({ length: ticks }, () => world.step(input(world)) ?? (type ? world.events(type) : [])).flat()
    },
    count: (component) => world.query(component).length,
  }
}

function strayBalls(world) {
  const { x, y } = world.store(Position)
  return world.query(Ball).filter((ball) => {
    const radius = world.store(Circle).radius[ball] - 1e-6
    const outside = x[ball] < radius || x[ball] > WIDTH - radius || y[ball] < radius
    return outside || overlapsOf(world, { x: x[ball], y: y[ball], radius }, { among: [Brick] }).length > 0
  })
}

test.each(LEVELS.map(({ name }, index) => [name, index]))(
  'the bot clears %s, with no ball in a brick or a wall',
  (_, index) => {
    for (const seed of [1, 2, 3]) {
      const world = new World(breakout('test', LEVELS), { seed })
      startLevel(world, LEVELS, index)
      const strays = []
      while (world.state.phase === 'playing' && world.tick < 60 * 60 * 6) {
        world.step(botInput(world))
        strays.push(...strayBalls(world))
      }
      expect([world.state.phase, strays]).toEqual(['cleared', []])
    }
  },
)

test('the last level leads to victory, and three misses to defeat', () => {
  const won = court(['d'])
  won.shoot(0, 0)
  won.run(100)
  const lost = court(['vvvvvvvvvvvvvv'])
  const misses = lost.run(2000, LifeLost, () => ({
    pressed: ['serve'],
    pointer: { x: lost.world.store(Position).x[lost.world.query(Ball)[0]] > 280 ? 0 : 560, y: 0 },
  }))
  expect([won.world.state.phase, lost.world.state.phase, misses.length]).toEqual(['won', 'lost', 3])
})

test.each([-30, 30])('a ball that lands %d px from the middle of the paddle leaves that way', (offset) => {
  const { world, ball, run, shoot } = court(['d'])
  shoot(6.5 + offset / 40, 23, { y: 300 })
  run(6)
  const { x, y } = world.store(Velocity)
  expect((x[ball] / -y[ball]) * Math.sign(offset)).toBeGreaterThan(0.9)
})

describe('bricks', () => {
  test('a blast takes its neighbours and sets off others, but spares steel; a combo scores more', () => {
    const { world, shoot, hold, run, count } = court(['vv#.v.d', 'v***..'])
    shoot(3, 1)
    run(3)
    hold()
    run(30)
    expect([count(Brick), world.state.score]).toEqual([2, 10 + 20 + 30 + 40 + 50 + 60 + 70])
  })

  test('a growing brick fills the cells around it that are free', () => {
    const { shoot, run, count } = court(['E', '.!'])
    shoot(1, 1)
    run(1)
    // One cell has a wall, and the ball is in another.
    expect(count(Breakable)).toBe(6)
  })

  test('a healing brick regains a hit, but no more than it began with', () => {
    const { world, shoot, hold, run } = court(['z'])
    const hits = () => world.store(Breakable).hits[world.query(Brick)[0]]
    shoot(0, 0)
    run(3)
    hold()
    expect([hits(), run(240) && hits(), run(500) && hits()]).toEqual([2, 3, 3])
  })

  test.each([
    [0, 5],
    [99, 2],
  ])('with %d ticks of energy, a ball leaves %d of a column of steel and wall', (energy, left) => {
    const { world, shoot, run, count } = court(['.E...........d', '.#', '.@', '.v'])
    world.state.powers.energy = energy
    shoot(1, 3)
    run(20)
    expect(count(Brick)).toBe(left)
  })

  test('a chaotic brick sends like shots different ways', () => {
    const { world, ball, shoot, run } = court(['.@...d'])
    const ways = [1, 2, 3, 4].map(() => shoot(1, 0) ?? (run(2) && Math.round(world.store(Velocity).x[ball])))
    expect(new Set(ways).size).toBe(4)
  })

  test('a brick that is walled in is struck down', () => {
    const { world, run } = court(['dE', 'EE'])
    expect(run(700, Struck, botInput)).toHaveLength(1)
    expect([world.state.phase, world.state.score]).toEqual(['won', 0])
  })

  test('a trapped ball comes back to the paddle', () => {
    const { world, ball, shoot, run } = court(['EEE.dddddddddd', 'E.E', 'EEE'])
    shoot(1, 0.05, { x: 200, y: 200 })
    run(12 * 60 + 2)
    expect([world.has(ball, Held), world.store(Position).y[ball]]).toEqual([true, 585])
  })
})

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

test('rewinding spends a meter that does not come back with the past', () => {
  const { world, run } = court(['vvvvvvvvvvvvvv'])
  const rewinder = new Rewinder(world)
  run(400, undefined, botInput)
  while (rewinder.rewind());
  expect(world.tick).toBeLessThanOrEqual(162)
  expect(world.tick).toBeGreaterThanOrEqual(160)
  run(50, undefined, botInput)
  expect(rewinder.rewind()).toBe(false)
})
