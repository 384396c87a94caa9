import { lengthened } from '../geometry/lengthened.ts'
import type { Entity } from './entity.ts'

/** Up to this many changes, moving a list's memory about is quicker than making the list anew. */
const MOST_SPLICES = 8

let scratch = new Int32Array(0)

/** A set of entities as one bit each, so that queries combine 32 at a time and come out in ascending order. */
export class EntitySet {
  words = new Int32Array(0)
  /** Goes up with every change. */
  version = 0

  has(entity: Entity): boolean {
    const word = entity >> 5
    return word < this.words.length && (this.words[word] & (1 << entity)) !== 0
  }

  add(entity: Entity): void {
    const word = entity >> 5
    if (word >= this.words.length) {
      const grown = new Int32Array(2 * word + 1)
      grown.set(this.words)
      this.words = grown
    }
    this.words[word] |= 1 << entity
    this.version++
  }

  delete(entity: Entity): void {
    if (!this.has(entity)) return
    this.words[entity >> 5] &= ~(1 << entity)
    this.version++
  }

  /** Clears the members' bits in other words. */
  takeFrom(others: Int32Array): void {
    const { words } = this
    for (let word = Math.min(words.length, others.length) - 1; word >= 0; word--) others[word] &= ~words[word]
  }
}

/** Clears the bits of the entities that are in none of the sets. */
export function keepEither(sets: readonly EntitySet[], kept: Int32Array): void {
  const either = lengthened(scratch, kept.length).fill(0, 0, kept.length)
  scratch = either
  for (const { words } of sets) {
    for (let word = Math.min(words.length, kept.length) - 1; word >= 0; word--) either[word] |= words[word]
  }
  for (let word = 0; word < kept.length; word++) kept[word] &= either[word]
}

/**
 * The entities whose bits are set in `words`, in ascending order, given those for `formerWords`. If nothing has changed
 * it is the same array, which lets callers skip their own work too.
 */
export function revised(former: readonly Entity[], formerWords: Int32Array, words: Int32Array): readonly Entity[] {
  const changed: Entity[] = []
  for (let word = 0; word < words.length && changed.length <= MOST_SPLICES; word++) {
    const bits = words[word] ^ (word < formerWords.length ? formerWords[word] : 0)
    if (bits !== 0) pushBits(changed, word, bits)
  }
  if (changed.length === 0) return former
  if (changed.length > MOST_SPLICES) return entitiesIn(words)

  const entities = former.slice()
  // Removals go first, to leave room for the rest.
  for (const e of changed.sort((a, b) => isSet(words, a) - isSet(words, b))) {
    if (isSet(words, e)) entities.splice(placeOf(e, entities), 0, e)
    else entities.splice(placeOf(e, entities), 1)
  }
  return entities
}

function entitiesIn(words: Int32Array): Entity[] {
  const entities: Entity[] = []
  for (let word = 0; word < words.length; word++) pushBits(entities, word, words[word])
  return entities
}

function pushBits(entities: Entity[], word: number, bits: number): void {
  for (let left = bits; left !== 0; left &= left - 1) entities.push(32 * word + 31 - Math.clz32(left & -left))
}

function isSet(words: Int32Array, entity: Entity): number {
  return (words[entity >> 5] >> entity) & 1
}

/** How many of the ascending entities are below this one. */
function placeOf(entity: Entity, entities: readonly Entity[]): number {
  let low = 0
  for (let high = entities.length; low < high; ) {
    const middle = (low + high) >> 1
    if (entities[middle] < entity) low = middle + 1
    else high = middle
  }
  return low
}
