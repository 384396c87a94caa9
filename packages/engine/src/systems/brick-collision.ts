import { Breakable, Solid } from '../components/roles.ts'
import { Ledges } from '../physics/impact/one-way.ts'
import { SolidPieces } from '../physics/impact/solid-pieces.ts'
import { SolidTiles } from '../physics/impact/solid-tiles.ts'
import { Solids } from '../physics/impact/solids.ts'
import { followCurves } from '../physics/response/curves.ts'
import { Depenetration } from '../physics/response/depenetration.ts'
import { CORNER_TRIES, facePolygon, strikeCorners } from '../physics/response/ghost-edges.ts'
import { KinematicPushes } from '../physics/response/kinematic.ts'
import type { ContactSystem, PhysicsTables, Stages } from '../physics/stages.ts'
import { STAGE } from '../physics/state/collider.ts'
import type { ContactPoint } from '../physics/state/manifold.ts'
import type { Entity } from '../world/entity.ts'
import { event } from '../world/events.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { checkNoOptions } from './system-options.ts'

/** Sent when a `Breakable` loses its last hit. It is already despawned, but its components can still be read. */
export const Broken = event<{ readonly entity: Entity; readonly by: Entity }>('Broken')

/** Sent when a solid leaves a mover no room. The solid then passes through it until the two are apart. */
export const Crushed = event<{ readonly entity: Entity; readonly by: Entity }>('Crushed')

/** Makes movers collide with `Solid` and `Breakable` shapes and with solid tiles, and damages the breakable ones. */
export function brickCollision(...none: []): ContactSystem {
  checkNoOptions('brickCollision', none)
  return { kind: 'contact', name: 'brickCollision', serves: [Solid, Breakable], install }
}

function install(
  world: World,
  { bodies, manifold, budget, impacts, disabledPairs }: PhysicsTables,
  stages: Stages,
): void {
  const kernel = kernelOf(world)
  const breakables = kernel.storage.table(Breakable).members
  const breakable = kernel.peek(Breakable)
  const ledges = new Ledges(bodies, impacts, disabledPairs)
  const pieces = new SolidPieces(bodies, impacts, ledges, disabledPairs, stages)
  const kinematic = new KinematicPushes(bodies)
  const depenetration = new Depenetration(bodies, manifold)
  kernel.memory.keep('ledges', ledges.stands)
  kernel.memory.keep('pushes', kinematic.pushes)

  // A falling mover gets no second try: its supports take up any bounce that leads into them.
  const isStuck = (): boolean =>
    manifold.count > 1 && (bodies.falls(manifold.mover) || budget.isChattering(manifold.mover, CORNER_TRIES))

  const isSmooth = ({ entity }: ContactPoint): boolean =>
    bodies.shapes.isRound[manifold.mover] === 1 && !breakables.has(entity)

  function crush(mover: Entity, contact: ContactPoint): void {
    manifold.disable(contact.collider)
    disabledPairs.put(mover, contact.collider)
    kernel.events.emit(Crushed, { entity: mover, by: contact.entity })
  }

  function damage(mover: Entity, { entity, damage }: ContactPoint): void {
    if (damage === 0 || !breakables.has(entity)) return
    breakable.hits[entity] = Math.max(breakable.hits[entity] - damage, 0)
    if (breakable.hits[entity] > 0) return
    world.despawn(entity)
    kernel.events.emit(Broken, { entity, by: mover })
  }

  stages.colliders.push(
    new Solids(world, bodies, impacts, ledges, pieces),
    new SolidTiles(world, bodies, impacts, ledges),
  )
  stages.before.push(() => kinematic.begin())
  stages.after.push(() => ledges.remember())
  stages.solids = {
    facePolygon: (contact) => facePolygon(contact, manifold, isStuck()),
    strikeCorners: (isSideStruck) => strikeCorners(manifold, isSideStruck, isStuck()),
    followCurves: (velocity) => followCurves(manifold, velocity, isSmooth),
    crush,
    depenetrate(mover) {
      for (const contact of depenetration.free(mover)) if (contact.enabled) crush(mover, contact)
    },
    limitSpeed: (mover, bounce) => kinematic.limit(mover, manifold, bounce),
    strike(mover, contact) {
      if (contact.entity === STAGE) return
      damage(mover, contact)
      kinematic.note(mover, contact)
      if (bodies.takesPart(contact.entity)) return
      manifold.disable(contact.collider)
      bodies.halt(contact.entity)
    },
  }
}
