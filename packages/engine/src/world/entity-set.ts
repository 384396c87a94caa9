import type { Entity } from './entity.ts'

/** How many of its latest changes a set remembers. */
export const RECENT_CHANGES = 8

/** A set of entities as one bit each, so that queries combine 32 at a time and come out in ascending order. */
export class EntitySet {
  words = new Int32Array(0)
  /** How many changes there have been. */
  version = 0
  /** The entity of each recent change, at the version before it modulo the length. */
  readonly recent = new Int32Array(RECENT_CHANGES)

  has(entity: Entity): boolean {
    const word = entity >>> 5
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
    this.recent[this.version++ % RECENT_CHANGES] = entity
  }

  delete(entity: Entity): void {
    if (!this.has(entity)) return
    this.words[entity >> 5] &= ~(1 << entity)
    this.recent[this.version++ % RECENT_CHANGES] = entity
  }

  /** Empties the set, and returns who was in it. */
  drain(): readonly Entity[] {
    if (this.version === 0) return []
    const entities = entitiesIn(this.words)
    this.words.fill(0)
    this.version = 0
    return entities
  }

  /** Visits each entity that would join or leave if the set had these words. The visitor may make that change. */
  forEachDifference(words: Int32Array, visit: (entity: Entity, joins: boolean) => void): void {
    const differing = new Int32Array(Math.max(words.length, this.words.length))
    differing.set(words)
    for (let word = 0; word < this.words.length; word++) differing[word] ^= this.words[word]
    for (const entity of entitiesIn(differing)) visit(entity, !this.has(entity))
  }
}

/** The entities whose bits are set, in ascending order. */
export function entitiesIn(words: Int32Array): Entity[] {
  const entities: Entity[] = []
  for (let word = 0; word < words.length; word++) {
    for (let bits = words[word]; bits !== 0; bits &= bits - 1) entities.push(32 * word + 31 - Math.clz32(bits & -bits))
  }
  return entities
}
