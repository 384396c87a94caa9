import { Breakable, Hit, Position, Velocity, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { breakout } from './game.ts'
import { Ball, Brick, Paddle } from './schema.ts'

const MINUTE = 3600

function court(seed = 1) {
  const world = new World(breakout, { seed })
  const of = (tag, component) => {
    const [e] = world.query(tag)
    return { x: world.store(component).x[e], y: world.store(component).y[e] }
  }
  const launch = (position, velocity) => {
    world.step({ pressed: ['serve'] })
    world.add(world.query(Ball)[0], Position(position), Velocity(velocity))
  }
  const stepUntil = (done, limit, input = () => ({})) => {
    for (let step = 0; step < limit && !done(); step++) world.step(input())
    return done()
  }
  return { world, of, launch, stepUntil }
}

test.each([1, 2, 3, 4, 5])('a bot clears the level with the keys alone, on seed %d', (seed) => {
  const { world, of, stepUntil } = court(seed)
  const hitsNeeded = world.query(Brick).reduce((sum, brick) => sum + world.store(Breakable).hits[brick], 0)
  const fullScore = 10 * (hitsNeeded + world.query(Brick).length)
  const bot = () => {
    const ahead = of(Ball, Position).x + 25 * Math.sin(world.tick / 70) - of(Paddle, Position).x
    return {
      held: Math.abs(ahead) < 8 ? [] : [ahead < 0 ? 'left' : 'right'],
      pressed: world.state.phase === 'serving' ? ['serve'] : [],
    }
  }
  expect(stepUntil(() => world.state.phase === 'won', 15 * MINUTE, bot)).toBe(true)
  expect(world.state.score).toBe(fullScore)
})

test('the ball rides on the paddle, to the very edge, until it is served', () => {
  const { world, of, stepUntil } = court()
  stepUntil(
    () => false,
    60,
    () => ({ held: ['left'] }),
  )
  expect([of(Paddle, Position).x, of(Ball, Position).x]).toEqual([52, 52])
  world.step({ pointer: { x: 500, y: 0 } })
  expect(of(Ball, Position).x).toBeCloseTo(500)
  world.step({ pressed: ['serve'] })
  expect(of(Ball, Velocity).y).toBeLessThan(0)
})

test('where the ball meets the paddle aims it', () => {
  const slopes = [-48, -20, 20, 48].map((offset) => {
    const { world, of, launch, stepUntil } = court()
    launch({ x: 320 + offset, y: 650 }, { x: 0, y: 400 })
    stepUntil(() => world.events(Hit).length > 0, 60)
    return of(Ball, Velocity).x / -of(Ball, Velocity).y
  })
  expect(slopes.map((slope) => Math.round(2 * slope) / 2)).toEqual([-1.5, -0.5, 0.5, 1.5])
})

test('a flat ball comes down, and a vertical one drifts', () => {
  const flat = court()
  flat.launch({ x: 100, y: 400 }, { x: 400, y: 0 })
  expect(flat.stepUntil(() => flat.of(Ball, Position).y > 600, 300)).toBe(true)

  const vertical = court()
  vertical.launch({ x: 9, y: 600 }, { x: 0, y: -400 })
  expect(vertical.stepUntil(() => vertical.of(Ball, Position).x > 30, 300)).toBe(true)
})

test('three lost balls end the game, and serving then starts a new one', () => {
  const { world, launch, stepUntil } = court()
  for (const lives of [2, 1, 0]) {
    launch({ x: 30, y: 690 }, { x: 0, y: 400 })
    expect(stepUntil(() => world.state.lives === lives, 60)).toBe(true)
  }
  expect([world.state.phase, world.query(Ball)]).toEqual(['lost', []])
  world.step({ pressed: ['serve'] })
  world.step()
  expect(world.state).toEqual({ phase: 'serving', score: 0, lives: 3 })
  expect(world.query()).toHaveLength(court().world.query().length)
})
