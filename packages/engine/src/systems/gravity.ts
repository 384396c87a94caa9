import type { ContactSystem } from '../contacts/contact-system.ts'
import { shown } from '../world/wording.ts'

/** Accelerates every mover, in pixels per second squared. `movement` does the work, so its place changes nothing. */
export function gravity(pull: { readonly x?: number; readonly y?: number }): ContactSystem {
  const { x = 0, y = 0 } = pull ?? {}
  if (typeof pull !== 'object' || !Number.isFinite(x) || !Number.isFinite(y)) {
    throw new Error(
      `gravity takes finite numbers, as in gravity({ y: 1000 }), but got ${shown(typeof pull === 'object' ? [x, y] : pull)}.`,
    )
  }
  return {
    kind: 'contact',
    name: 'gravity',
    createFinder({ bodies }) {
      Object.assign(bodies.fall.gravity, { x, y })
      return {}
    },
  }
}
