import { isInternalField } from './component.ts'
import { entitiesIn } from './entity-set.ts'
import { eventsIn } from './events.ts'
import type { Snapshot } from './snapshot.ts'
import type { TableData } from './table.ts'

/** Sixteen hex digits that stand for all that can affect a world's future. The systems' places are left out. */
export function hashOf(snapshot: Snapshot): string {
  const { tick, size, state, random, controls, others = [], pointing, ids, tables, events, memories } = snapshot
  const hasher = new Hasher()
  const departed = ids.departed.map(({ entity, namedUntil, had, extended }) =>
    [entity, namedUntil, [...had].sort()].concat(extended ?? []),
  )
  const emitted = new Map<string, unknown[]>()
  for (const batch of [...events.batches].sort(byName))
    emitted.set(batch.name, (emitted.get(batch.name) ?? []).concat(eventsIn(batch)))
  // Stored hashes fix this layout: the first player shares a list with the world, and each other with `pointing`.
  let lead: unknown[] = [tick, size, state, random]
  for (const { pointer, queued, held, hearsReleases, joined } of [controls, ...others]) {
    hasher.data([...lead, [pointer.x, pointer.y, pointer.screenX, pointer.screenY], queued])
    if (hearsReleases) hasher.data([...new Set(held)].sort())
    if (joined) hasher.word(1)
    lead = [pointing]
  }
  hasher.data([
    ids.highest,
    ids.free,
    departed,
    emitted,
    Object.keys(memories)
      .sort()
      .map((name) => [name, memories[name]]),
  ])
  for (const table of [...tables].sort(byName)) {
    const lately = ids.departed.flatMap(({ entity, had }) => (had.includes(table.name) ? [entity] : []))
    hashTable(hasher, table, entitiesIn(table.members).concat(lately))
  }
  return hasher.digest()
}

/** The same for any plain data. */
export function digestOf(data: unknown): string {
  const hasher = new Hasher()
  hasher.data(data)
  return hasher.digest()
}

function hashTable(hasher: Hasher, { name, defaults, columns }: TableData, entities: readonly number[]): void {
  if (entities.length === 0) return
  hasher.data(name)
  for (const e of entities) hasher.word(e)
  for (const field of Object.keys(defaults).sort()) {
    if (isInternalField(field)) continue
    const column = columns[field]
    hasher.data(field)
    if (column instanceof Float64Array) hasher.numbersAt(column, entities)
    else for (const e of entities) hasher.data(column[e])
  }
}

function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : Number(a.name > b.name)
}

/** Two 32-bit lanes that multiply and fold. It tells accidents apart, and is no defence against forgery. */
class Hasher {
  private low = 1
  private high = 2
  private readonly float = new Float64Array(1)
  private readonly halves = new Int32Array(this.float.buffer)
  /** The objects that are being hashed, outermost first, so that a cycle ends. */
  private readonly within: unknown[] = []

  word(word: number): void {
    const low = Math.imul(this.low ^ word, 0x9e3779b1)
    const high = Math.imul(this.high + word, 0x85ebca6b)
    this.low = low ^ (low >>> 15) ^ (high << 7)
    this.high = high ^ (high >>> 13)
  }

  numbersAt(column: Float64Array, indices: readonly number[]): void {
    const halves = new Int32Array(column.buffer, column.byteOffset, 2 * column.length)
    for (let at = 0; at < indices.length; at++) {
      this.word(halves[2 * indices[at]])
      this.word(halves[2 * indices[at] + 1])
    }
  }

  data(data: unknown): void {
    if (typeof data === 'object' && data !== null) this.object(data)
    // Engines give NaN different bits, so it goes in as text.
    else if (typeof data !== 'number' || Number.isNaN(data)) this.text(`${typeof data} ${String(data)}`)
    else {
      this.float[0] = data
      this.word(this.halves[0])
      this.word(this.halves[1])
    }
  }

  digest(): string {
    this.text('end')
    return [this.high, this.low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('')
  }

  private object(object: object): void {
    const depth = this.within.indexOf(object)
    this.word(depth)
    if (depth >= 0) return
    this.within.push(object)
    const parts = partsOf(object)
    this.word(parts.length)
    for (const part of parts) this.data(part)
    this.within.pop()
  }

  private text(text: string): void {
    this.word(text.length)
    for (let at = 0; at < text.length; at++) this.word(text.charCodeAt(at))
  }
}

function partsOf(object: object): unknown[] {
  if (Symbol.iterator in object) return [...(object as Iterable<unknown>)]
  if (object instanceof Date) return [object.getTime()]
  if (object instanceof ArrayBuffer) return [...new Uint8Array(object)]
  return ArrayBuffer.isView(object) ? partsOf(object.buffer) : Object.entries(object).flat()
}
