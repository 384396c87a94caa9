import { Position } from '../components/motion.ts'
import { pathsOf } from '../contacts/paths.ts'
import type { Point } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import type { OtherSystem, Schema } from '../world/game.ts'
import { kernelOf, systemRunner } from '../world/kernel.ts'
import { DT, type World } from '../world/world.ts'
import { type Drawing, DrawList } from './draw-list.ts'

/** A system that runs once for each displayed frame. It reads the world and adds to the draw list. */
export interface DrawSystem<S extends Schema = Schema> extends OtherSystem<S> {
  readonly kind: 'draw'
  readonly run: (world: World<S>, list: DrawList) => void
}

/** Makes a draw system. What it adds covers what the draw systems before it in the list added. */
export function drawSystem<S extends Schema = Schema>(name: string, run: DrawSystem<S>['run']): DrawSystem<S> {
  if (typeof run !== 'function') throw new Error('drawSystem takes a name, then a function.')
  return { kind: 'draw', name, run }
}

/** Runs a world's draw systems. `progress` says how far through the last step to show it, from 0 to 1. */
export function draw(world: World, progress = 1): readonly Drawing[] {
  const kernel = kernelOf(world)
  if (kernel.running) throw new Error('draw() cannot be called from a system or from setup.')
  kernel.checks.checkChanges()
  const position = kernel.store(Position)
  const paths = pathsOf(world)

  const list = new DrawList((e: Entity): Point => {
    const point = { x: position.x[e], y: position.y[e] }
    if (paths.leadsTo(e, position)) paths.pointAt(e, progress * DT, point)
    return point
  })
  kernel.game.systems.forEach((system, index) => {
    if (isDrawSystem(system)) kernel.run(systemRunner('draw', system.name, index), () => system.run(world, list))
  })
  return list.drawings
}

function isDrawSystem(system: object): system is DrawSystem {
  return 'kind' in system && system.kind === 'draw'
}
