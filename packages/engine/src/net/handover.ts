import { parse, stringify } from 'devalue'
import * as v from 'valibot'
import { gunzipTextSync, gzipText } from '../timeline/gzip.ts'
import { deserializeSnapshot, serializeSnapshot } from '../timeline/stored-snapshot.ts'
import type { Input } from '../world/input.ts'
import { kernelOf } from '../world/kernel.ts'
import { boundedCount } from '../world/parsing.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { Game, World } from '../world/world.ts'
import { InputCodec } from './input-codec.ts'
import { MOST_TICKS_AHEAD, runsSchema, type WireRun } from './messages.ts'

export const MOST_PACKED_BYTES = 4e6
const MOST_UNPACKED_BYTES = 64e6

/** What an epoch starts from. */
export interface Handover {
  readonly snapshot: Snapshot
  /** The input of the ticks that led up to it, for a peer that had confirmed fewer. */
  readonly history: readonly Input[]
  /** Each player's input from there on, as far as the leader had it, since another peer may have confirmed that. */
  readonly pending: readonly (readonly WireRun[])[]
  /** See `Status.played`. */
  readonly played: number
  /** When the game is to be told who has joined or left. No peer has confirmed that tick, so all will hear of it. */
  readonly presenceTick: number
}

export function packedHandover(handover: Handover): string {
  const { bytes, data } = gzipText(stringify({ ...handover, snapshot: serializeSnapshot(handover.snapshot) }))
  if (bytes <= MOST_UNPACKED_BYTES && data.length <= MOST_PACKED_BYTES) return data
  const [most, mostPacked] = [MOST_UNPACKED_BYTES / 1e6, MOST_PACKED_BYTES / 1e6]
  throw new Error(`The world is too large to send. A snapshot may be ${most} MB, and ${mostPacked} MB when packed.`)
}

/** The reverse, checked through for a world's game. */
export function unpackedHandover(text: string, world: World): Handover {
  const { game, players } = kernelOf(world)
  const schema = v.object({
    snapshot: v.unknown(),
    history: v.pipe(v.array(v.strictObject({ players: v.array(v.looseObject({})) })), v.maxLength(MOST_TICKS_AHEAD)),
    pending: v.pipe(v.array(runsSchema()), v.length(players.all.length)),
    played: boundedCount(),
    presenceTick: boundedCount(),
  })
  const handover = v.parse(schema, parse(gunzipTextSync(text, MOST_UNPACKED_BYTES)), { abortEarly: true })
  for (const input of handover.history) players.check(input)
  const codec = new InputCodec(game)
  for (const [, ...wire] of handover.pending.flat()) codec.decode(wire)
  const snapshot = deserializeSnapshot(handover.snapshot, game.state, game as Game)
  const wait = handover.presenceTick - snapshot.tick
  if (wait < 0 || wait > MOST_TICKS_AHEAD) throw new Error('Its ticks do not add up.')
  return { ...handover, snapshot }
}
