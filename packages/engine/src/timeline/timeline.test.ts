import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inputAt, menagerie, playUntil } from '../../test/menagerie.ts'
import { IS_SOAK, runs } from '../../test/runs.ts'
import {
  defineGame,
  event,
  HitArea,
  hitAreas,
  openRecording,
  Position,
  Rect,
  replay,
  saveRecording,
  Timeline,
  World,
} from '../index.ts'
import { kernelOf } from '../world/kernel.ts'

const counter = (gain = 1, check = () => {}) =>
  defineGame({
    name: 'counter',
    size: [9, 9],
    state: { sum: 0 },
    actions: { add: [] },
    systems: [(world) => Object.assign(world.state, { sum: world.state.sum + (world.held('add') ? gain : 0) }), check],
  })

function counted(ticks, options?) {
  const world = new World(counter())
  const timeline = new Timeline(world, options)
  const step = (ticks, ...held) => Array.from({ length: ticks }, () => world.step({ held }))
  step(ticks, 'add')
  return { world, timeline, step }
}

test('seeks to any tick, back or forth, and finds the world as it was', () => {
  const world = new World(menagerie())
  const timeline = new Timeline(world)
  const hashes = Array.from({ length: 121 }, (_, tick) => playUntil(tick, world).hash())
  for (const tick of [57, 58, 3, 120, 0, 99, 100, 41]) {
    timeline.seek(tick)
    expect([world.hash(), timeline.latest]).toEqual([hashes[tick], 120])
  }
  expect([timeline.redo(), world.hash()]).toEqual([true, hashes[42]])
})

test('with a longer interval, a seek steps on from further back, and the recording is still checked', async () => {
  let steps = 0
  const world = new World(counter(1, () => steps++))
  const timeline = new Timeline(world, { seconds: Infinity, interval: 70 })
  while (world.tick < 300) world.step({ held: ['add'] })
  const recording = await saveRecording(timeline)
  timeline.seek(205)
  expect([world.state.sum, steps - 300]).toEqual([205, 65])
  await expect(replay(counter(2), recording)).rejects.toThrow('at tick 70,')
})

test('the history is bounded, but the recording goes back to the start', async () => {
  const { world, timeline } = counted(605, { seconds: 1 })
  expect([timeline.earliest, timeline.rewind(1000), world.state.sum, timeline.redo()]).toEqual([540, 65, 540, false])
  expect(timeline.recording.inputs).toEqual([[540, { held: ['add'] }]])
  expect((await replay(counter(), await saveRecording(timeline))).state.sum).toBe(540)
})

test('a step after a seek cuts off what came after', () => {
  const { world, timeline, step } = counted(100)
  timeline.seek(35)
  step(10)
  timeline.seek(Infinity)
  expect([world.tick, world.state.sum]).toEqual([45, 35])
})

test('an edit is kept in the history, and in the recording', async () => {
  const { world, timeline, step } = counted(25)
  world.state.sum = 1000
  timeline.noteEdit()
  step(25, 'add')
  const sums = [24, 25, 21, 27, 50].map((tick) => timeline.seek(tick) ?? world.state.sum)
  expect([sums, timeline.recording.inputs]).toEqual([[24, 1000, 21, 1002, 1025], [[50, { held: ['add'] }]]])
  expect((await replay(counter(), await saveRecording(timeline))).state.sum).toBe(1025)
})

/** The sum at some ticks, as the timeline has it and as its saved recording does. */
async function sumsAt(ticks, timeline, game = counter()) {
  const opened = new Timeline(new World(game))
  timeline.seek(Infinity)
  await openRecording(opened, await saveRecording(timeline))
  const [live, saved] = [timeline, opened].map((each) => ticks.map((tick) => each.seek(tick) ?? each.world.state.sum))
  expect([saved, opened.differsAt]).toEqual([live, undefined])
  return live
}

const setSum = (value) => ({ kind: 'state', path: ['sum'], value })
const turn = (on) => ({ kind: 'switch', system: 'systems[0]', on })

test('edits and switches are made again wherever the run is scrubbed, and are saved', async () => {
  const { timeline, step } = counted(25)
  for (const edit of [setSum(1000), turn(false), turn(true)]) {
    timeline.edit(edit)
    step(13, 'add')
  }
  expect(await sumsAt([3, 64, 24, 25, 45, 38, 52, 0], timeline)).toEqual([3, 1026, 24, 1000, 1013, 1013, 1014, 0])
  timeline.seek(64)
  expect((await replay(counter(), await saveRecording(timeline))).state.sum).toBe(1026)
})

