// Run by docs.test.ts, beside the files that the recipes name.
import * as engine from '@carom/engine'
import { expect, test } from 'vitest'
import { Chaser, chase } from './chase.ts'
import * as click from './click.ts'
import { drawHealth, Health } from './health.ts'
import * as levels from './levels.ts'
import { game as pausing } from './pause.ts'
import * as shooting from './shoot.ts'

const { Breakable, Circle, defineGame, draw, hitAreas, lifetime, movement, Position, Velocity, World } = engine

const worldOf = (parts) => new World(defineGame({ name: 'recipe', size: [480, 320], ...parts }))
function run(world, ticks, input) {
  for (let tick = 0; tick < ticks; tick++) world.step(input)
}

test('a chaser stops on its target, and when that dies', () => {
  const world = worldOf({ systems: [chase, movement()] })
  const target = world.spawn(Position({ x: 30, y: 40 }))
  const e = world.spawn(Position, Velocity, Chaser({ target }))
  run(world, 60)
  world.despawn(target)
  run(world, 2)
  expect(world.get(e, Position)).toEqual({ x: expect.closeTo(30), y: expect.closeTo(40) })
})

test('a pause stops movement until it ends', () => {
  const world = new World(pausing)
  const e = world.spawn(Position, Velocity({ x: 60 }))
  for (const _ of ['pause', 'resume']) {
    world.step({ pressed: ['pause'] })
    run(world, 10)
  }
  expect(world.get(e, Position).x).toBeCloseTo(11)
})

test('a health bar shrinks towards its left', () => {
  const world = worldOf({ systems: [drawHealth] })
  world.spawn(Position({ x: 100, y: 100 }), Health({ points: 5 }))
  expect(draw(world)[1]).toMatchObject({ x: 92, width: 16 })
})

test('levels follow each other to a win', () => {
  const world = worldOf({ ...levels.schema, setup: levels.startLevel, systems: [levels.nextLevel] })
  const counts = []
  while (!world.state.hasWon) {
    counts.push(world.query(Breakable).length)
    world.despawnAll(Breakable)
    world.step()
  }
  expect(counts).toEqual([3, 5, 8])
})

test('one bullet takes one enemy', () => {
  const { schema, shoot, hitEnemies, Player, Enemy } = shooting
  const world = worldOf({ ...schema, systems: [shoot, movement(), hitAreas(), hitEnemies, lifetime()] })
  world.spawn(Player, Position({ y: 50 }), Circle)
  for (const _ of [1, 2]) world.spawn(Enemy, Position({ x: 200, y: 50 }), Circle)
  run(world, 5, { held: ['fire'] })
  run(world, 60)
  expect(world.query(Enemy)).toHaveLength(1)
})

test('a click pops the balloon under it', () => {
  const world = worldOf({ ...click.schema, systems: [click.popBalloons] })
  const balloons = [50, 100].map((x) => world.spawn(click.Balloon, Position({ x, y: 50 }), Circle))
  world.step({ pressed: ['click'], pointer: { x: 52, y: 50 } })
  expect(balloons.map((e) => world.alive(e))).toEqual([false, true])
})
