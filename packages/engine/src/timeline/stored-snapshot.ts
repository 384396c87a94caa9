import * as v from 'valibot'
import { kindOf } from '../world/component.ts'
import { entitiesIn } from '../world/entity-set.ts'
import { eventsIn } from '../world/events.ts'
import { kernelOf } from '../world/kernel.ts'
import { addNewFields } from '../world/new-state-fields.ts'
import { boundedCount, finiteNumber, positiveNumber } from '../world/parsing.ts'
import type { Snapshot } from '../world/snapshot.ts'
import { flattened } from '../world/system-list.ts'
import type { Game } from '../world/world.ts'
import { World } from '../world/world.ts'

/** Far more than a browser could step. */
const MOST_IDS = 4_000_000

/** A snapshot as plain data. */
export function serializeSnapshot(snapshot: Snapshot): unknown {
  const batches = snapshot.events.batches.map((batch) => ({
    name: batch.name,
    turn: batch.turn,
    events: eventsIn(batch),
  }))
  return { ...snapshot, events: { ...snapshot.events, batches } }
}

/** The reverse, checked through and tried on a spare world. `firstState` is the game's as it was then. */
export function deserializeSnapshot(data: unknown, firstState: unknown, game: Game): Snapshot {
  const snapshot = v.parse(snapshotSchema(), data, { abortEarly: true }) as Snapshot
  addNewFields(snapshot.state, firstState, game.state)
  checkIds(snapshot)
  checkColumns(snapshot)

  const systems = flattened(game.systems).filter(({ kind }) => kind !== 'upkeep') as Game['systems']
  const trial = new World({ ...game, systems, setup: undefined })
  trial.restore(snapshot)
  const { checks, storage } = kernelOf(trial)
  checks.check(storage.tables.all.map(({ component }) => component))
  return snapshot
}

export function sizeSchema() {
  const side = positiveNumber()
  return v.tuple([side, side])
}

function snapshotSchema() {
  const finite = finiteNumber()
  const id = boundedCount(MOST_IDS)
  const names = v.array(v.string())
  const bits = v.instance(Int32Array)
  const controls = v.object({
    pointer: v.object({ x: finite, y: finite, screenX: finite, screenY: finite, moved: v.boolean() }),
    held: names,
    pressed: names,
    wasHeld: v.optional(names),
    hearsReleases: v.optional(v.boolean()),
    joined: v.optional(v.boolean()),
    queued: names,
    axes: v.record(v.string(), finite),
  })
  return v.object({
    game: v.optional(v.string()),
    tick: boundedCount(),
    size: sizeSchema(),
    state: v.custom<object>((state) => typeof state === 'object' && state !== null),
    random: v.pipe(v.array(v.pipe(finite, v.integer())), v.length(4)),
    controls,
    others: v.optional(v.array(controls)),
    pointing: v.optional(boundedCount()),
    reserved: id,
    ids: v.object({
      highest: id,
      living: bits,
      free: v.array(id),
      departed: v.array(
        v.object({ entity: id, namedUntil: boundedCount(), had: names, extended: v.optional(boundedCount()) }),
      ),
      holdsByValue: v.optional(v.boolean()),
    }),
    tables: v.array(
      v.object({
        name: v.string(),
        defaults: v.record(
          v.string(),
          v.union([finite, v.string(), v.boolean(), v.array(v.unknown()), v.object({ holds: v.literal('entity') })]),
        ),
        members: bits,
        columns: v.record(v.string(), v.union([v.instance(Float64Array), v.instance(Array)])),
      }),
    ),
    events: v.object({
      systems: names,
      batches: v.array(v.object({ name: v.string(), turn: boundedCount(), events: v.array(v.unknown()) })),
    }),
    memories: v.record(v.string(), v.array(finite)),
  })
}

function checkIds({ ids, tables }: Snapshot): void {
  const all = [...entitiesIn(ids.living), ...ids.free, ...ids.departed.map(({ entity }) => entity)].sort(
    (a, b) => a - b,
  )
  if (all.length !== ids.highest || all.some((id, index) => id !== index + 1)) throw new Error('its ids do not add up.')
  const stray = tables.find(({ members }) => members.some((word, index) => (word & ~ids.living[index]) !== 0))
  if (stray) throw new Error(`an entity that is not alive has ${stray.name}.`)
}

function checkColumns({ ids, tables }: Snapshot): void {
  for (const { name, defaults, columns } of tables) {
    for (const [field, fallback] of Object.entries(defaults)) {
      const column = columns[field]
      const holdsNumbers = ['number', 'ref'].includes(kindOf(fallback))
      if (column?.length === ids.highest + 1 && column instanceof Float64Array === holdsNumbers) continue
      throw new Error(`its column ${name}.${field} is of the wrong length or kind.`)
    }
  }
}
