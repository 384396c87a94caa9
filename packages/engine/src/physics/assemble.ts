import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { EventLoop } from './event-loop.ts'
import { Budget } from './impact/budget.ts'
import { Impacts } from './impact/impacts.ts'
import { ColliderResponse } from './response/collider-response.ts'
import { type ContactHandler, PreSolve } from './response/pre-solve.ts'
import type { PhysicsTraits, Stages } from './stages.ts'
import { Bodies } from './state/bodies.ts'
import { HitLog } from './state/hit-log.ts'
import { Manifold } from './state/manifold.ts'
import { Materials } from './state/materials.ts'
import { PairCache } from './state/pair-cache.ts'
import { step } from './step.ts'

/** Makes the core's tables, has each contact system install its stages, and returns a function that takes a step. */
export function assemble(world: World, onContact: ContactHandler | undefined): () => void {
  const kernel = kernelOf(world)
  const stages: Stages = { colliders: [], steering: [], before: [], after: [] }
  const bodies = new Bodies(world)
  const materials = new Materials(kernel)
  const disabledPairs = new PairCache(2, 'by entity, oldest first')
  const manifold = new Manifold(bodies, stages.colliders, materials, disabledPairs)
  const budget = new Budget(bodies)
  const impacts = new Impacts(bodies, disabledPairs, budget)
  const hits = new HitLog(bodies)
  const preSolve = onContact && new PreSolve(world, bodies, hits, onContact)
  const tables = { bodies, materials, manifold, disabledPairs, budget, impacts, hits, preSolve }
  kernel.memory.keep('passes', disabledPairs)
  for (const system of kernel.systems) (system as PhysicsTraits).install?.(world, tables, stages)

  const response = new ColliderResponse(bodies, manifold, budget, hits, disabledPairs, preSolve, stages)
  const eventLoop = new EventLoop(bodies, impacts, budget, disabledPairs, response, stages)
  let installed = 0
  return () => {
    const { all } = kernel.storage.tables
    while (installed < all.length) (all[installed++].component as PhysicsTraits).install?.(world, tables, stages)
    step(world, tables, stages, eventLoop)
  }
}
