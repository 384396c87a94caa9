import type { Entity } from './entity.ts'
import type { Ids } from './ids.ts'
import { liveRef, referrersIn } from './refs.ts'
import type { Column, Table } from './table.ts'

/**
 * A write through a store cannot be seen, so each despawn scans the ref columns that are lent. Once a system's despawns
 * times the number of ids passes this, an index is used instead. Refs that the index misses are cleared when the system
 * returns.
 */
const MOST_SCANNED = 4e6

/**
 * Knows which columns a game has in its hands, where the engine cannot see what is done with them. A system has them
 * until it returns. Other code, such as a test, may keep them for good.
 *
 * That says which tables can have changed, and which refs must be cleared at the very moment that their entity dies.
 * All other refs are cleared in one pass, before anyone can see them.
 */
export class Loans {
  private readonly lent = new Set<Table>()
  private readonly kept = new Set<Table>()
  /** The tables that a system may be writing, with what `unseenWrites` will be afterwards. */
  private readonly written = new Map<Table, number>()
  private heldWithRefs: Table[] = []
  private deaths = 0

  constructor(
    private readonly tables: readonly Table[],
    private readonly ids: Ids,
  ) {}

  lend(table: Table, isWritable: boolean, isForGood: boolean): void {
    if (!this.lent.has(table)) {
      this.lent.add(table)
      if (this.deaths > 0) this.clearDeadRefs(table)
      if (hasRefs(table) && !this.kept.has(table)) this.heldWithRefs.push(table)
    }
    if (isForGood) {
      this.kept.add(table)
      if (isWritable) this.written.delete(table)
    } else if (isWritable && table.unseenWrites >= 0) this.written.set(table, table.unseenWrites + 1)
    if (!isWritable) return
    table.wasLent = true
    table.unseenWrites = Number.NaN
  }

  noteDeath(entity: Entity): void {
    this.deaths++
    for (const table of this.heldWithRefs) {
      for (const column of table.columns) if (column.kind === 'ref') this.clearRefsTo(entity, table, column)
    }
  }

  /** Takes back all that is not kept, and puts right what was written to it. */
  end(): void {
    for (const table of this.tables) {
      const wasWritable = Number.isNaN(table.unseenWrites)
      if (wasWritable || this.deaths > 0) this.clearDeadRefs(table)
      if (wasWritable) table.ownArrays()
    }
    this.deaths = 0
    if (this.lent.size === 0) return
    for (const [table, unseenWrites] of this.written) table.unseenWrites = unseenWrites
    this.written.clear()
    this.lent.clear()
    if (this.heldWithRefs.length > 0) this.heldWithRefs = [...this.kept].filter(hasRefs)
  }

  private clearRefsTo(entity: Entity, { first, last }: Table, column: Column): void {
    const { cells } = column
    if (this.deaths * this.ids.highest <= MOST_SCANNED) {
      for (let e = first; e <= last; e++) if (cells[e] === entity) cells[e] = undefined
    } else {
      column.referrers ??= referrersIn(cells, first, last)
      for (const e of column.referrers.get(entity) ?? []) if (cells[e] === entity) cells[e] = undefined
    }
  }

  private clearDeadRefs({ columns, first, last }: Table): void {
    const { living } = this.ids
    for (const column of columns) {
      const { kind, cells } = column
      if (kind !== 'ref') continue
      column.referrers = undefined
      for (let e = first; e <= last; e++) if (cells[e] !== undefined) cells[e] = liveRef(cells[e], living)
    }
  }
}

function hasRefs({ columns }: Table): boolean {
  return columns.some(({ kind }) => kind === 'ref')
}