test('an edit in the past keeps the later ones', async () => {
  const { timeline, step } = counted(40)
  timeline.edit(turn(false))
  step(20, 'add')
  timeline.seek(15)
  timeline.edit(setSum(500))
  expect(await sumsAt([14, 15, 40, 60], timeline)).toEqual([14, 500, 525, 525])
})

test('a recording saved just after an edit or new code still holds the run', async () => {
  const { world, timeline } = counted(45)
  timeline.edit(setSum(7))
  expect(await replay(counter(), await saveRecording(timeline))).toMatchObject({ tick: 45, state: { sum: 7 } })
  kernelOf(world).useGame(counter(10))
  const file = await saveRecording(timeline)
  const opened = new Timeline(new World(counter(10)))
  await openRecording(opened, file)
  expect([opened.earliest, opened.latest, opened.seek(45) ?? opened.world.state.sum]).toEqual([0, 45, 7])
  expect((await replay(counter(10), file)).state.sum).toBe(7)
})

test('edits and switches outlast new code, however the run is scrubbed', async () => {
  const { world, timeline, step } = counted(25)
  for (const edit of [turn(false), turn(true), setSum(1000)]) {
    step(10, 'add')
    timeline.edit(edit)
  }
  kernelOf(world).useGame(counter())
  step(10, 'add')
  kernelOf(world).useGame(counter())
  for (let tick = 65; tick > 3; tick--) timeline.seek(tick)
  expect(await sumsAt([40, 50, 65], timeline)).toEqual([35, 40, 1010])
})

test('a past whose action has been renamed can still be scrubbed through and saved', async () => {
  const { world, timeline } = counted(40)
  const renamed = { ...counter(), actions: { plus: [] }, systems: [] }
  kernelOf(world).useGame(renamed)
  timeline.seek(10)
  expect(await sumsAt([20, 40], timeline, renamed)).toEqual([10, 10])
})

test('an opened recording is compared under each new code', async () => {
  const timeline = new Timeline(new World(counter()))
  await openRecording(timeline, await saveRecording(counted(70).timeline))
  const differences = [2, 3, 1].map((gain) => {
    timeline.seek(0)
    kernelOf(timeline.world).useGame(counter(gain))
    timeline.seek(70)
    return timeline.differsAt
  })
  expect(differences).toEqual([30, 30, undefined])
})

test('a past that older code made has what the state has gained since', () => {
  const { world, timeline } = counted(30)
  kernelOf(world).useGame({ ...counter(), state: { sum: 0, bonus: 5 } })
  timeline.seek(12)
  expect(world.state).toEqual({ sum: 12, bonus: 5 })
})

test.runIf(IS_SOAK)('a run of well over an hour, with a mouse that never rests, is saved whole', async () => {
  const { world, timeline } = counted(0, { seconds: 4 })
  while (world.tick < 250_000) world.step({ held: ['add'], pointer: { x: world.tick / 7, y: world.tick / 11 } })
  const opened = new Timeline(new World(counter()))
  await openRecording(opened, await saveRecording(timeline))
  expect([opened.earliest, opened.latest]).toEqual([0, 250_000])
})

test('a world that is changed at every step does not fill the memory, and its recording replays', async () => {
  const game = { ...counter(), state: { sum: 0, map: new Uint8Array(1e6) } }
  const timeline = new Timeline(new World(game), { seconds: 0.1 })
  for (let tick = 0; tick < 100; tick++) {
    timeline.noteEdit()
    timeline.world.step({ held: ['add'] })
  }
  expect(timeline.recording.changes.length).toBeLessThan(31)
  expect((await replay(game, await saveRecording(timeline))).state.sum).toBe(100)
})

test('after new code, the same input plays out anew, and that is what is recorded', async () => {
  const { world, timeline } = counted(100)
  timeline.seek(65)
  kernelOf(world).useGame(counter(10))
  timeline.seek(100)
  expect(world.state.sum).toBe(65 + 350)
  expect([0, 19, 20, 21].map((tick) => timeline.seek(tick) ?? world.state.sum)).toEqual([0, 190, 200, 210])
  while (timeline.redo());
  expect((await replay(counter(10), await saveRecording(timeline))).state.sum).toBe(1000)
})

