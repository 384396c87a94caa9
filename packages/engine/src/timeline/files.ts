import * as v from 'valibot'
import { dropGains } from '../world/gains.ts'
import { firstStateOf, type Game, type Schema } from '../world/game.ts'
import { hashOf } from '../world/hash.ts'
import { Controls } from '../world/input.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Snapshot } from '../world/snapshot.ts'
import { World } from '../world/world.ts'
import { opened, type Source, sealed } from './envelope.ts'
import { LONGEST_RECORDING, playBack, type Recording } from './recording.ts'
import { countSchema, revived, sizeSchema, stored } from './stored-snapshot.ts'
import type { Timeline } from './timeline.ts'

/** What a recorded game had, so that what a later version has gained can be left out of the hashes. */
interface Shape {
  readonly firstState: unknown
  readonly fields: readonly (readonly [component: string, fields: readonly string[]])[]
}

/** The world as it is now, as the text of a file. */
export async function saveGame(world: World): Promise<string> {
  const { game } = kernelOf(world)
  return sealed('save', game.name, { snapshot: stored(world.snapshot()), firstState: firstStateOf(game) })
}

/** Restores what `saveGame` made. If the file will not do, it says why and leaves the world as it was. */
export async function loadGame(world: World, file: Source): Promise<void> {
  const { game } = kernelOf(world)
  const read = (contents: unknown): Snapshot => {
    const { snapshot, firstState } = v.parse(v.object({ snapshot: v.unknown(), firstState: v.unknown() }), contents)
    return revived(snapshot, firstState, game)
  }
  world.restore(await opened('save', game.name, file, read))
}

/** A timeline's run up to where its world is, as the text of a file. */
export async function saveRecording({ world, recording }: Timeline): Promise<string> {
  const { game, seed, storage } = kernelOf(world)
  const { start, inputs, hashes } = recording
  const { size } = start
  const isFromSeed = start.tick === 0 && new World(game, { seed, size }).hash() === hashes[0][1]
  const fields = storage.tables.all.map(({ component }) => [component.name, Object.keys(component.defaults)])
  const contents = {
    start: isFromSeed ? { seed, size } : stored(start),
    inputs,
    hashes,
    firstState: firstStateOf(game),
    fields,
  }
  return sealed('recording', game.name, contents)
}

/** Puts a timeline's world at the start of a recording, to `seek` and `redo` through. A bad file changes nothing. */
export async function openRecording(timeline: Timeline, file: Source): Promise<void> {
  timeline.recording = await recordingIn(file, kernelOf(timeline.world).game)
}

/** Plays a recording with no browser, and returns the world at its end. It throws at the first tick seen to differ. */
export async function replay<S extends Schema>(game: Game<S>, file: Source): Promise<World<S>> {
  const recording = await recordingIn(file, game as Game)
  const world = new World(game)
  world.restore(recording.start)
  playBack(world, recording, () => hashAsRecorded(world, recording))
  return world
}

function hashAsRecorded(world: World, { firstState, fields }: Shape): string {
  const snapshot = world.snapshot()
  const fieldsOf = new Map(fields)
  dropGains(snapshot.state, firstState, kernelOf(world).game.state)
  const tables = snapshot.tables.map((table) => {
    const kept = Object.entries(table.defaults).filter(([field]) => fieldsOf.get(table.name)?.includes(field) ?? true)
    return { ...table, defaults: Object.fromEntries(kept) }
  })
  return hashOf({ ...snapshot, tables })
}

async function recordingIn(file: Source, game: Game): Promise<Recording & Shape> {
  const { start, ...rest } = await opened('recording', game.name, file, (contents) => {
    const { start, ...rest } = v.parse(recordingSchema(), contents, { abortEarly: true })
    if (rest.inputs.reduce((sum, [ticks]) => sum + ticks, 0) > LONGEST_RECORDING)
      throw new Error('it is longer than an hour.')
    const isFromSeed = v.is(v.object({ seed: v.number(), size: sizeSchema() }), start)
    return { ...rest, start: isFromSeed ? start : revived(start, rest.firstState, game) }
  })
  const controls = new Controls(game)
  for (const [, input] of rest.inputs) controls.check(input)
  return { ...rest, start: 'seed' in start ? new World(game, start).snapshot() : start }
}

function recordingSchema() {
  return v.object({
    start: v.unknown(),
    inputs: v.array(v.tuple([countSchema(), v.looseObject({ size: v.optional(sizeSchema()) })])),
    hashes: v.pipe(v.array(v.tuple([countSchema(), v.string()])), v.nonEmpty()),
    firstState: v.unknown(),
    fields: v.array(v.tuple([v.string(), v.array(v.string())])),
  })
}
