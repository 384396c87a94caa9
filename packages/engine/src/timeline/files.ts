import * as v from 'valibot'
import { checked, type Rule } from '../world/arguments.ts'
import { kernelOf } from '../world/kernel.ts'
import { Players } from '../world/players.ts'
import type { Schema } from '../world/schema.ts'
import { firstStateOf } from '../world/schema.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { Game } from '../world/world.ts'
import { World } from '../world/world.ts'
import { readEnvelope, type Source, writeEnvelope } from './envelope.ts'
import { checkableInputs, playBack, type Recording } from './recording.ts'
import { deserializeRecording, recordingFile } from './stored-recording.ts'
import { deserializeSnapshot, serializeSnapshot } from './stored-snapshot.ts'
import { Timeline } from './timeline.ts'

const TIMELINE: Rule = { wanted: 'a Timeline', accepts: (value) => value instanceof Timeline }

/** The world as it is now, as the text of a file. It waits for nothing, so a page that is closing can still store it. */
export async function saveGame(world: World): Promise<string> {
  const { game } = kernelOf(world)
  return writeEnvelope('save', game.name, {
    snapshot: serializeSnapshot(world.snapshot()),
    firstState: firstStateOf(game),
  })
}

/** Restores what `saveGame` made. If the file will not do, it says why and leaves the world as it was. */
export async function loadGame(world: World, file: Source): Promise<void> {
  const { game } = kernelOf(world)
  const read = (contents: unknown): Snapshot => {
    const { snapshot, firstState } = v.parse(v.object({ snapshot: v.unknown(), firstState: v.unknown() }), contents)
    return deserializeSnapshot(snapshot, firstState, game)
  }
  world.restore(await readEnvelope('save', game.name, file, read))
}

/** A timeline's run up to where its world is, as the text of a file. */
export async function saveRecording(timeline: Timeline): Promise<string> {
  const { world, recording } = checked('What saveRecording was given', timeline, TIMELINE)
  return recordingFile(recording, world)
}

/** Puts a timeline's world at the start of a recording, to `seek` and `redo` through. A bad file changes nothing. */
export async function openRecording(timeline: Timeline, file: Source): Promise<void> {
  const { world } = checked('What openRecording was given', timeline, TIMELINE)
  timeline.recording = await recordingIn(file, kernelOf(world).game)
}

/** Plays a recording with no browser, and returns the world at its end. It throws at the first tick seen to differ. */
export async function replay<S extends Schema>(game: Game<S>, file: Source): Promise<World<S>> {
  const recording = await recordingIn(file, game as Game)
  const world = new World(game)
  playBack(world, recording)
  return world
}

async function recordingIn(file: Source, game: Game): Promise<Recording> {
  const recording = await readEnvelope('recording', game.name, file, (contents, version) =>
    deserializeRecording(contents, version, game),
  )
  // An action that the game has lost is no damage to the file, so it has an error of its own.
  const players = new Players()
  players.useSchema(game)
  for (const [, input] of checkableInputs(recording)) players.check(input)
  return recording
}
