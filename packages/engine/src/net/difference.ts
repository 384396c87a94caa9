import { isInternalField } from '../world/component.ts'
import { entitiesIn } from '../world/entity-set.ts'
import { eventsIn } from '../world/events.ts'
import { digestOf } from '../world/hash.ts'
import type { Snapshot } from '../world/snapshot.ts'
import type { TableData } from '../world/table.ts'
import { shown } from '../world/wording.ts'

/** Names the first thing in which a second snapshot differs from a first. Their hashes must differ. */
export function differenceBetween(first: Snapshot, second: Snapshot): string {
  const names = [...new Set([first, second].flatMap(({ tables }) => tables.map(({ name }) => name)))]
  const tableIn = ({ tables }: Snapshot, name: string): TableData | undefined => tables.find((t) => t.name === name)
  // What a game has written itself says the most, so the engine's own data comes last.
  return (
    inData('state', first.state, second.state) ??
    names.map((name) => inTable(name, tableIn(first, name), tableIn(second, name))).find(Boolean) ??
    inData('events', eventsOf(first), eventsOf(second)) ??
    (`${first.random}` === `${second.random}` ? undefined : 'world.random() was called more or less often') ??
    inData("the engine's memories", first.memories, second.memories) ??
    'the entities that were spawned and despawned are not the same'
  )
}

function inTable(name: string, first: TableData | undefined, second: TableData | undefined): string | undefined {
  const [before, after] = [first, second].map((table) => new Set(table && entitiesIn(table.members)))
  for (const e of before) if (!after.has(e)) return `entity ${e} had ${name} the first time, and then had not`
  for (const e of after) if (!before.has(e)) return `entity ${e} had no ${name} the first time, and then had one`
  for (const e of before) {
    for (const [field, column] of Object.entries(first?.columns ?? {})) {
      const found = !isInternalField(field) && inData(`${name}.${field}`, column[e], second?.columns[field][e])
      if (found) return `in entity ${e}, ${found}`
    }
  }
  return undefined
}

/** `seen` ends a cycle. */
function inData(path: string, first: unknown, second: unknown, seen = new Set<unknown>()): string | undefined {
  if (Object.is(first, second) || seen.has(first) || digestOf(first) === digestOf(second)) return undefined
  if (!(first instanceof Object && second instanceof Object)) {
    return `${path} was ${valueText(first)} the first time, and then ${valueText(second)}`
  }
  seen.add(first)
  const [before, after] = [partsOf(first), partsOf(second)]
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    const found = inData(path + key, before.get(key), after.get(key), seen)
    if (found) return found
  }
  return `${path} was not the same, or not in the same order`
}

/** By what each adds to a path. */
function partsOf(data: object): Map<string, unknown> {
  if (data instanceof Map) return new Map([...data].map(([key, part]) => [`.get(${shown(key)})`, part]))
  if (Symbol.iterator in data) return new Map([...(data as Iterable<unknown>)].map((part, at) => [`[${at}]`, part]))
  return new Map(Object.entries(data).map(([key, part]) => [`.${key}`, part]))
}

function eventsOf({ events }: Snapshot): Record<string, unknown[]> {
  const byName: Record<string, unknown[]> = {}
  const names = events.batches.map(({ name }) => name).sort()
  for (const name of names)
    byName[name] = events.batches.flatMap((batch) => (batch.name === name ? eventsIn(batch) : []))
  return byName
}

function valueText(value: unknown): string {
  return Object.is(value, -0) ? '-0' : shown(value)
}
