// The files were made by release 0.1, and must never be made again.
import { readFileSync } from 'node:fs'
import { draw, loadGame, Position, replay, World } from '@carom/engine'
import { describe, expect, test } from 'vitest'
import { asteroids } from '../src/games/asteroids.ts'
import { billiards } from '../src/games/billiards.ts'
import { bouncingBall } from '../src/games/bouncing-ball.ts'
import { classicBreakout } from '../src/games/classic-breakout.ts'
import { Hero } from '../src/games/platformer/schema.ts'
import { platformer as remadePlatformer } from '../src/games/platformer.ts'
import { pong } from '../src/games/pong.ts'
import { swarm } from '../src/games/swarm.ts'
import { platformer } from './release-0.1/platformer.ts'

const released = (name) => readFileSync(new URL(`release-0.1/${name}.json`, import.meta.url), 'utf8')
const ENDS = JSON.parse(released('ends'))
const GAMES = [asteroids, billiards, bouncingBall, classicBreakout, platformer, pong, swarm]

function summaryOf(world) {
  const placed = world.query(Position)
  const sum = (axis) => Number(placed.reduce((sum, e) => sum + world.store(Position)[axis][e], 0).toFixed(6))
  return { tick: world.tick, state: world.state, placed: placed.length, sumX: sum('x'), sumY: sum('y') }
}

/** How the release ended, less any state that the game has lost since. */
function endOf(game, name) {
  const { state, ...end } = ENDS[game.name][name]
  return { ...end, state: Object.fromEntries(Object.entries(state).filter(([field]) => field in game.state)) }
}

describe.each(GAMES)('$name', (game) => {
  test('its released save opens, and plays on as it did', async () => {
    const world = new World(game)
    await loadGame(world, released(`${game.name}.save`))
    expect(summaryOf(world)).toMatchObject(endOf(game, 'save'))
    for (let tick = 0; tick < 120; tick++) world.step(game === swarm ? { axes: { crowd: 0.001 } } : {})
    expect(summaryOf(world)).toMatchObject(endOf(game, 'playedOn'))
  })

  test('its released recording replays to the same end', async () => {
    expect(summaryOf(await replay(game, released(`${game.name}.recording`)))).toMatchObject(endOf(game, 'recording'))
  })
})

test('the released platformer save opens in the remade game, which starts from its first room', async () => {
  const world = new World(remadePlatformer)
  await loadGame(world, released('platformer.save'))
  expect(draw(world).length).toBeGreaterThan(0)
  const fresh = new World(remadePlatformer)
  for (let tick = 0; tick < 60; tick++) for (const each of [world, fresh]) each.step({ held: ['right'] })
  expect(world.state).toMatchObject(fresh.state)
  expect(world.get(world.one(Hero), Position)).toEqual(fresh.get(fresh.one(Hero), Position))
  expect(draw(world)).toContainEqual(expect.objectContaining({ sheet: 'hero' }))
})