test('a seek undoes a step that threw', () => {
  const world = new World(counter(1, ({ tick }) => expect(tick).toBeLessThan(13)))
  const timeline = new Timeline(world)
  expect(() => Array.from({ length: 20 }, () => world.step({ held: ['add'] }))).toThrow('at tick 13')
  timeline.seek(world.tick)
  expect([world.tick, world.state.sum, timeline.latest]).toEqual([13, 13, 14])
})

test('a crash is recorded, fails as a test, and passes once it is fixed', async () => {
  const faulty = counter(1, ({ state }) => expect(state.sum).toBeLessThan(14))
  const timeline = new Timeline(new World(faulty))
  expect(() => Array.from({ length: 20 }, () => timeline.world.step({ held: ['add'] }))).toThrow('at tick 13')
  const file = await saveRecording(timeline)
  await expect(replay(faulty, file)).rejects.toThrow('at tick 13: expected 14')
  expect((await replay(counter(), file)).state.sum).toBe(14)
})

test("another's restore or rewind leaves no future to redo", () => {
  const { world, timeline, step } = counted(20)
  const snapshot = world.snapshot()
  step(20)
  world.restore(snapshot)
  expect([timeline.latest, timeline.redo()]).toEqual([20, false])
})

test('a large state counts towards the bound', () => {
  const world = new World({ ...counter(), state: { sum: 0, map: new Uint8Array(100e6) } })
  const timeline = new Timeline(world)
  while (world.tick < 20) world.step()
  expect(timeline.earliest).toBe(10)
})

const Ping = event('Ping')
const pile = (world) => Array.from({ length: 300 }, () => world.spawn(Position, Rect, HitArea))
const chatter = (world) => Array.from({ length: 15_000 }, (_, at) => world.emit(Ping, { at, x: at / 3, y: at / 7 }))

test.runIf(IS_SOAK).each([
  ['overlaps', { setup: pile, systems: [hitAreas()] }, 300 * 299 * 2 * 8],
  ['events', { systems: [chatter] }, 15_000 * 80],
])('%s count towards the bound', (_, parts, leastBytes) => {
  const timeline = new Timeline(new World({ ...counter(), ...parts }))
  while (timeline.earliest === 0 && timeline.latest < 3600) timeline.world.step()
  expect((timeline.latest / 10) * leastBytes).toBeLessThan(256e6)
})

test('keeps a copy of each input, and nothing once it is stopped', () => {
  const { world, timeline, step } = counted(0)
  const input = { held: ['add'] }
  world.step(input)
  input.held.pop()
  const kept = timeline.recording.inputs
  timeline.stop()
  step(5)
  expect([kept, timeline.rewind(1)]).toEqual([[[1, { held: ['add'] }]], 0])
})

test('after any mix of play, seeks, rewinds, edits and restores, the recordings of two timelines replay', async () => {
  const move = fc.tuple(
    fc.constantFrom('play', 'play', 'seek', 'rewind', 'redo', 'edit', 'restore', 'field', 'switch'),
    fc.nat(45),
    fc.nat(1),
  )
  const property = fc.asyncProperty(fc.array(move, { maxLength: 14, size: 'max' }), async (moves) => {
    const game = menagerie()
    const world = new World(game, { seed: 1 })
    const timelines = [new Timeline(world, { seconds: 0.5 }), new Timeline(world)]
    let saved = world.snapshot()
    for (const [kind, amount, which] of moves) {
      const timeline = timelines[which]
      for (let step = 0; step < amount; step++) {
        if (kind === 'play') world.step(inputAt(world.tick + amount))
        if (kind === 'redo') timeline.redo()
      }
      if (kind === 'seek') timeline.seek(timeline.latest - amount)
      if (kind === 'rewind') timeline.rewind(amount)
      if (kind === 'edit') timeline.noteEdit(world.spawn(Position({ x: amount })))
      if (kind === 'field') timeline.edit({ kind, entity: 1, component: 'Position', field: 'x', value: 99 + amount })
      if (kind === 'switch')
        timeline.edit({ kind, system: ['gravity', 'steer', 'ballCollision'][amount % 3], on: amount > 25 })
      if (kind === 'restore') saved = [world.snapshot(), world.restore(saved)][0]
    }
    for (const timeline of timelines)
      expect((await replay(game, await saveRecording(timeline))).hash()).toBe(world.hash())
  })
  await fc.assert(property, { seed: 9, numRuns: runs(80) })
})
