import { Position, Velocity } from '../../components/motion.ts'
import { lengthenColumns } from '../../geometry/lengthened.ts'
import { kindsIn } from '../../shapes/kinds.ts'
import { checkGeometry } from '../../shapes/world-shapes.ts'
import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import { kernelOf } from '../../world/kernel.ts'
import type { World } from '../../world/world.ts'
import { type Bodies, movedShapesOf } from './bodies.ts'

type Vectors = Store<typeof Position.defaults>

const MOVING = [Position, Velocity]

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
  for (const { canMove, table } of kinds.all) {
    const [e] = canMove ? [] : queries.find([table.component, ...kinds.movers])
    if (e)
      throw new Error(`Entity ${e} has a ${table.name} and a Velocity, so it needs Solid, Breakable or HitArea too.`)
  }

  bodies.now = 0
  bodies.count = kernel.storage.ids.highest + 1
  if (bodies.count > bodies.clock.length) lengthenColumns(bodies, bodies.count)
  if (bodies.teleported.size > 0) bodies.teleported.clear()
  bodies.shapes.reserve(bodies.count)
  traces.begin(bodies.count)
  traces.tick = kernel.tick
  bodies.x = traces.endX
  bodies.y = traces.endY
  bodies.moving = queries.find(MOVING)
  setMovers(bodies, queries.find(kinds.movers))
  // A store that was kept from earlier is written without the checks knowing.
  if (!Number.isFinite(copyMoving(bodies, position))) checkGeometry(world)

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

function setMovers(bodies: Bodies, movers: readonly Entity[]): void {
  if (movers === bodies.movers) return
  for (const e of bodies.movers) bodies.isMover[e] = 0
  for (const e of movers) bodies.isMover[e] = 1
  bodies.movers = movers
}

/** Returns the sum of all that it copied. */
function copyMoving({ moving, x, y, vx, vy, clock, velocity, traces }: Bodies, position: Vectors): number {
  const { startX, startY } = traces
  const { x: positionX, y: positionY } = position
  const { x: velocityX, y: velocityY } = velocity
  let sum = 0
  for (let index = 0; index < moving.length; index++) {
    const e = moving[index]
    startX[e] = x[e] = positionX[e]
    startY[e] = y[e] = positionY[e]
    vx[e] = velocityX[e]
    vy[e] = velocityY[e]
    clock[e] = 0
    sum += x[e] + y[e] + (vx[e] + vy[e])
  }
  return sum
}
