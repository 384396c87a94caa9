import { kindsIn } from '../shapes/kinds.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import { DT, type World } from '../world/world.ts'
import { MoverIndex } from './broad-phase/mover-index.ts'
import { MoverPairs } from './broad-phase/mover-pairs.ts'
import { MoverImpacts } from './impact/mover-impacts.ts'
import { CrushFinder } from './response/crushing.ts'
import { MoverDepenetration } from './response/mover-depenetration.ts'
import { MoverResponse } from './response/mover-response.ts'
import { NearSurfaces } from './response/near-surfaces.ts'
import { Sliding } from './response/sliding.ts'
import { Carrying } from './solver/carrying.ts'
import { SolvedCourses } from './solver/courses.ts'
import { LastingContacts } from './solver/lasting-contacts.ts'
import { Resting } from './solver/resting.ts'
import { Solver } from './solver/solver.ts'
import type { PhysicsTables, Stages } from './stages.ts'
import { launch } from './state/forces.ts'
import { Jams } from './state/jams.ts'
import { movedLayersOf } from './state/layers.ts'
import { Manifold } from './state/manifold.ts'
import { offerMover } from './state/mover-geometry.ts'
import { PairCache } from './state/pair-cache.ts'

/** Installs the stages that make the movers that meet some terms collide with each other. */
export function installMoverContacts(
  world: World,
  tables: PhysicsTables,
  stages: Stages,
  terms: readonly Term[],
): void {
  const { bodies, materials, manifold, budget, impacts, hits, preSolve } = tables
  const kernel = kernelOf(world)
  const hasAll = terms.length === 0
  const layers = movedLayersOf(world)
  const disabledPairs = new PairCache(2, 'by entity, oldest first')
  const jams = new Jams(kernel.storage.ids)
  kernel.memory.keep('ball passes', disabledPairs)
  kernel.memory.keep('jams', jams)
  kernel.memory.keep('chatter', jams.chatter)

  const index = new MoverIndex(world, bodies, !hasAll)
  const pairs = new MoverPairs(bodies, index, layers, jams, disabledPairs)
  const newManifold = (): Manifold => new Manifold(bodies, stages.colliders, materials, tables.disabledPairs)
  const crushFinder = new CrushFinder(bodies, index, layers, newManifold())
  const surfaces = new NearSurfaces(newManifold(), jams, crushFinder)
  const resting = new Resting(bodies, materials, jams)
  const depenetration = new MoverDepenetration(bodies, materials, resting, jams, surfaces.all)
  const courses = new SolvedCourses(bodies, index)
  const lasting = new LastingContacts(bodies, resting, jams, surfaces.solvable, stages)
  const solver = new Solver(kernel, bodies, materials, jams, lasting, courses)
  const prediction = new MoverImpacts(
    bodies,
    impacts,
    budget,
    index,
    pairs,
    layers,
    disabledPairs,
    resting,
    solver,
    stages,
  )
  const response = new MoverResponse(
    bodies,
    materials,
    budget,
    hits,
    disabledPairs,
    preSolve,
    resting,
    jams,
    courses,
    stages,
  )
  const carrying = new Carrying(bodies, courses, surfaces.all)
  const sliding = new Sliding(bodies, manifold, courses, stages)

  stages.movers = {
    hasAll,
    collect(mover, near) {
      if (pairs.isMember[mover] === 0) return
      const others = new Set<Entity>()
      index.visitAround(mover, { visit: (_, other) => others.add(other).size > 0 })
      for (const other of others)
        if (layers.meet(mover, other) && bodies.stillMoves(other) && !disabledPairs.has(mover, other))
          offerMover(bodies, mover, other, near)
    },
    solve() {
      layers.update()
      for (const mover of disabledPairs.entities) response.enablePartedPairs(mover)
      pairs.setMembers(kernel.queries.find([...terms, ...kindsIn(world).movers]))
      solver.begin(pairs.isMember)
      pairs.setMargin(resting.fastest * DT)
      pairs.find()
      depenetration.separate(pairs)
      if (stages.turning) depenetration.takeBackTurns(pairs, stages.turning)
      carrying.begin(pairs.adjacent)
      solver.solve(pairs)
    },
    predictAll() {
      prediction.predictAll()
      for (const mover of courses.diverted) prediction.predict(mover)
    },
    predict(mover) {
      if (pairs.isMember[mover] === 0) return
      if (disabledPairs.of(mover)) response.enablePartedPairs(mover)
      prediction.predict(mover)
    },
    respond(mover, partner) {
      if (prediction.isDue(mover, partner) && response.respond(mover, partner)) return true
      bodies.catchUp(mover)
      if (bodies.hasGravity && bodies.isSolved[mover] === 0) launch(bodies, mover)
      return false
    },
  }
  stages.crowd = {
    slide: (mover) => sliding.slide(mover),
    release: (mover) => courses.release(mover),
    crushIfPinned(mover) {
      if (pairs.isMember[mover] === 0 || !(jams.has(mover) || budget.waits(mover))) return
      for (const contact of manifold.blocking())
        if (crushFinder.isPinned(mover, contact)) stages.solids?.crush(mover, contact)
    },
  }
  stages.after.push(() => {
    carrying.end()
    solver.remember()
  })
}
