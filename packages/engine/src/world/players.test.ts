import { expect, test } from 'vitest'
import {
  defineGame,
  loadGame,
  PlayerJoined,
  PlayerLeft,
  repeated,
  replay,
  saveGame,
  saveRecording,
  Timeline,
  World,
} from '../index.ts'

const gameOf = (players, changes = {}) =>
  defineGame({
    name: 'party',
    size: [100, 100],
    players,
    state: { shots: [0, 0, 0, 0] },
    actions: { left: ['KeyA'], right: ['KeyD'], fire: ['Space'] },
    axes: { walk: { negative: 'left', positive: 'right' } },
    systems: [
      function shoot(world) {
        for (let player = 0; player < players; player++)
          world.state.shots[player] += world.player(player).pressed('fire')
      },
    ],
    ...changes,
  })

test('each player has their own actions, axes and pointer', () => {
  const world = new World(gameOf(3))
  const [a, b, c] = [0, 1, 2].map((player) => world.player(player))
  world.step({ players: [{ held: ['left'] }, { pressed: ['fire'], axes: { walk: 0.5 }, pointer: { x: 3, y: 4 } }] })
  expect([a, b, c].map((player) => [player.held('left'), player.pressed('fire'), player.axis('walk')])).toEqual([
    [true, false, -1],
    [false, true, 0.5],
    [false, false, 0],
  ])
  expect([a.pointer, b.pointer]).toMatchObject([
    { x: 0, moved: false },
    { x: 3, y: 4, moved: true },
  ])
  world.step({ players: [undefined, undefined, { held: ['left'] }] })
  expect([a.released('left'), c.released('left'), b.pointer]).toMatchObject([true, false, { x: 3, moved: false }])
})

test('the world answers for any player, with the pointer that moved last', () => {
  const world = new World(gameOf(2))
  world.step({ players: [{ pointer: { x: 1, y: 1 } }] })
  world.step({ players: [{}, { held: ['right'], pressed: ['fire'], pointer: { x: 9, y: 9 } }] })
  expect([world.held('right'), world.pressed('fire'), world.axis('walk')]).toEqual([true, true, 1])
  const snapshot = world.snapshot()
  world.step({ pointer: { x: 2, y: 2 } })
  expect([world.released('right'), world.pointer.x]).toEqual([true, 2])
  world.restore(snapshot)
  world.step()
  expect(world.pointer.x).toBe(9)
})

test("an input with no players is the first player's, and a one-player game has player 0", () => {
  const [pair, solo] = [new World(gameOf(2)), new World(gameOf(1))]
  pair.step({ pressed: ['fire'] })
  solo.step({ players: [{ pressed: ['fire'] }] })
  expect([pair.state.shots, solo.state.shots, solo.pressed('fire')]).toEqual([[1, 0, 0, 0], [1, 0, 0, 0], true])
})

test("any player's queued press and pointer are in the hash and in a save", async () => {
  const worlds = [{}, { pressed: ['left', 'left'] }, { pointer: { x: 1, y: 0 } }].map((input) => {
    const world = new World(gameOf(4))
    world.step({ players: [{}, {}, {}, input] })
    return world
  })
  expect(new Set(worlds.map((world) => world.hash())).size).toBe(3)
  const loaded = new World(gameOf(4))
  await loadGame(loaded, await saveGame(worlds[1]))
  expect(loaded.hash()).toBe(worlds[1].hash())
  loaded.step()
  expect([loaded.player(3).pressed('left'), loaded.player(2).pressed('left')]).toEqual([true, false])
})

test('presence is an event in that very step', () => {
  const seen = []
  const note = (world) => seen.push([world.events(PlayerJoined), world.events(PlayerLeft)])
  const world = new World(gameOf(2, { systems: [note] }))
  world.step({ players: [{ presence: 'joined' }, { presence: 'left' }] })
  expect(world.events(PlayerLeft)).toEqual([{ player: 1 }])
  world.step()
  expect(seen).toEqual([
    [[{ player: 0 }], [{ player: 1 }]],
    [[], []],
  ])
})

