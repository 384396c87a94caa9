import { draw, OneWay, overlapsOf, Position, Solid, Velocity, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { IS_SOAK } from '../../../../packages/engine/test/runs.ts'
import { Ball, Drained, Scored } from './pinball/schema.ts'
import { FLIPPER, MIDDLE, PLUNGER } from './pinball/table.ts'
import { pinball } from './pinball.ts'

const ballsOf = (world) =>
  world.query(Ball).map((e) => {
    const { x, y } = world.get(e, Velocity)
    return { e, ...world.get(e, Position), fall: y, speed: Math.hypot(x, y) }
  })
const isOnPlunger = ({ x, y, speed }) => x > PLUNGER.x - 8 && y > PLUNGER.y - 20 && speed < 1
const wordsOf = (world) => JSON.stringify(draw(world))

function hold(world, actions, ticks) {
  for (let tick = 0; tick < ticks; tick++) world.step({ held: actions, pressed: tick === 0 ? actions : [] })
}

function launch(world, ticks) {
  hold(world, ['launch'], ticks)
  hold(world, [], 1)
}

/** Plays one step at each call. It pulls the plunger by chance, and flips with the given chance when a ball is near. */
function playerOf(world, eagerness) {
  const ticksLeft = { left: 0, right: 0, launch: 0 }
  return () => {
    const pressed = []
    const press = (action, ticks) => {
      if (ticksLeft[action] > -6) return
      ticksLeft[action] = ticks
      pressed.push(action)
    }
    for (const ball of ballsOf(world)) {
      if (isOnPlunger(ball)) press('launch', 1 + 60 * world.random())
      const isNear = ball.y + 0.04 * ball.fall > FLIPPER.y - 20 && Math.abs(ball.x - MIDDLE) < FLIPPER.offset
      if (isNear && world.random() < eagerness) press(ball.x < MIDDLE ? 'left' : 'right', 4 + 20 * world.random())
    }
    world.step({ pressed, held: Object.keys(ticksLeft).filter((action) => ticksLeft[action]-- > 0) })
  }
}

test.each([1, 5, 10, 15, 20, 30, 60, 200])('a pull of %d ticks launches the ball into the playfield', (ticks) => {
  const world = new World(pinball)
  launch(world, ticks)
  hold(world, [], 80)
  expect(ballsOf(world)[0].x).toBeLessThan(350)
})

test('a full pull goes round the curved lane to the right flipper, which sends it back up', () => {
  const world = new World(pinball)
  const ball = () => ballsOf(world)[0]
  launch(world, 60)
  while (ball().x > 30) world.step()
  while (ball().y < FLIPPER.y - 20) world.step()
  expect(world.state.score).toBe(0)
  hold(world, ['right'], 10)
  expect(ball().fall).toBeLessThan(-300)
})

test.each(['left', 'right'])('the %s flipper cradles a ball while it is held, and then shoots it', (button) => {
  const world = new World(pinball, { seed: 1 })
  const isCradled = ({ x, y, speed }) => Math.abs(x - MIDDLE) < 90 && y > 590 && speed < 0.01
  for (let pull = 1; !ballsOf(world).some(isCradled); pull++) {
    expect(pull).toBeLessThan(40)
    world.restart()
    launch(world, pull)
    hold(world, [button], 600)
  }
  const cradled = ballsOf(world)[0]
  hold(world, [button], 600)
  expect(ballsOf(world)[0]).toMatchObject({ x: expect.closeTo(cradled.x, 2), y: expect.closeTo(cradled.y, 2) })

  hold(world, [], 30)
  hold(world, [button], 20)
  expect(ballsOf(world)[0].y).toBeLessThan(400)
})

test('a keen player scores in every way, raises the multiplier and reaches multiball', () => {
  const feats = new Set()
  const most = { balls: 0, multiplier: 0 }
  for (let seed = 1; seed <= 20 && (feats.size < 8 || most.multiplier < 2); seed++) {
    const world = new World(pinball, { seed })
    const play = playerOf(world, 0.35)
    let total = 0
    while (world.state.phase === 'playing') {
      play()
      for (const { feat, points } of world.events(Scored)) {
        feats.add(feat)
        total += points
      }
      most.balls = Math.max(most.balls, world.query(Ball).length)
      most.multiplier = Math.max(most.multiplier, world.state.multiplier)
    }
    expect(world.state.score).toBe(total)
  }
  expect([...feats].sort()).toEqual(['bumper', 'inlane', 'jackpot', 'lane', 'orbit', 'outlane', 'sling', 'target'])
  expect(most.balls).toBe(3)
  expect(most.multiplier).toBeGreaterThan(1)
})

test('each ball is saved once if it drains early, three end the game, and a new one keeps the best score', () => {
  const world = new World(pinball, { seed: 1 })
  let drains = 0
  while (world.state.phase === 'playing') {
    if (ballsOf(world).some(isOnPlunger)) launch(world, 60)
    world.step()
    drains += world.events(Drained).length
  }
  const { score } = world.state
  expect([drains, score > 0]).toEqual([6, true])
  launch(world, 1)
  expect(wordsOf(world)).toContain('GAME OVER')

  hold(world, [], 90)
  launch(world, 10)
  hold(world, [], 30)
  expect(world.state).toMatchObject({ phase: 'playing', score: 0, best: score, ballsLeft: 3 })
  expect(ballsOf(world).map(isOnPlunger)).toEqual([true])
})

test('a ball that balances on a post is nudged off', () => {
  const world = new World(pinball)
  world.set(world.one(Ball), Position, { x: MIDDLE + 18, y: 113 })
  hold(world, [], 60)
  expect(ballsOf(world)[0].speed).toBeLessThan(1)
  hold(world, [], 60)
  expect(Math.abs(ballsOf(world)[0].x - MIDDLE - 18)).toBeGreaterThan(10)
})

test.runIf(IS_SOAK).each([0, 0.05, 0.2, 1])(
  'no ball leaves the table, sinks in or sticks, at an eagerness of %d',
  (eagerness) => {
    for (let seed = 1; seed <= 6; seed++) {
      const world = new World(pinball, { seed })
      const play = playerOf(world, eagerness)
      const isOff = ({ x, y }) => x < 20.99 || x > 399.01 || y < 72
      const isSunk = ({ e }) =>
        overlapsOf(world, e, { among: [Solid] }).some(({ entity, depth }) => depth > 0.05 && !world.has(entity, OneWay))
      const isStuck = ({ e }) => world.get(e, Ball).stillTicks > 60
      while (world.state.phase === 'playing' && world.tick < 60_000) {
        play()
        const strays = ballsOf(world).filter((ball) => isOff(ball) || isSunk(ball) || isStuck(ball))
        if (strays.length > 0) expect.fail(`Seed ${seed}, tick ${world.tick}: ${JSON.stringify(strays)}`)
      }
      expect(world.state.phase).toBe('over')
    }
  },
)
