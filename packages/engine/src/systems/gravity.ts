import { MOVERS } from '../components/roles.ts'
import type { ContactSystem } from '../contacts/contact-system.ts'
import type { Term } from '../world/queries.ts'

/**
 * Accelerates movers, in pixels per second squared: all of them, or those that meet the terms, such as `not(Bullet)`.
 * `movement` does the work, so its place in the list changes nothing.
 */
export function gravity(pull: { readonly x?: number; readonly y?: number }, ...terms: Term[]): ContactSystem {
  const { x = 0, y = 0, ...others } = pull ?? {}
  if (!(pull instanceof Object && Number.isFinite(x) && Number.isFinite(y) && Object.keys(others).length === 0)) {
    throw new Error('gravity takes a finite x, y or both, as in gravity({ y: 1000 }).')
  }
  return {
    kind: 'contact',
    name: 'gravity',
    createFinder({ bodies: { fall } }) {
      Object.assign(fall.gravity, { x, y })
      fall.terms = [...MOVERS, ...terms]
      return {}
    },
  }
}
