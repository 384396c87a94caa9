import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from '../state/bodies.ts'
import { STAGE } from '../state/collider.ts'
import type { Manifold } from '../state/manifold.ts'

/** Moves a mover out of the walls in its manifold. */
export function moveOntoStage({ x, y }: Bodies, mover: Entity, manifold: Manifold): void {
  for (const { entity, gap, normalX, normalY, left, top, right, bottom, radius } of manifold.blocking()) {
    if (entity !== STAGE || gap >= -TOUCH) continue
    if (normalX !== 0) x[mover] = normalX > 0 ? right + radius : left - radius
    else y[mover] = normalY > 0 ? bottom + radius : top - radius
  }
}
