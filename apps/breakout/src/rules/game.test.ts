import { Breakable, Circle, overlapsOf, Position, Velocity, World } from '@carom/engine'
import { describe, expect, test } from 'vitest'
import { runs } from '../../../../packages/engine/test/runs.ts'
import { court } from '../../test/court.ts'
import builtIn from '../levels/built-in.txt?raw'
import { CAMPAIGN_LEVELS } from '../levels/campaign/index.ts'
import { WIDTH } from '../levels/level.ts'
import { readLevels } from '../levels/level-set.ts'
import { Rewinder } from '../rewinder.ts'
import { botInput, breakout, startLevel } from './game.ts'
import { Ball, Brick, Held, LifeLost, Power, Struck } from './schema.ts'

const SETS = { carom: readLevels(builtIn), campaign: CAMPAIGN_LEVELS }

function strayBalls(world) {
  const { x, y } = world.read(Position)
  return world.query(Ball).filter((ball) => {
    const radius = world.read(Circle).radius[ball] - 1e-6
    const outside = x[ball] < radius || x[ball] > WIDTH - radius || y[ball] < radius
    return outside || overlapsOf(world, { x: x[ball], y: y[ball], radius }, { hits: 'brick' }).length > 0
  })
}

describe.each(Object.entries(SETS))('in the set %s', (setId, levels) => {
  test.each(levels.map(({ name }, index) => [name, index]))(
    'the bot clears %s, with no ball in a brick or a wall',
    (_, index) => {
      for (let seed = 1; seed <= runs(3); seed++) {
        const world = new World(breakout(setId, levels), { seed })
        startLevel(world, levels, index)
        const strays = []
        while (world.state.phase === 'playing' && world.tick < 60 * 60 * 6) {
          world.step(botInput(world))
          strays.push(...strayBalls(world))
        }
        expect([world.state.phase, strays]).toEqual(['cleared', []])
      }
    },
  )
})

test('the last level leads to victory, and three misses to defeat', () => {
  const won = court(['d'])
  won.shoot(0, 0)
  won.run(300)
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

  test.each([
    ['an opened set', 'test', 'y', [1, 2, 3, 3]],
    ['the Classic set', 'carom', 'y', [1, 2, 2, 2]],
  ])('in %s, a healing brick regains a hit every four seconds', (_, setId, mark, expected) => {
    const { world, shoot, hold, run } = court([mark], [], { setId })
    const hitsAfter = (ticks) => run(ticks) && world.get(world.one(Brick), Breakable).hits
    shoot(0, 0)
    run(2)
    hold()
    expect([0, 240, 240, 500].map(hitsAfter)).toEqual(expected)
  })

  test('a healing brick that is never hit grows to three hits', () => {
    const { world, run } = court(['x'])
    run(480)
    expect(world.get(world.one(Brick), Breakable).hits).toBe(3)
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
    expect(run(530, Struck, botInput)).toHaveLength(1)
    expect([world.state.phase, world.state.score]).toEqual(['cleared', 0])
  })

  test('a trapped ball comes back to the paddle', () => {
    const { world, ball, shoot, run } = court(['EEE.dddddddddd', 'E.E', 'EEE'])
    shoot(1, 0.05, { x: 200, y: 200 })
    run(12 * 60 + 2)
    expect([world.has(ball, Held), world.store(Position).y[ball]]).toEqual([true, 585])
  })
})

describe('the end of a level', () => {
  const toMiddle = () => ({ pointer: { x: 260, y: 0 } })
  const lastBrick = (bonus, options?) => {
    const made = court(['......d'], [`......${bonus}`], options)
    made.shoot(6, 0)
    return made
  }
  const until = ({ world, run }, phase) => {
    while (world.state.phase !== phase && world.tick < 2000) run(1, undefined, toMiddle)
    return world.state
  }

  test("waits for the last brick's bonus, and then adds the tally", () => {
    const made = lastBrick('l')
    expect(until(made, 'tally')).toMatchObject({ lives: 4, score: 10 + 250 + 500 + 20 + 1200 + 1000 })
  })

  test('takes a harmful capsule away', () => {
    const made = lastBrick('-')
    until(made, 'cleared')
    expect(made.count(Power)).toBe(0)
  })

  test('has no bonus for no ball lost, if one was', () => {
    const made = court(['d'])
    made.shoot(0, 27, { y: 300 })
    made.run(20)
    const ball = made.world.one(Ball)
    made.world.remove(ball, Held)
    made.world.add(ball, Position({ x: 20, y: 62 }), Velocity({ y: -300 }))
    expect(until(made, 'tally')).toMatchObject({ lives: 2, score: 10 + 500 + 20 + 1200 })
  })

  test('has a tally that a press cuts short, but not at once', () => {
    const made = lastBrick('.')
    until(made, 'tally')
    const phaseAfter = (ticks) => made.run(ticks, undefined, () => ({ pressed: ['serve'] })) && made.world.state.phase
    expect([50, 20].map(phaseAfter)).toEqual(['tally', 'won'])
  })

  test.each([[['']], [['E#@']]])('comes by itself, and gives nothing, with nothing to break: %j', (bricks) => {
    expect(until(court(bricks), 'won')).toMatchObject({ phase: 'won', score: 0, lives: 3 })
  })

  test('in the first edition does not wait, and has no tally', () => {
    expect(until(lastBrick('l', { edition: 1 }), 'won')).toMatchObject({ lives: 3, score: 10 })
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
