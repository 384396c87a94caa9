import { sumOf } from '../geometry/columns.ts'
import type { AnyComponent } from './component.ts'
import type { Entity } from './entity.ts'
import { not, type Queries } from './queries.ts'
import type { Storage } from './storage.ts'
import type { Table } from './table.ts'
import { faultIn } from './value-checks.ts'

/** Finds the mistakes that writing straight to a column lets through, and says who can have made them. */
export class Checks {
  constructor(
    private readonly storage: Storage,
    private readonly queries: Queries,
  ) {}

  /** Checks the components whose stores have been taken since they were last checked, and who has which. */
  checkChanges(): void {
    for (const table of this.storage.tables.all) {
      if (table.writers.size > 0) this.checkValues(table)
      this.checkRules(table.component)
    }
  }

  checkWritten(components: readonly AnyComponent[]): void {
    for (const component of components) {
      const table = this.storage.table(component)
      // A store that is kept can be written at any time.
      if (table.writers.size > 0 || Number.isNaN(table.unseenWrites)) this.checkValues(table)
    }
  }

  check(components: readonly AnyComponent[]): void {
    for (const component of components) {
      this.checkValues(this.storage.table(component))
      this.checkRules(component)
    }
  }

  private checkValues(table: Table): void {
    const { component } = table
    for (const { field, kind, cells } of table.columns) {
      const isNonNegative = component.rules.nonNegative?.includes(field) === true
      if (cells instanceof Float64Array ? allFine(cells, table, isNonNegative) : kind !== 'array') continue
      for (const entity of this.queries.find([component])) {
        const fault = faultIn(component, field, cells[entity])
        if (!fault) continue
        const writers = table.writers.size > 0 ? ` It was written by ${[...table.writers].join(' or ')}.` : ''
        throw new Error(`${component.name}.${field} of ${this.describe(entity)} ${fault}.${writers}`)
      }
    }
    if (table.writers.size > 0) table.writers.clear()
  }

  private checkRules(component: AnyComponent): void {
    const { needs, excludes } = component.rules
    for (const needed of needs ?? []) {
      const [entity] = this.queries.find([component, not(needed)])
      if (entity) throw new Error(`${component.name} needs ${needed.name}, which ${this.describe(entity)} lacks.`)
    }
    for (const excluded of excludes ?? []) {
      const [entity] = this.queries.find([component, excluded])
      if (entity) throw new Error(`${component.name} excludes ${excluded.name}, but ${this.describe(entity)} has both.`)
    }
  }

  private describe(entity: Entity): string {
    const names = this.storage.tables.named('Name')
    const name = names?.members.has(entity) && names.store.value?.[entity]
    return name ? `entity ${entity} ("${name}")` : `entity ${entity}`
  }
}

/** A quick look at a whole stretch of a column, the gaps between members included. */
function allFine(column: Float64Array, { first, last }: Table, isNonNegative: boolean): boolean {
  return Number.isFinite(sumOf(column, first, last + 1)) && !(isNonNegative && anyNegative(column, first, last))
}

function anyNegative(column: Float64Array, first: number, last: number): boolean {
  for (let index = first; index <= last; index++) if (column[index] < 0) return true
  return false
}
