import * as v from 'valibot'
import type { Game, Schema } from '../world/game.ts'
import { Controls } from '../world/input.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Snapshot } from '../world/snapshot.ts'
import { World } from '../world/world.ts'
import { opened, type Source, sealed } from './envelope.ts'
import { LONGEST_RECORDING, playBack, type Recording } from './recording.ts'
import { countSchema, revived, sizeSchema, stored } from './stored-snapshot.ts'
import type { Timeline } from './timeline.ts'

/** The world as it is now, as the text of a file. */
export async function saveGame(world: World): Promise<string> {
  const snapshot = world.snapshot()
  return sealed('save', snapshot.game, stored(snapshot))
}

/** Restores what `saveGame` made. If the file will not do, it says why and leaves the world as it was. */
export async function loadGame(world: World, file: Source): Promise<void> {
  const { game } = kernelOf(world)
  world.restore(await opened('save', game.name, file, (contents) => revived(contents, game)))
}

/** A timeline's run up to where its world is, as the text of a file. */
export async function saveRecording({ world, recording }: Timeline): Promise<string> {
  const { game, seed } = kernelOf(world)
  const { start, inputs, hashes } = recording
  const { size } = start
  const isFromSeed = start.tick === 0 && new World(game, { seed, size }).hash() === hashes[0][1]
  return sealed('recording', game.name, { start: isFromSeed ? { seed, size } : stored(start), inputs, hashes })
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
  playBack(world, recording)
  return world
}

function recordingIn(file: Source, game: Game): Promise<Recording> {
  return opened('recording', game.name, file, (contents) => {
    const { start, inputs, hashes } = v.parse(recordingSchema(), contents, { abortEarly: true })
    if (inputs.reduce((sum, [ticks]) => sum + ticks, 0) > LONGEST_RECORDING)
      throw new Error('it is longer than an hour.')
    const controls = new Controls(game)
    for (const [, input] of inputs) controls.check(input)
    return { start: startOf(start, game), inputs, hashes }
  })
}

function startOf(start: unknown, game: Game): Snapshot {
  const isFromSeed = v.is(v.object({ seed: v.number(), size: sizeSchema() }), start)
  return isFromSeed ? new World(game, start).snapshot() : revived(start, game)
}

function recordingSchema() {
  return v.object({
    start: v.unknown(),
    inputs: v.array(v.tuple([countSchema(), v.looseObject({ size: v.optional(sizeSchema()) })])),
    hashes: v.pipe(v.array(v.tuple([countSchema(), v.string()])), v.nonEmpty()),
  })
}
