import type { Entity } from './entity.ts'
import { EntitySet, entitiesIn, RECENT_CHANGES } from './entity-set.ts'
import { lazyArray } from './lazy-array.ts'

/** After this many new results in one run of a system, none of which was read, the next ones are deferred. */
const RESULTS_BEFORE_DEFERRING = 64
/** A shorter result costs less to copy than to defer. */
const SHORTEST_DEFERRED = 256

/** An entity must be in one of the sets or, if negated, in none of them. */
interface Clause {
  readonly sets: readonly EntitySet[]
  readonly negated: boolean
}

/** The entities that meet some clauses. While they stay the same so does the array, which lets callers skip work too. */
export class Query {
  /** The queries that have one more term than this, by that term's id. */
  readonly longer = new Map<number | string, Query>()
  private readonly members = new EntitySet()
  /** The last result that was listed, and who has joined or left since. */
  private listed: readonly Entity[] = []
  private flips: Entity[] = []
  private length = 0
  private latest: readonly Entity[] | undefined
  private run = 0
  private resultsInRun = 0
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

  matches(e: Entity): boolean {
    const { clauses } = this
    for (let index = 0; index < clauses.length; index++) {
      if (isInAny(clauses[index].sets, e) === clauses[index].negated) return false
    }
    return this.living.has(e)
  }

  count(): number {
    this.update()
    return this.length
  }

  result(): readonly Entity[] {
    this.update()
    const { listed, flips } = this
    if (flips.length > 0)
      this.list(flips.length > RECENT_CHANGES ? entitiesIn(this.members.words) : flipped(listed, flips))
    return this.listed
  }

  /**
   * The result, for a game. One that spawns until the result is long enough would pay for a copy at each spawn, so in
   * such a loop the entities are listed only if they are read. `run` tells one run of a system from the next.
   */
  resultIn(run: number): readonly Entity[] {
    this.update()
    if (run !== this.run) this.resultsInRun = 0
    this.run = run
    const { listed, flips, length } = this
    if (flips.length === 0 || length < SHORTEST_DEFERRED || ++this.resultsInRun < RESULTS_BEFORE_DEFERRING) {
      return this.result()
    }
    const flipCount = flips.length
    this.latest ??= lazyArray(length, () => {
      this.resultsInRun = Number.NEGATIVE_INFINITY
      return flipped(listed, flips.slice(0, flipCount))
    })
    return this.latest
  }

  private update(): void {
    const { watched, seenVersions } = this
    let changes = 0
    for (let index = 0; index < watched.length; index++) changes += watched[index].version - seenVersions[index]
    if (changes === 0) return
    if (changes > RECENT_CHANGES) this.rebuild()
    else this.patch()
    for (let index = 0; index < watched.length; index++) seenVersions[index] = watched[index].version
    // A query that is only ever counted must not gather flips for ever.
    if (this.flips.length > 2 * this.length + SHORTEST_DEFERRED) this.list(entitiesIn(this.members.words))
  }

  private patch(): void {
    this.watched.forEach(({ version, recent }, index) => {
      for (let change = this.seenVersions[index]; change < version; change++) {
        const e = recent[change % RECENT_CHANGES]
        if (this.matches(e) !== this.members.has(e)) this.flip(e)
      }
    })
  }

  private rebuild(): void {
    const matches = this.living.words.slice()
    for (const { sets, negated } of this.clauses) {
      for (let word = 0; word < matches.length; word++) {
        let members = 0
        for (const { words } of sets) if (word < words.length) members |= words[word]
        matches[word] &= negated ? ~members : members
      }
    }
    this.members.forEachDifference(matches, (e) => this.flip(e))
  }

  private flip(e: Entity): void {
    const leaves = this.members.has(e)
    if (leaves) this.members.delete(e)
    else this.members.add(e)
    this.length += leaves ? -1 : 1
    this.flips.push(e)
    this.latest = undefined
  }

  private list(entities: readonly Entity[]): void {
    this.listed = entities
    this.flips = []
  }
}

function isInAny(sets: readonly EntitySet[], e: Entity): boolean {
  for (let index = 0; index < sets.length; index++) if (sets[index].has(e)) return true
  return false
}

/** A new list, in which each flip has added an entity that was not there or removed one that was. */
function flipped(entities: readonly Entity[], flips: readonly Entity[]): Entity[] {
  const copy = entities.slice()
  for (const e of flips) {
    const place = placeOf(e, copy)
    if (copy[place] === e) copy.splice(place, 1)
    else copy.splice(place, 0, e)
  }
  return copy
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
