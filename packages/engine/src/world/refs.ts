import type { Entity } from './entity.ts'
import type { EntitySet } from './entity-set.ts'

/** The cells of a `ref()` column that point at each entity. */
export type Referrers = Map<unknown, Entity[]>

/** What a `ref()` keeps of a value: a living entity, or none. */
export function liveRef(value: unknown, living: EntitySet): Entity | undefined {
  return typeof value === 'number' && (value | 0) === value && living.has(value) ? value | 0 : undefined
}

export function noteReferrer(referrers: Referrers, target: unknown, referrer: Entity): void {
  if (target !== undefined && !referrers.get(target)?.push(referrer)) referrers.set(target, [referrer])
}

export function referrersIn(cells: ArrayLike<unknown>, first: Entity, last: Entity): Referrers {
  const referrers: Referrers = new Map()
  for (let e = first; e <= last; e++) noteReferrer(referrers, cells[e], e)
  return referrers
}
