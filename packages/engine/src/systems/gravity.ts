import { GravityScale } from '../components/physical.ts'
import { Point } from '../geometry/box.ts'
import { Riding } from '../physics/character/riding.ts'
import { Support } from '../physics/response/support.ts'
import type { ContactSystem, PhysicsTables, Stages } from '../physics/stages.ts'
import { accelerate, applyGravity, finishAccelerating, removeGravity, scaleGravity } from '../physics/state/forces.ts'
import { kindsIn } from '../shapes/kinds.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import type { World } from '../world/world.ts'

const NO_CARRY = new Point()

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
    serves: [GravityScale],
    install(world, tables, stages) {
      const { bodies } = tables
      Object.assign(bodies.gravity, { x, y })
      bodies.gravityStrength = Math.sqrt(x * x + y * y)
      bodies.hasGravity = bodies.gravityStrength > 0
      if (bodies.hasGravity) installFalling(world, tables, stages, terms)
    },
  }
}

function installFalling(
  world: World,
  { bodies, manifold }: PhysicsTables,
  stages: Stages,
  terms: readonly Term[],
): void {
  const kernel = kernelOf(world)
  const { queries } = kernel
  const support = new Support(bodies, manifold, stages)
  const riding = new Riding(bodies, manifold)
  let falling: readonly Entity[] = []

  bodies.accelerate = accelerate
  stages.forces = {
    apply() {
      const former = falling
      falling = queries.find([...kindsIn(world).movers, ...terms])
      if (falling !== former) removeGravity(bodies, former)
      applyGravity(bodies, falling)
      kernel.checks.checkWritten([GravityScale])
      scaleGravity(
        bodies,
        queries.find([GravityScale, ...kindsIn(world).movers, ...terms]),
        kernel.peek(GravityScale).value,
      )
    },
    finish: () => finishAccelerating(bodies),
  }
  stages.fall = {
    // A box or a polygon rides platforms and walks up slopes. A ball is carried only by friction.
    begin: (mover) => riding.begin(bodies.shapes.isRound[mover] === 0, bodies.isCarried[mover] === 1),
    restrain: (velocity) => riding.stopAtSteepSlopes(velocity),
    launch(mover) {
      const isHeld = support.hold(mover)
      if (!isHeld && !riding.isCarried) return
      riding.end()
      support.launch(mover, isHeld ? riding.carry : NO_CARRY)
    },
  }
}
