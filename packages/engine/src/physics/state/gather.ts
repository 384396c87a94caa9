import { Position } from '../../components/motion.ts'
import { lengthenColumns, moveFlags } from '../../geometry/columns.ts'
import { kindsIn } from '../../shapes/kinds.ts'
import type { Entity } from '../../world/entity.ts'
import { kernelOf } from '../../world/kernel.ts'
import type { World } from '../../world/world.ts'
import { type Bodies, MOVING, movedShapesOf } from './bodies.ts'
import { copyRuns, runsOf } from './runs.ts'

/**
 * Copies the world into the bodies' table. Those with no `Velocity` are copied only when they change, so they cost
 * nothing otherwise. Returns the entities that have changed.
 */
export function gather(world: World, bodies: Bodies): readonly Entity[] {
  const kernel = kernelOf(world)
  const kinds = kindsIn(world)
  const { queries } = kernel
  const { traces } = bodies
  const position = kernel.store(Position)
  // One bad number would spread to every body that it met, and hide where it came from.
  kernel.checks.checkWritten([...MOVING, ...kinds.components])
  for (const { checkMovers, table, store } of kinds.all)
    checkMovers?.(queries.find([table.component, ...kinds.movers]), store)

  bodies.now = 0
  bodies.count = kernel.storage.ids.highest + 1
  if (bodies.count > bodies.clock.length) lengthenColumns(bodies, bodies.count)
  if (bodies.teleported.size > 0) bodies.teleported.clear()
  bodies.shapes.reserve(bodies.count)
  traces.rewind(bodies.clock)
  traces.begin(bodies.count)
  traces.tick = kernel.tick
  traces.revision = kernel.storage.table(Position).revision
  bodies.x = traces.endX
  bodies.y = traces.endY
  const moving = queries.find(MOVING)
  if (moving !== bodies.moving) bodies.runs = runsOf(moving)
  bodies.moving = moving
  const movers = queries.find(kinds.movers)
  moveFlags(bodies.isMover, bodies.movers, movers)
  bodies.movers = movers
  const { runs, velocity } = bodies
  for (const column of [traces.startX, bodies.x]) copyRuns(runs, position.x, column)
  for (const column of [traces.startY, bodies.y]) copyRuns(runs, position.y, column)
  copyRuns(runs, velocity.x, bodies.vx)
  copyRuns(runs, velocity.y, bodies.vy)

  const changed = bodies.shapes.update()
  for (const e of changed) {
    if (bodies.stillMoves(e)) continue
    traces.startX[e] = bodies.x[e] = position.x[e]
    traces.startY[e] = bodies.y[e] = position.y[e]
    bodies.vx[e] = bodies.vy[e] = 0
  }
  movedShapesOf(world).changed = changed
  return changed
}
