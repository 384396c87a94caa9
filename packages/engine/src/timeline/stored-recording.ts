import * as v from 'valibot'
import { copyOf } from '../world/copy.ts'
import { hashOf } from '../world/hash.ts'
import { kernelOf } from '../world/kernel.ts'
import { addNewFields, dropNewFields } from '../world/new-state-fields.ts'
import { boundedCount, finiteNumber } from '../world/parsing.ts'
import { firstStateOf } from '../world/schema.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { Game } from '../world/world.ts'
import { World } from '../world/world.ts'
import { writeEnvelope } from './envelope.ts'
import { type Change, LONGEST_RECORDING, type Recording, type Run } from './recording.ts'
import { deserializeSnapshot, serializeSnapshot, sizeSchema } from './stored-snapshot.ts'

/** The game as it was, which tells what a later version has gained. */
interface FormerGame {
  readonly firstState: unknown
  readonly fields: readonly (readonly [component: string, fields: readonly string[]])[]
  readonly players: number
}

/** The format that first had each of these memories in its hashes. */
const FIRST_HASHED: Readonly<Record<string, number>> = { ledges: 3, chatter: 3, sleep: 3, camera: 4, phase: 5 }

/** A world's recording as the text of a file. */
export function recordingFile(recording: Recording, world: World): string {
  return writeEnvelope('recording', kernelOf(world).game.name, serializeRecording(recording, world))
}

/** A world's recording as plain data, in the latest format. */
function serializeRecording({ changes, inputs, hashes }: Recording, world: World): unknown {
  const { game, seed, storage } = kernelOf(world)
  const serializeWorld = (snapshot: Snapshot, code = game): unknown => {
    const { tick, size } = snapshot
    if (tick === 0 && !snapshot.ids.holdsByValue && new World(game, { seed, size }).hash() === hashOf(snapshot))
      return { seed, size }
    if (code === game) return serializeSnapshot(snapshot)
    const state = copyOf(snapshot.state, 'The state')
    addNewFields(state, code.state ?? {}, game.state)
    return serializeSnapshot({ ...snapshot, state })
  }
  return {
    changes: changes.map(({ tick, checkpoint, code, edits }) => ({
      tick,
      edits,
      ...(checkpoint && { world: serializeWorld(checkpoint.snapshot, code), off: checkpoint.off }),
    })),
    // As text, a long run takes less room and is far quicker to pack.
    inputs: inputs.map(([ticks, input]) => [ticks, JSON.stringify(input)]),
    hashes,
    gameVersion: game.version,
    players: game.players,
    firstState: firstStateOf(game),
    fields: storage.tables.all.map(({ component }) => [component.name, Object.keys(component.defaults)]),
  }
}

/** The reverse, from any format, checked through. */
export function deserializeRecording(data: unknown, version: number, game: Game): Recording {
  const parsed = v.parse(recordingSchema(), data, { abortEarly: true })
  const { start, hashes, gameVersion, firstState } = parsed
  const isOfEarlierVersion = gameVersion < (game.version ?? 1)
  const migrate = isOfEarlierVersion ? game.migrateInput : undefined
  const deserializeWorld = (world: unknown): Snapshot => {
    const snapshot = v.is(v.object({ seed: v.number(), size: sizeSchema() }), world)
      ? new World(game, { seed: world.seed, size: world.size }).snapshot()
      : deserializeSnapshot(world, firstState, game)
    return version < 3 ? { ...snapshot, ids: { ...snapshot.ids, holdsByValue: true } } : snapshot
  }
  // Format 1 has only the world at its start.
  const listed = parsed.changes ?? [{ tick: hashes[0][0], edits: [], world: start ?? null, off: [] }]
  const changes = listed.map(
    ({ tick, edits, world, off }): Change => ({
      tick,
      edits,
      checkpoint: world === undefined ? undefined : { snapshot: deserializeWorld(world), off },
    }),
  )
  const recording = {
    changes,
    inputs: parsed.inputs.map(([ticks, input]): Run => [ticks, migrate?.(input, gameVersion) ?? input]),
    hashes,
    hashOf: (world: World) => hashAsRecorded(world, version, parsed),
    isOfEarlierVersion,
  }
  checkTicks(recording)
  return recording
}

function checkTicks({ changes, inputs, hashes }: Recording): void {
  const length = inputs.reduce((sum, [ticks]) => sum + ticks, 0)
  if (length > LONGEST_RECORDING) throw new Error('it is longer than a day.')
  const [first] = changes
  const fits = ({ tick, checkpoint }: Change, at: number): boolean =>
    (at === 0 || tick > changes[at - 1].tick) &&
    tick <= first.tick + length &&
    (checkpoint?.snapshot.tick ?? tick) === tick
  const hasCheckpointAt = (at: number): boolean => changes.some(({ tick, checkpoint }) => checkpoint && tick === at)
  if (!changes.every(fits) || !first.checkpoint || !hasCheckpointAt(hashes[0][0]))
    throw new Error('its ticks do not add up.')
}

function hashAsRecorded(world: World, version: number, { firstState, fields, players }: FormerGame): string {
  const snapshot = world.snapshot()
  const fieldsOf = new Map(fields)
  dropNewFields(snapshot.state, firstState, kernelOf(world).game.state)
  const tables = snapshot.tables.map((table) => {
    const kept = Object.entries(table.defaults).filter(([field]) => fieldsOf.get(table.name)?.includes(field) ?? true)
    return { ...table, defaults: Object.fromEntries(kept) }
  })
  const memories = Object.entries(snapshot.memories).filter(([name]) => version >= (FIRST_HASHED[name] ?? 1))
  const controls = { ...snapshot.controls, hearsReleases: version >= 5 && snapshot.controls.hearsReleases }
  const others = snapshot.others?.slice(0, players - 1)
  return hashOf({ ...snapshot, controls, others, tables, memories: Object.fromEntries(memories) })
}

function recordingSchema() {
  const names = v.array(v.string())
  const value = v.union([finiteNumber(), v.string(), v.boolean()])
  const edit = v.variant('kind', [
    v.object({ kind: v.literal('field'), entity: boundedCount(), component: v.string(), field: v.string(), value }),
    v.object({ kind: v.literal('state'), path: v.pipe(names, v.nonEmpty()), value }),
    v.object({ kind: v.literal('switch'), system: v.string(), on: v.boolean() }),
  ])
  const change = v.object({
    tick: boundedCount(),
    edits: v.array(edit),
    world: v.optional(v.unknown()),
    off: v.optional(names, []),
  })
  const input = v.looseObject({ size: v.optional(sizeSchema()) })
  return v.object({
    start: v.optional(v.unknown()),
    changes: v.optional(v.pipe(v.array(change), v.nonEmpty())),
    inputs: v.array(v.tuple([boundedCount(), v.union([v.pipe(v.string(), v.parseJson(), input), input])])),
    hashes: v.pipe(v.array(v.tuple([boundedCount(), v.string()])), v.nonEmpty()),
    gameVersion: v.optional(v.number(), 1),
    players: v.optional(boundedCount(), 1),
    firstState: v.unknown(),
    fields: v.array(v.tuple([v.string(), names])),
  })
}
