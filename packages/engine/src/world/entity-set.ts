import type { Entity } from './entity.ts'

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
}

/** The entities whose bits are set, in ascending order. */
export function entitiesIn(words: Int32Array): Entity[] {
  const entities: Entity[] = []
  for (let word = 0; word < words.length; word++) {
    for (let bits = words[word]; bits !== 0; bits &= bits - 1) {
      entities.push(32 * word + 31 - Math.clz32(bits & -bits))
    }
  }
  return entities
}
