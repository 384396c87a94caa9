import { type Game, World } from '@carom/engine'
import { expect, test } from 'vitest'
import { game } from './game.ts'

// This suits any game, so it stays true as yours changes. To test a rule, step with its input and look at world.state.
test('holding each action in turn causes no error, and plays out the same way twice', () => {
  const anyGame: Game = game
  const play = () => {
    const world = new World(anyGame, { seed: 1 })
    for (const action of Object.keys(anyGame.actions ?? {})) {
      for (let tick = 0; tick < 60; tick++) world.step({ held: [action], pressed: tick === 0 ? [action] : [] })
    }
    for (let tick = 0; tick < 60; tick++) world.step()
    return world.hash()
  }
  expect(play()).toBe(play())
})
