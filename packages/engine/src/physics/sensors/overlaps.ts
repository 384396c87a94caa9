import type { Entity } from '../../world/entity.ts'
import { addToList } from '../../world/multimap.ts'
import { PairCache } from '../state/pair-cache.ts'
import type { Crossing } from './crossings.ts'

/** The sensors that each shape overlaps. */
export class Overlaps extends PairCache {
  /** Whether they have just been loaded, so that nothing says what has changed since they were found. */
  isNew = true
  /** The tick in which they were last brought up to date. */
  updatedAt = Number.NaN
  /** The same pairs the other way round, made when they are asked for. */
  private shapesIn: Map<Entity, Entity[]> | undefined

  constructor(private readonly clock: { readonly tick: number }) {
    super(2, 'ascending')
  }

  record({ area, other, entered }: Crossing): void {
    if (entered) this.put(other, area)
    else this.delete(other, area)
    this.shapesIn = undefined
  }

  /** In ascending order. */
  within(area: Entity): readonly Entity[] {
    if (!this.shapesIn) {
      this.shapesIn = new Map()
      for (const [other, over] of [...this.rows].sort((a, b) => a[0] - b[0])) addToList(this.shapesIn, over, other)
    }
    return this.shapesIn.get(area) ?? []
  }

  /** Only after a step without `hitAreas`, as in another phase of the game, can a `Leave` be owed for that long. */
  readonly isOwed = (): boolean => this.updatedAt !== this.clock.tick - 1

  awaits(entity: Entity): boolean {
    return this.isOwed() && (this.of(entity) !== undefined || this.within(entity).length > 0)
  }

  override load(numbers: readonly number[]): void {
    super.load(numbers)
    this.isNew = true
    this.updatedAt = Number.NaN
    this.shapesIn = undefined
  }
}