test('who has joined outlasts a restart, and is in the hash and in a save', async () => {
  const [world, other] = [new World(gameOf(2)), new World(gameOf(2))]
  for (const [each, presence] of [
    [world, 'joined'],
    [other, undefined],
  ]) {
    for (const players of [[{}, { presence }], [], []]) each.step({ players })
    each.restart()
  }
  expect(world.hash()).not.toBe(other.hash())
  await loadGame(other, await saveGame(world))
  expect([0, 1].map((player) => other.player(player).joined)).toEqual([false, true])
  other.step({ players: [{}, { presence: 'left' }] })
  expect(other.player(1).joined).toBe(false)
})

test('a recording holds every player', async () => {
  const world = new World(gameOf(4))
  const timeline = new Timeline(world)
  for (let tick = 0; tick < 100; tick++) {
    const players = []
    players[tick % 4] = { pressed: ['fire'], pointer: { x: tick, y: 0 }, presence: 'joined' }
    world.step({ players })
  }
  const again = await replay(gameOf(4), await saveRecording(timeline))
  expect([again.hash(), again.state.shots]).toEqual([world.hash(), [25, 25, 25, 25]])
})

test('what was stored before a game gained a player still opens, and is still checked', async () => {
  const world = new World(gameOf(1))
  const timeline = new Timeline(world)
  for (let tick = 0; tick < 70; tick++) world.step({ pressed: ['fire'] })
  const file = await saveRecording(timeline)
  expect((await replay(gameOf(2), file)).state.shots).toEqual([70, 0, 0, 0])
  await expect(replay(gameOf(2, { systems: [] }), file)).rejects.toThrow('differs')
  const pair = new World(gameOf(2))
  pair.step({ players: [{}, { held: ['left'] }] })
  await loadGame(pair, await saveGame(world))
  expect([pair.tick, pair.player(1).held('left')]).toEqual([70, false])
})

test('migrateInput rewrites only the recordings of an earlier version', async () => {
  const world = new World(gameOf(1, { actions: { fire: [], fire2: [] }, axes: {} }))
  const timeline = new Timeline(world)
  world.step({ pressed: ['fire2'] })
  const migrateInput = ({ pressed }, version) => ({
    players: [{}, { pressed: pressed.map(() => (version === 1 ? 'fire' : '')) }],
  })
  const file = await saveRecording(timeline)
  expect((await replay(gameOf(2, { version: 2, migrateInput }), file)).state.shots).toEqual([0, 1, 0, 0])
  await expect(replay(gameOf(2, { migrateInput }), file)).rejects.toThrow('Unknown action "fire2"')
})

test("repeated keeps each player's time apart", () => {
  const ticks = [[], []]
  const note = (world) => {
    for (const player of [0, 1]) if (repeated(world, 'left', { player })) ticks[player].push(world.tick)
  }
  const world = new World(gameOf(2, { systems: [note] }))
  const from = (start, tick) => (tick < start ? {} : { held: ['left'], pressed: tick === start ? ['left'] : [] })
  for (let tick = 0; tick < 25; tick++) world.step({ players: [from(0, tick), from(5, tick)] })
  expect(ticks).toEqual([
    [0, 18, 24],
    [5, 23],
  ])
})

test.each([
  [() => new World(gameOf(5)), 'The number of players is 5, but must be from 1 to 4.'],
  [() => new World(gameOf('2')), 'The number of players is "2"'],
  [(world) => world.player(2), 'There is no player 2. They count from 0, and this game has 2.'],
  [(world) => world.player('1'), 'There is no player "1"'],
  [(world) => world.player(1).held('jump'), 'Unknown action "jump"'],
  [(world) => world.step({ players: [{}, {}, {}] }), 'There is no player 2'],
  [(world) => world.step({ players: { 1: {} } }), 'Input.players is'],
  [(world) => world.step({ players: [{ pressed: ['fire'] }, { held: ['jump'] }] }), 'Unknown action "jump"'],
  [(world) => world.step({ players: [{ size: [1, 1] }] }), 'Input has no field "size"'],
  [(world) => world.step({ players: [{ presence: 'gone' }] }), 'The presence is "gone"'],
  [(world) => world.step({ held: ['left'], players: [] }), 'must have all its controls in them'],
])('mistake %# is named, and changes nothing', (act, message) => {
  const world = new World(gameOf(2))
  const hash = world.hash()
  expect(() => act(world)).toThrow(message)
  expect(world.hash()).toBe(hash)
})
