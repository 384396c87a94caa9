import { clamp } from '../geometry/box.ts'
import { lengthened } from '../geometry/columns.ts'
import { kindsIn } from '../shapes/kinds.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import { DT, type World } from '../world/world.ts'
import { MoverIndex } from './broad-phase/mover-index.ts'
import { MoverPairs } from './broad-phase/mover-pairs.ts'
import { typical } from './broad-phase/typical.ts'
import { MoverImpacts } from './impact/mover-impacts.ts'
import { Rows } from './response/crushing.ts'
import { disableHiddenCorners } from './response/ghost-edges.ts'
import { MoverDepenetration } from './response/mover-depenetration.ts'
import { MoverResponse } from './response/mover-response.ts'
import { Sliding } from './response/sliding.ts'
import { LastingContacts, type SurfaceFinder } from './solver/lasting-contacts.ts'
import { Resting } from './solver/resting.ts'
import { Solver } from './solver/solver.ts'
import type { Stages, Tables } from './stages.ts'
import { Jams } from './state/jams.ts'
import { movedLayersOf } from './state/layers.ts'
import { Manifold } from './state/manifold.ts'
import { PairCache } from './state/pair-cache.ts'

/** In a jam, pairs are found once a step within this many pixels, or within this share of a typical mover's reach. */
const JAM_MARGIN = 3
const JAM_MARGIN_SHARE = 0.6

/** Installs the stages that make the movers that meet some terms collide with each other. */
export function installMoverContacts(world: World, tables: Tables, stages: Stages, terms: readonly Term[]): void {
  const { bodies, materials, budget, impacts, hits, preSolve } = tables
  const kernel = kernelOf(world)
  const layers = movedLayersOf(world)
  const disabledPairs = new PairCache(2, 'by entity, oldest first')
  const jams = new Jams(kernel.storage.ids)
  kernel.memory.keep('ball passes', disabledPairs)
  kernel.memory.keep('jams', jams)
  kernel.memory.keep('rattles', jams.rattles)

  const index = new MoverIndex(world, bodies)
  const pairs = new MoverPairs(bodies, index, layers, jams, disabledPairs)
  const newManifold = (): Manifold => new Manifold(bodies, stages.colliders, materials, tables.disabledPairs)
  const rows = new Rows(bodies, index, layers, newManifold())
  const surfaces = newManifold()
  const surfacesNear: SurfaceFinder = (mover, margin) => {
    surfaces.margin = margin
    surfaces.build(mover)
    disableHiddenCorners(surfaces)
    return surfaces
  }
  // The solver could answer a push that there is no room for only by merging the row. It is left to crush.
  const supportsOf: SurfaceFinder = (mover, margin) => {
    const { contacts, count } = surfacesNear(mover, margin)
    for (let at = 0; at < count && jams.has(mover); at++) {
      if (contacts[at].blocks && rows.isPinned(mover, contacts[at])) contacts[at].blocks = false
    }
    return surfaces
  }

  const resting = new Resting(bodies, materials, jams)
  const depenetration = new MoverDepenetration(bodies, materials, resting, jams, surfacesNear)
  const solver = new Solver(
    kernel,
    bodies,
    materials,
    jams,
    new LastingContacts(bodies, resting, jams, supportsOf),
    index,
  )
  const prediction = new MoverImpacts(bodies, impacts, budget, index, pairs, layers, disabledPairs, resting, solver)
  const response = new MoverResponse(bodies, materials, budget, hits, disabledPairs, preSolve, resting, jams, solver)
  const sliding = new Sliding(bodies, tables.manifold, solver, stages)
  let members: readonly Entity[] = []
  let isMember = new Uint8Array(0)

  stages.movers = {
    solve() {
      const movers = kernel.queries.find([...terms, ...kindsIn(world).movers])
      if (movers !== members || isMember.length < bodies.count) {
        isMember = lengthened(isMember, bodies.count)
        for (const e of members) isMember[e] = 0
        for (const e of movers) isMember[e] = 1
        members = movers
      }
      layers.update()
      jams.begin()
      for (const mover of disabledPairs.entities) response.endPassages(mover)
      pairs.margin = resting.fastest * DT
      if (jams.movers.length > 0) {
        const reach = typical(movers.length, 1 / 2, (at) => bodies.shapes.outerRadius[movers[at]])
        pairs.margin = clamp(JAM_MARGIN_SHARE * reach, pairs.margin, JAM_MARGIN)
      }
      solver.expectCourses(isMember)
      pairs.find(movers)
      depenetration.separate(movers, pairs)
      solver.solve(pairs)
    },
    predictAll: () => prediction.predictAll(),
    predict(mover) {
      if (isMember[mover] === 0) return
      if (disabledPairs.of(mover)) response.endPassages(mover)
      prediction.predict(mover)
    },
    respond(mover, partner) {
      if (prediction.canMeet(mover, partner) && response.respond(mover, partner)) return true
      bodies.catchUp(mover)
      if (bodies.hasGravity && bodies.isSolved[mover] === 0) bodies.launch(mover)
      return false
    },
  }
  stages.crowd = {
    slide: (mover) => sliding.slide(mover),
    release: (mover) => solver.release(mover),
    crushIfPinned(mover) {
      if (isMember[mover] === 0 || !(jams.has(mover) || budget.waits(mover))) return
      for (const contact of tables.manifold.blocking()) {
        if (rows.isPinned(mover, contact)) stages.solids?.crush(mover, contact)
      }
    },
  }
  stages.after.push(() => solver.remember())
}
