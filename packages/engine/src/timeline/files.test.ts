import { readFileSync } from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import { parse, stringify } from 'devalue'
import { describe, expect, test } from 'vitest'
import { menagerie, playUntil } from '../../test/menagerie.ts'
import { scene } from '../../test/scene.ts'
import {
  component,
  defineGame,
  loadGame,
  movement,
  openRecording,
  Position,
  ref,
  replay,
  saveGame,
  saveRecording,
  Timeline,
  World,
  wallBounce,
} from '../index.ts'

const game = menagerie()

function recorded(ticks) {
  const timeline = new Timeline(new World(game, { seed: 8 }))
  playUntil(ticks, timeline.world)
  return timeline
}

const withFields = (text, fields) => JSON.stringify({ ...JSON.parse(text), ...fields })

function withContents(text, change) {
  const contents = parse(gunzipSync(Buffer.from(JSON.parse(text).data, 'base64')).toString())
  change(contents.snapshot ?? contents)
  const changed = Buffer.from(stringify(contents))
  return withFields(text, { bytes: changed.length, data: gzipSync(changed).toString('base64') })
}

test('a save goes on bit for bit, as text, as a Blob, and as an editor would save it', async () => {
  const { world } = recorded(90)
  const text = await saveGame(world)
  const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, 2)}\n`.replaceAll('\n', '\r\n')
  playUntil(120, world)
  for (const file of [text, new Blob([text]), edited, new Blob([edited])]) {
    const other = new World(game)
    await loadGame(other, file)
    expect(playUntil(120, other).hash()).toBe(world.hash())
  }
})

test('a save still loads after a component gains, loses or changes a field, and the state gains one', async () => {
  const Old = component('Ship', { fuel: 1, crew: 'none', old: 0 })
  const before = scene([], { state: { score: 0 } }).world
  const e = before.spawn(Old({ fuel: 7, crew: 'two' }))
  before.state.score = 40
  const file = await saveGame(before)

  const New = component('Ship', { fuel: 1, crew: 3, shield: 100, name: 'Ark', target: ref() })
  for (const usedFirst of [false, true]) {
    const { world } = scene([], { state: { score: 0, level: 1 } })
    if (usedFirst) world.spawn(New({ shield: 5 }))
    await loadGame(world, file)
    const fields = Object.entries(world.store(New)).map(([field, column]) => [field, column[e]])
    expect(Object.fromEntries(fields)).toEqual({ fuel: 7, crew: 3, shield: 100, name: 'Ark', target: undefined })
    expect([world.query(New), world.state]).toEqual([[e], { score: 40, level: 1 }])
  }
})

test('what the state has gained, at any depth, gets its first value, and what was deleted stays so', async () => {
  const before = scene([], { state: { boss: 5, hero: { hp: 3 } } }).world
  delete before.state.boss
  const { world } = scene([], { state: { boss: 5, hero: { hp: 1, mana: 9 } } })
  await loadGame(world, await saveGame(before))
  expect(world.state).toEqual({ hero: { hp: 3, mana: 9 } })
})

test('a recording outlasts a new field, but not a changed default that matters', async () => {
  const gameWith = (fields, state) => {
    const Hull = component('Hull', fields)
    return defineGame({ name: 'hull', size: [9, 9], state, setup: (world) => world.spawn(Hull), systems: [] })
  }
  const file = await saveRecording(new Timeline(new World(gameWith({ hp: 3 }, {}))))
  expect((await replay(gameWith({ hp: 3, paint: 'red' }, { level: 1 }), file)).state).toEqual({ level: 1 })
  await expect(replay(gameWith({ hp: 99 }, {}), file)).rejects.toThrow('at tick 0, which is its start')
})

test('a component that the game has not declared yet is kept until it is', async () => {
  const { world } = scene([])
  const e = world.spawn(component('Early', { value: 0 })({ value: 6 }))
  const file = withContents(await saveGame(world), ({ tables }) => Object.assign(tables[0], { name: 'Late' }))
  await loadGame(world, file)
  await loadGame(world, await saveGame(world))
  const Late = component('Late', { value: 0 })
  expect([world.query(Late), world.store(Late).value[e]]).toEqual([[e], 6])
})

test('a recording replays, and opens to be scrubbed through', async () => {
  const timeline = recorded(200)
  const file = await saveRecording(timeline)
  expect(file.length).toBeLessThan(3000)
  expect((await replay(game, file)).hash()).toBe(timeline.world.hash())

  const other = recorded(15)
  await openRecording(other, file)
  expect([other.world.tick, other.latest]).toEqual([0, 200])
  other.seek(200)
  expect(other.world.hash()).toBe(timeline.world.hash())
})

test.each([
  [70, 'at tick 90, having matched at tick 60'],
  [95, 'at tick 100, having matched at tick 90'],
])('a replay that goes astray at tick %d says where it was seen to', async (tick, message) => {
  const changed = { ...game, systems: [...game.systems, (world) => world.tick === tick && world.random()] }
  await expect(replay(changed, await saveRecording(recorded(100)))).rejects.toThrow(message)
})

test('an opened recording says where it was first seen to differ, until the run leaves it', async () => {
  const file = await saveRecording(recorded(100))
  const differences = []
  for (const systems of [[], [(world) => world.tick === 40 && world.random()]]) {
    const timeline = new Timeline(new World({ ...game, systems: [...game.systems, ...systems] }))
    await openRecording(timeline, file)
    timeline.seek(100)
    differences.push(timeline.differsAt)
    timeline.rewind(5)
    differences.push(timeline.differsAt)
  }
  expect(differences).toEqual([undefined, undefined, 60, undefined])
})

test('a save is ready before any other task can run, as a closing page needs', async () => {
  const { world } = recorded(5)
  expect(await Promise.race([saveGame(world), Promise.resolve('late')])).toContain('carom-save')
})

describe('a file that will not do says why, and changes nothing', () => {
  const inTable = (name, change) => (text) =>
    withContents(text, ({ tables }) => change(tables.find((table) => table.name === name)))
  const bomb = gzipSync(Buffer.alloc(50e6)).toString('base64')

  test.each([
    ['of the game "pong", not "menagerie"', (text) => withFields(text, { game: 'pong' })],
    ['from a newer version of Carom', (text) => withFields(text, { version: 99, data: undefined })],
    ['is a recording, not a save', (text) => withFields(text, { format: 'carom-recording' })],
    ['That save is cut off', (text) => text.slice(0, -1)],
    ['That save is cut off', (text) => text.slice(0, 9)],
    ['That save is cut off', () => ''],
    ['not a Carom save', () => '{"frames":[]}'],
    ['not a Carom save', () => '\x89PNG'],
    ['as text or as a File', () => null],
    ['is damaged', (text) => withFields(text, { data: JSON.parse(text).data.slice(0, -40) })],
    ['is damaged: part of it has been changed or lost', (text) => text.replace(/(data":".{200})..../, '$1AAAA')],
    ['is 33 MB, and the limit is 32 MB', () => ({ size: 33e6, text: () => expect.unreachable() })],
    ['unpacks to 129 MB, and the limit is 128 MB', (text) => withFields(text, { bytes: 129e6 })],
    ['more than the 1000 bytes that it states', (text) => withFields(text, { bytes: 1000, data: bomb })],
    ['at tick, Invalid', (text) => withContents(text, (contents) => Object.assign(contents, { tick: -1 }))],
    ['its ids do not add up', (text) => withContents(text, ({ ids }) => ids.free.push(1))],
    ['Position.x is of the wrong length', inTable('Position', ({ columns }) => Object.assign(columns, { x: [] }))],
    ['Position.y of entity 1 is NaN', inTable('Position', ({ columns }) => columns.y.fill(Number.NaN))],
  ])('%s', async (message, spoil) => {
    const { world } = recorded(20)
    const file = spoil(await saveGame(world))
    const hash = playUntil(25, world).hash()
    await expect(loadGame(world, file)).rejects.toThrow(message)
    expect(world.hash()).toBe(hash)
  })

  test.each([
    ['longer than a day', ({ inputs }) => inputs.push([1e9, {}])],
    ['its ticks do not add up', ({ changes }) => changes.push({ tick: 99, edits: [] })],
    ['at changes.0.edits.0.kind', ({ changes }) => changes[0].edits.push({ kind: 'spell' })],
    ['Unknown action "jump"', ({ inputs }) => inputs.push([1, { held: ['jump'] }])],
  ])('%s', async (message, spoil) => {
    const timeline = recorded(20)
    const hash = timeline.world.hash()
    await expect(openRecording(timeline, withContents(await saveRecording(timeline), spoil))).rejects.toThrow(message)
    expect([timeline.world.hash(), timeline.latest]).toEqual([hash, 20])
  })
})

describe('files of format 1', () => {
  const stored = (name) => readFileSync(new URL(`../../test/format-1/${name}.json`, import.meta.url), 'utf8')

  test('the save opens whole', async () => {
    const world = new World(game)
    await loadGame(world, stored('save'))
    expect(world.hash()).toBe('9826a9a1f2e58460')
  })

  test('the recording replays', async () => {
    const drift = defineGame({
      name: 'drift',
      size: [100, 100],
      actions: { go: [] },
      systems: [movement(), wallBounce()],
    })
    expect((await replay(drift, stored('recording'))).store(Position).x[1]).toBeCloseTo(50)
  })
})

test('a first state that holds an instance of a class without methods can be saved', async () => {
  const state = {
    score: new (class Score {
      points = 0
    })(),
  }
  const [saved, loaded] = [1, 2].map(() => scene([], { state }).world)
  saved.state.score.points = 5
  await loadGame(loaded, await saveGame(saved))
  expect(loaded.state).toEqual({ score: { points: 5 } })
})

test('a game with no name opens its own saves, and no other game does', async () => {
  const nameless = defineGame({ size: [1, 1], systems: [], state: { score: 0 } })
  const [saved, loaded] = [new World(nameless), new World(nameless)]
  saved.state.score = 5
  const file = await saveGame(saved)
  await loadGame(loaded, file)
  expect(loaded.state.score).toBe(5)
  await expect(loadGame(new World(game), file)).rejects.toThrow('is of the game undefined')
})
