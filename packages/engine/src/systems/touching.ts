import { noteTouching } from '../physics/response/touching.ts'
import type { Staged } from '../physics/stages.ts'
import { kindsIn } from '../shapes/kinds.ts'
import { type Component, component } from '../world/component.ts'
import { kernelOf } from '../world/kernel.ts'

const staged: Staged = {
  install(world, { bodies, manifold }, stages) {
    const kernel = kernelOf(world)
    stages.report = () =>
      noteTouching(kernel.queries.find([Touching, ...kindsIn(world).movers]), kernel.peek(Touching), bodies, manifold)
  },
}

/** Give it to a mover, and `movement` notes which of its sides end each step against a solid or a wall. */
export const Touching: Component<{ left: boolean; right: boolean; top: boolean; bottom: boolean }> = Object.assign(
  component('Touching', { left: false, right: false, top: false, bottom: false }),
  staged,
)
