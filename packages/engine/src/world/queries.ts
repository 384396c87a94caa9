import { type AnyComponent, isComponent } from './component.ts'
import type { Entity } from './entity.ts'
import { type EntitySet, keepEither, revised } from './entity-set.ts'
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
  private formerWords = new Int32Array(0)
  private version = -1
  /** A despawned entity leaves every component, so only a query that needs none has to watch who is alive. */
  private readonly watched: readonly EntitySet[]

  constructor(
    private readonly living: EntitySet,
    readonly clauses: readonly { sets: EntitySet[]; negated: boolean }[],
  ) {
    this.watched = [
      ...(clauses.every(({ negated }) => negated) ? [living] : []),
      ...clauses.flatMap(({ sets }) => sets),
    ]
  }

  result(): readonly Entity[] {
    let version = 0
    for (let index = 0; index < this.watched.length; index++) version += this.watched[index].version
    if (version !== this.version) this.refresh()
    this.version = version
    return this.entities
  }

  private refresh(): void {
    const { length } = this.living.words
    const former = this.words
    this.words = this.formerWords.length === length ? this.formerWords : new Int32Array(length)
    this.formerWords = former
    this.words.set(this.living.words)
    for (const { sets, negated } of this.clauses) {
      if (negated) for (const set of sets) set.takeFrom(this.words)
      else keepEither(sets, this.words)
    }
    this.entities = revised(this.entities, former, this.words)
  }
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
