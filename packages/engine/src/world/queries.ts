import { type AnyComponent, isComponent } from './component.ts'
import type { Entity } from './entity.ts'
import { Query } from './query.ts'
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
  return {
    id: `${negated ? '!' : '|'}${components.map((component) => component?.id)}`,
    components,
    negated,
  }
}

/** Terms as a game would have written them. */
export function termsText(terms: readonly Term[]): string {
  return terms.map((term) => (isComponent(term) ? term.name : `not(${termsText(term.components)})`)).join(', ')
}

/** All of a world's queries. A result is in ascending order, and is never changed once it has been returned. */
export class Queries {
  private readonly everything: Query

  constructor(private readonly storage: Storage) {
    this.everything = new Query(storage.ids.living, [])
  }

  find(terms: readonly Term[]): readonly Entity[] {
    return this.of(terms).result()
  }

  /** The query for some terms, or for those of another query and some more. */
  of(terms: readonly Term[], start = this.everything): Query {
    let query = start
    for (const term of terms) query = query.longer.get(term?.id) ?? this.extend(query, term)
    return query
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
