import { not, overlapsOf, Position, replay, saveRecording, Timeline, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { IS_SOAK } from '../../../../packages/engine/test/runs.ts'
import { CAMPAIGN_LEVELS, CHAPTERS, LEVELS_PER_CHAPTER } from '../levels/campaign/index.ts'
import { bricksOf, EMPTY_GRID, WIDTH } from '../levels/level.ts'
import { unknownBonuses } from '../levels/level-set.ts'
import { botInput, breakout, startLevel } from './game.ts'
import { Ball, Bolt, Boss, Brick, Caught, Enraged, Hail, LifeLost, Moving, Wall } from './schema.ts'

const game = breakout('campaign', CAMPAIGN_LEVELS)

function at(name) {
  const world = new World(game, { seed: 1 })
  startLevel(
    world,
    CAMPAIGN_LEVELS,
    CAMPAIGN_LEVELS.findIndex((level) => level.name === name),
  )
  return world
}

test('has 24 levels in even chapters, each with a whole grid and bonuses that exist', () => {
  expect(CHAPTERS.map(({ designs }) => designs.length)).toEqual(Array(24 / LEVELS_PER_CHAPTER).fill(LEVELS_PER_CHAPTER))
  expect(unknownBonuses(CAMPAIGN_LEVELS)).toEqual([])
  for (const { name, bricks, bonuses } of CAMPAIGN_LEVELS) {
    const lost = [...bonuses].filter((bonus, cell) => bonus !== '.' && bricks[cell] === '.')
    expect([name, bricks.length, bonuses.length, lost]).toEqual([name, EMPTY_GRID.length, EMPTY_GRID.length, []])
  }
})

test.each(CAMPAIGN_LEVELS.map(({ name }) => name))(
  'what moves in %s stays in the court, and clear of all else',
  (name) => {
    const world = at(name)
    const faults = new Set()
    while (world.tick < 1500) {
      world.step()
      for (const e of world.tick % 10 === 0 ? world.query(Moving, not(Wall)) : []) {
        const { x, y } = world.get(e, Position)
        if (x < 20 || x > WIDTH - 20 || y < 20 || y > 440) faults.add(`${e} is out`)
        for (const { entity, depth } of overlapsOf(world, e, { hits: 'brick' }))
          if (depth > 3) faults.add(`${e} is in ${entity}`)
      }
    }
    expect([...faults]).toEqual([])
  },
)

test('a turning brick is where it began after each lap', () => {
  const world = at('Windmill')
  const first = bricksOf(CAMPAIGN_LEVELS[12]).find(({ motion }) => motion)
  while (world.tick < Math.round((10 * 2 * Math.PI * 60) / first.motion.spin)) world.step()
  const { x, y } = world.get(world.query(Moving)[0], Position)
  expect(Math.hypot(x - first.x, y - first.y)).toBeLessThan(1)
})

test('a storm is hundreds of balls that melt, and costs no life', () => {
  const world = at('Cloudburst')
  while (world.query(Hail).length === 0 && world.tick < 5000) world.step(botInput(world))
  let [most, misses] = [0, 0]
  while (world.query(Hail).length > 0 && world.tick < 10_000) {
    most = Math.max(most, world.query(Ball).length)
    world.step(botInput(world))
    misses += world.events(LifeLost).length
  }
  expect([most > 200, misses]).toEqual([true, 0])
})

test('the boss throws frost, raises its shield twice, and takes that with it', () => {
  const world = at('The Warden')
  const shields = []
  let bolts = 0
  while (world.state.phase === 'playing' && world.tick < 30_000) {
    world.step(botInput(world))
    bolts = Math.max(bolts, world.query(Bolt).length)
    if (world.events(Enraged).length > 0) shields.push(world.query(Brick, not(Boss)).length)
  }
  expect(shields).toEqual([expect.toSatisfy((count) => count > 18), expect.toSatisfy((count) => count > 18)])
  expect([bolts, world.state.phase, world.query(Bolt).length]).toEqual([3, 'cleared', 0])
})

test('frost hits a paddle that stays where it was, and energy does not fell the boss', () => {
  const world = at('The Warden')
  const caught = []
  while (caught.length === 0 && world.tick < 600) {
    Object.assign(world.state.powers, { floor: 9, energy: 9 })
    world.step({ pressed: ['serve'] })
    caught.push(...world.events(Caught).filter(({ kind }) => kind === 'freeze'))
  }
  expect([caught.length, world.query(Boss).length]).toEqual([1, 1])
})

// If this changes, so does every stored run of the campaign. Make the change in a new edition.
test.runIf(IS_SOAK)('one game goes from the first level to victory, and replays to the same bits', async () => {
  const world = new World(game, { seed: 1 })
  const timeline = new Timeline(world, { seconds: 0, interval: 600 })
  while (!['won', 'lost'].includes(world.state.phase) && world.tick < 200_000) world.step(botInput(world))
  expect([world.state.phase, world.tick, world.state.score]).toEqual(['won', 67_098, 239_295])
  expect((await replay(game, await saveRecording(timeline))).hash()).toBe(world.hash())
})
