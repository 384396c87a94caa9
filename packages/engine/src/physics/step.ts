import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import type { EventLoop } from './event-loop.ts'
import type { PhysicsTables, Stages } from './stages.ts'
import { gather } from './state/gather.ts'
import { Hit } from './state/hit-log.ts'
import { writeBack } from './state/write-back.ts'

/** Moves a world's bodies through one step. */
export function step(world: World, tables: PhysicsTables, stages: Stages, eventLoop: EventLoop): void {
  const kernel = kernelOf(world)
  const { bodies, budget, impacts, hits, preSolve } = tables
  const { colliders, forces, movers, turning, characters } = stages

  // Gather: copy what moves or has changed into the tables, and give every body a course.
  for (const stage of stages.steering) stage.steer()
  const changed = gather(world, bodies)
  for (const table of [budget, impacts, hits]) table.begin()
  forces?.apply()
  turning?.plan()
  for (const stage of stages.before) stage()

  // Broad phase.
  for (const source of colliders) source.update(changed)

  // Prepare: movers turn, and characters find their ground.
  turning?.turnMovers()
  characters?.plan()

  // Solve: movers in lasting contact with each other get their courses together.
  movers?.solve()

  // Predict: book each mover's first time of impact.
  for (const source of colliders) source.predictAll()
  movers?.predictAll()
  characters?.predictAll()

  // Respond: answer the impacts in time order, predicting again only for the movers that changed course.
  eventLoop.run()

  // Write back, and report.
  forces?.finish()
  writeBack(kernel, bodies, preSolve !== undefined && hits.count > 0)
  turning?.finish()
  for (const stage of stages.steering) stage.finish()
  stages.report?.()
  if (hits.count > 0) kernel.events.emitPacked(Hit, hits.all)
  for (const stage of stages.after) stage(changed)
  characters?.finish()
}
