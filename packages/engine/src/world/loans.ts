import { copyOfCell } from './component.ts'
import type { Entity } from './entity.ts'
import { type EntitySet, entitiesIn } from './entity-set.ts'
import type { Table } from './table.ts'

/**
 * Knows which columns a game has in its hands, where the engine cannot see what is done with them. A system has them
 * until it returns. Other code, such as a test, may keep them for good.
 *
 * That says which tables can have changed, and which refs must be cleared at the very moment that their entity dies.
 * All other refs are cleared in one pass, before anyone can see them.
 */
export class Loans {
  private readonly held = new Set<Table>()
  private readonly kept = new Set<Table>()
  /** The tables that a system may be writing, with what `unseenWrites` will be afterwards. */
  private readonly written = new Map<Table, number>()
  private heldWithRefs: Table[] = []
  private hasDeadRefs = false

  constructor(
    private readonly tables: readonly Table[],
    private readonly living: EntitySet,
  ) {}

  lend(table: Table, isWritable: boolean, isForGood: boolean): void {
    if (!this.held.has(table)) {
      this.held.add(table)
      if (this.hasDeadRefs) this.clearDeadRefs(table)
      if (hasRefs(table)) this.heldWithRefs.push(table)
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
    this.hasDeadRefs = true
    for (const { columns, first, last } of this.heldWithRefs) {
      for (const { kind, cells } of columns) {
        if (kind === 'ref') for (let e = first; e <= last; e++) if (cells[e] === entity) cells[e] = undefined
      }
    }
  }

  /** Takes back all that is not kept, and puts right what was written to it. */
  end(): void {
    for (const table of this.tables) {
      const wasWritable = Number.isNaN(table.unseenWrites)
      if (wasWritable || this.hasDeadRefs) this.clearDeadRefs(table)
      if (wasWritable) unshareArrays(table)
    }
    this.hasDeadRefs = false
    if (this.held.size === this.kept.size && this.written.size === 0) return
    for (const [table, unseenWrites] of this.written) table.unseenWrites = unseenWrites
    this.written.clear()
    for (const table of this.held) if (!this.kept.has(table)) this.held.delete(table)
    this.heldWithRefs = [...this.kept].filter(hasRefs)
  }

  private clearDeadRefs({ columns, first, last }: Table): void {
    const { living } = this
    for (const { kind, cells } of columns) {
      if (kind !== 'ref') continue
      for (let e = first; e <= last; e++) {
        if (cells[e] !== undefined && !living.has(cells[e] as Entity)) cells[e] = undefined
      }
    }
  }
}

function hasRefs({ columns }: Table): boolean {
  return columns.some(({ kind }) => kind === 'ref')
}

/** Two entities that shared an array would no longer do so after a restore, and the game would go another way. */
function unshareArrays({ columns, members, component }: Table): void {
  for (const { kind, field, cells } of columns) {
    if (kind !== 'array') continue
    const seen = new Set<unknown>()
    for (const e of entitiesIn(members.words)) {
      if (seen.has(cells[e])) cells[e] = copyOfCell(cells[e], component, field)
      seen.add(cells[e])
    }
  }
}
