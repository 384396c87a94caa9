import type { Entity } from '../../world/entity.ts'
import type { Jams } from '../state/jams.ts'
import type { Manifold } from '../state/manifold.ts'
import type { CrushFinder } from './crushing.ts'
import { disableHiddenCorners } from './ghost-edges.ts'

/** Finds the surfaces near a mover, for the solver and depenetration, which treat each as a plane. */
export class NearSurfaces {
  /** `manifold` is for its own use. */
  constructor(
    private readonly manifold: Manifold,
    private readonly jams: Jams,
    private readonly crushFinder: CrushFinder,
  ) {}

  readonly all = (mover: Entity, margin: number): Manifold => {
    const { manifold } = this
    manifold.margin = margin
    manifold.build(mover)
    disableHiddenCorners(manifold)
    return manifold
  }

  /** As `all`, less the solids that pin a row of movers. The solver would merge the row, so crushing handles those. */
  readonly solvable = (mover: Entity, margin: number): Manifold => {
    const { contacts, count } = this.all(mover, margin)
    for (let at = 0; at < count && this.jams.has(mover); at++) {
      if (contacts[at].blocks && this.crushFinder.isPinned(mover, contacts[at])) contacts[at].blocks = false
    }
    return this.manifold
  }
}
