import type { Entity } from './entity.ts'
import { type EntitySet, entitiesIn, RECENT_CHANGES } from './entity-set.ts'

/** An entity must be in one of the sets or, if negated, in none of them. */
export interface Clause {
  readonly sets: readonly EntitySet[]
  readonly negated: boolean
}

/** The entities that meet some clauses. While they stay the same so does the array, which lets callers skip work too. */
export class Query {
  /** The queries that have one more term than this, by that term's id. */
  readonly longer = new Map<number | string, Query>()
  private entities: readonly Entity[] = []
  private readonly watched: readonly EntitySet[]
  private readonly seenVersions: number[]

  constructor(
    private readonly living: EntitySet,
    readonly clauses: readonly Clause[],
  ) {
    // A despawned entity leaves every component, so only a query that needs none has to watch who is alive.
    this.watched = [
      ...(clauses.every(({ negated }) => negated) ? [living] : []),
      ...clauses.flatMap(({ sets }) => sets),
    ]
    this.seenVersions = this.watched.map(() => 0)
  }

  result(): readonly Entity[] {
    const { watched, seenVersions } = this
    let changes = 0
    for (let index = 0; index < watched.length; index++) changes += watched[index].version - seenVersions[index]
    if (changes === 0) return this.entities
    if (changes > RECENT_CHANGES) this.rebuild()
    else this.patch()
    for (let index = 0; index < watched.length; index++) seenVersions[index] = watched[index].version
    return this.entities
  }

  private patch(): void {
    let copy: Entity[] | undefined
    this.watched.forEach(({ version, recent }, index) => {
      for (let change = this.seenVersions[index]; change < version; change++) {
        const e = recent[change % RECENT_CHANGES]
        const place = placeOf(e, this.entities)
        const matches = this.matches(e)
        if (matches === (this.entities.at(place) === e)) continue
        this.entities = copy ??= this.entities.slice()
        if (matches) copy.splice(place, 0, e)
        else copy.splice(place, 1)
      }
    })
  }

  private matches(e: Entity): boolean {
    return this.living.has(e) && this.clauses.every(({ sets, negated }) => sets.some((set) => set.has(e)) !== negated)
  }

  private rebuild(): void {
    const former = this.entities
    const matches = this.living.words.slice()
    for (const { sets, negated } of this.clauses) {
      for (let word = 0; word < matches.length; word++) {
        let members = 0
        for (const { words } of sets) if (word < words.length) members |= words[word]
        matches[word] &= negated ? ~members : members
      }
    }
    const entities = entitiesIn(matches)
    if (entities.length !== former.length || entities.some((e, index) => e !== former[index])) this.entities = entities
  }
}

/** How many of the ascending entities are below this one. */
export function placeOf(entity: Entity, entities: readonly Entity[]): number {
  let low = 0
  for (let high = entities.length; low < high; ) {
    const middle = (low + high) >> 1
    if (entities[middle] < entity) low = middle + 1
    else high = middle
  }
  return low
}
