import { lengthened } from '../geometry/columns.ts'
import type { Entity } from './entity.ts'
import { EntitySet, entitiesIn } from './entity-set.ts'
import type { Table } from './table.ts'

/** A table whose values are watched. */
interface Watched {
  readonly table: Table
  readonly ignored: EntitySet | undefined
  unseenWrites: number
  /** Each column of numbers as it was last seen, from the first time that it had to be compared. */
  readonly copies: Float64Array<ArrayBuffer>[]
}

/**
 * Says which entities have changed in some tables, so that a cache can follow the world at no cost while nothing does.
 * Writes through `add` and `set` are reported as they happen. Those through a store are found by comparing columns.
 */
export class Changes {
  private readonly entities = new EntitySet()
  private readonly watched: Watched[] = []

  /** Watches who joins and leaves. All present members count as changed. */
  watchMembers(table: Table): void {
    table.memberWatchers.push(this.entities)
    this.addMembers(table)
  }

  /** Watches values too. What a store does to the entities in `ignored` goes unreported. */
  watchValues(table: Table, ignored?: EntitySet): void {
    this.watchMembers(table)
    table.valueWatchers.push(this.entities)
    this.watched.push({ table, ignored, unseenWrites: table.unseenWrites, copies: [] })
  }

  /** The entities that may have changed since the last call, in ascending order. */
  take(): readonly Entity[] {
    for (const watched of this.watched) {
      if (watched.unseenWrites !== watched.table.unseenWrites) this.compare(watched)
      watched.unseenWrites = watched.table.unseenWrites
    }
    const changed = this.entities.drain()
    if (changed.length > 0) for (const watched of this.watched) recopy(watched, changed)
    return changed
  }

  /** Makes some entities count as changed. */
  add(entities: readonly Entity[]): void {
    for (const e of entities) this.entities.add(e)
  }

  private compare({ table, copies, ignored }: Watched): void {
    table.columns.forEach(({ cells }, index) => {
      if (!(cells instanceof Float64Array && copies[index])) this.addMembers(table)
      if (!(cells instanceof Float64Array)) return
      copies[index] = lengthened(copies[index] ?? cells.slice(), cells.length)
      this.addDifferences(cells, copies[index], table, ignored)
    })
  }

  private addDifferences(cells: Float64Array, copy: Float64Array, { first, last }: Table, ignored?: EntitySet): void {
    for (let e = nextDifference(cells, copy, first, last); e <= last; e = nextDifference(cells, copy, e + 1, last)) {
      if (!ignored?.has(e)) this.entities.add(e)
    }
  }

  private addMembers({ members }: Table): void {
    this.add(entitiesIn(members.words))
  }
}

function nextDifference(a: Float64Array, b: Float64Array, from: number, last: number): number {
  let at = from
  // Unrolling by two makes it a third quicker.
  while (at < last && a[at] === b[at] && a[at + 1] === b[at + 1]) at += 2
  while (at <= last && a[at] === b[at]) at++
  return at
}

function recopy({ table, copies }: Watched, entities: readonly Entity[]): void {
  copies.forEach((_, index) => {
    const { cells } = table.columns[index]
    copies[index] = lengthened(copies[index], cells.length)
    for (const e of entities) copies[index][e] = cells[e] as number
  })
}
