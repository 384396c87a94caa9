import { type AnyComponent, isComponent } from './component.ts'
import type { Entity } from './entity.ts'
import { type EntitySet, entitiesIn } from './entity-set.ts'
import type { Storage } from './storage.ts'
import { shown } from './wording.ts'

/** A condition on several components: an entity has one of them or, if negated, none of them. */
interface Condition {
  readonly id: string
  readonly components: readonly AnyComponent[]
  readonly negated: boolean
}

/** One condition of a query: a component that an entity must have, or `not(...)`. */
export type Term = AnyComponent | Condition

/** A query term for entities that have none of these components. */
export function not(...components: AnyComponent[]): Term {
  return condition(components, true)
}

/** A query term for entities that have at least one of these components. */
export function either(...components: AnyComponent[]): Term {
  return condition(components, false)
}

function condition(components: AnyComponent[], negated: boolean): Condition {
  return { id: `${negated ? '!' : '|'}${components.map((component) => component?.id)}`, components, negated }
}

/** The entities that meet some terms, worked out again only when membership has changed. */
class Query {
  /** The queries that have one more term than this, by that term's id. */
  readonly longer = new Map<number | string, Query>()
  private entities: readonly Entity[] = []
  private words = new Int32Array(0)
  private version = -1

  constructor(
    private readonly living: EntitySet,
    readonly clauses: readonly { sets: EntitySet[]; negated: boolean }[],
  ) {}

  result(): readonly Entity[] {
    let version = this.living.version
    for (const { sets } of this.clauses) for (const set of sets) version += set.version
    if (version === this.version) return this.entities
    this.version = version

    // Most changes concern other entities. Keeping the same array then lets callers skip their own work too.
    const words = this.match()
    if (!sameWords(words, this.words)) this.entities = entitiesIn(words)
    this.words = words
    return this.entities
  }

  private match(): Int32Array<ArrayBuffer> {
    const matches = this.living.words.slice()
    for (const { sets, negated } of this.clauses) {
      for (let word = 0; word < matches.length; word++) {
        let bits = 0
        for (const { words } of sets) if (word < words.length) bits |= words[word]
        matches[word] &= negated ? ~bits : bits
      }
    }
    return matches
  }
}

function sameWords(a: Int32Array, b: Int32Array): boolean {
  if (a.length !== b.length) return false
  for (let word = 0; word < a.length; word++) if (a[word] !== b[word]) return false
  return true
}

/** All of a world's queries. A result is in ascending order, and is never changed once it has been returned. */
export class Queries {
  private readonly everything: Query

  constructor(private readonly storage: Storage) {
    this.everything = new Query(storage.ids.living, [])
  }

  find(terms: readonly Term[]): readonly Entity[] {
    let query = this.everything
    for (const term of terms) query = query.longer.get(term?.id) ?? this.extend(query, term)
    return query.result()
  }

  private extend(query: Query, term: Term): Query {
    const { components, negated } = isComponent(term) ? condition([term], false) : (term ?? {})
    if (!components) throw new Error(`A query takes components and not(...), but got ${shown(term)}.`)
    const sets = components.map((component) => this.storage.table(component).members)
    const longer = new Query(this.storage.ids.living, [...query.clauses, { sets, negated }])
    query.longer.set(term.id, longer)
    return longer
  }
}
