import type { Entity } from '../../world/entity.ts'
import { type Keeper, rowsOf } from '../../world/memory.ts'
import type { Collider } from './collider.ts'

/** An entity, what it is paired with, and any numbers that are kept about the two. */
type Row = [entity: Entity, other: Collider, ...numbers: number[]]

/** Hashes take in the saved rows, so each cache's order is part of the recording format. */
type Order = 'oldest first' | 'by entity, oldest first' | 'ascending'

/** Remembers something about pairs from step to step, and puts it in snapshots. */
export class PairCache implements Keeper {
  readonly rows = new Set<Row>()
  private readonly byEntity = new Map<Entity, Map<Collider, Row>>()

  /** `width` is the length of a row. */
  constructor(
    private readonly width: number,
    private readonly order: Order,
  ) {}

  /** The entities that are in any pair, as its first. */
  get entities(): Iterable<Entity> {
    return this.byEntity.keys()
  }

  /** An entity's rows, by what it is paired with. */
  of(entity: Entity): ReadonlyMap<Collider, Row> | undefined {
    return this.rows.size > 0 ? this.byEntity.get(entity) : undefined
  }

  has(entity: Entity, other: Collider): boolean {
    return this.of(entity)?.has(other) === true
  }

  /** A pair that is there already keeps its place. */
  put(...row: Row): void {
    const own = this.byEntity.get(row[0]) ?? new Map<Collider, Row>()
    const kept = Object.assign(own.get(row[1]) ?? row, row)
    this.byEntity.set(row[0], own.set(row[1], kept))
    this.rows.add(kept)
  }

  delete(entity: Entity, other: Collider): void {
    const own = this.byEntity.get(entity)
    this.rows.delete(own?.get(other) as Row)
    if (own?.delete(other) && own.size === 0) this.byEntity.delete(entity)
  }

  save(): number[] {
    const grouped = this.order === 'by entity, oldest first'
    const rows = grouped ? [...this.byEntity.values()].flatMap((own) => [...own.values()]) : [...this.rows]
    return (this.order === 'ascending' ? rows.sort((a, b) => a[0] - b[0] || a[1] - b[1]) : rows).flat()
  }

  load(numbers: readonly number[]): void {
    this.rows.clear()
    this.byEntity.clear()
    for (const row of rowsOf(numbers, this.width)) this.put(...(row as Row))
  }
}
