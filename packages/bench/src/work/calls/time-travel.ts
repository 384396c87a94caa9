import * as carom from '@carom/engine'
import { syncTest } from '@carom/engine/net'
import { BALL, type Calls, gameWith, placeOf } from './scene.ts'

const { Timeline, World } = carom

function gameOf(n: number): carom.Game {
  const setup = (world: carom.World): void => {
    for (let at = 0; at < n; at++) {
      const velocity = carom.Velocity({ x: 99 * world.random(), y: 99 * world.random() })
      world.spawn(carom.Position(placeOf(at)), ...BALL, velocity)
    }
  }
  return gameWith([carom.movement(), carom.wallBounce()], { setup })
}

/** With a mouse that never rests. */
function played(n: number, ticks: number): { world: carom.World; timeline: carom.Timeline } {
  const world = new World(gameOf(n))
  const timeline = new Timeline(world)
  for (let tick = 0; tick < ticks; tick++) world.step({ pointer: placeOf(tick) })
  return { world, timeline }
}

export const TIME_TRAVEL_CALLS: Calls = {
  '`new World` of n balls': (n) => {
    const game = gameOf(n)
    return { step: () => new World(game) }
  },
  '`hash`': (n) => {
    const world = new World(gameOf(n))
    return { step: () => world.hash(), prepare: () => world.step() }
  },
  'A step with a `Timeline`': (n) => played(n, 0).world,
  '`seek`': (n) => {
    const { world, timeline } = played(n, 120)
    return { step: () => timeline.seek((world.tick + 37) % 120) }
  },
  '`saveGame`': (n) => {
    const { world } = played(n, 9)
    return { step: () => carom.saveGame(world) }
  },
  '`loadGame`': async (n) => {
    const { world } = played(n, 9)
    const file = await carom.saveGame(world)
    return { step: () => carom.loadGame(world, file) }
  },
  '`saveRecording` of n ticks': (n) => {
    const { timeline } = played(10, n)
    return { step: () => carom.saveRecording(timeline) }
  },
  '`openRecording` of that': async (n) => {
    const { timeline } = played(10, n)
    const file = await carom.saveRecording(timeline)
    return { step: () => carom.openRecording(timeline, file) }
  },
  '`replay` of that': async (n) => {
    const [game, file] = [gameOf(10), await carom.saveRecording(played(10, n).timeline)]
    return { step: () => carom.replay(game, file) }
  },
  '`syncTest` of n/10 ticks': (n) => ({ step: () => syncTest(gameOf(10), { ticks: n / 10 }) }),
}
