import { TOUCH } from '../geometry/tolerances.ts'
import { noteTouching } from '../physics/response/touching.ts'
import type { PhysicsTraits } from '../physics/stages.ts'
import { type Collector, Manifold } from '../physics/state/manifold.ts'
import { kindsIn } from '../shapes/kinds.ts'
import { type Component, component } from '../world/component.ts'
import { kernelOf } from '../world/kernel.ts'

const RESTING_GAP = 0.01

const staged: PhysicsTraits = {
  install(world, { bodies, materials, disabledPairs }, stages) {
    const kernel = kernelOf(world)
    const { colliders, movers } = stages
    const collectors = movers?.hasAll ? [...colliders, withSlop(movers)] : colliders
    const manifold = new Manifold(bodies, collectors, materials, disabledPairs)
    stages.report = () =>
      noteTouching(kernel.queries.find([Touching, ...kindsIn(world).movers]), kernel.peek(Touching), bodies, manifold)
  },
}

/** Movers that rest on each other are not exactly in touch. */
function withSlop(movers: Collector): Collector {
  return {
    collect(mover, manifold) {
      manifold.margin = RESTING_GAP
      movers.collect(mover, manifold)
      manifold.margin = TOUCH
    },
  }
}

/**
 * Give it to a mover, and `movement` notes which of its sides end each step against a solid or a wall, or with
 * `bodyCollision` against another mover.
 */
export const Touching: Component<{ left: boolean; right: boolean; top: boolean; bottom: boolean }> = Object.assign(
  component('Touching', { left: false, right: false, top: false, bottom: false }),
  staged,
)
