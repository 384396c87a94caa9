import { kernelOf, systemRunner } from '../world/kernel.ts'
import type { Schema } from '../world/schema.ts'
import { flattened, group, type OtherSystem } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { DrawList } from './draw-list.ts'
import type { Picture } from './picture.ts'
import type { Placement } from './view.ts'

/** A system that runs once for each displayed frame. It reads the world and adds to the draw list. */
export interface DrawSystem<S extends Schema = Schema> extends OtherSystem {
  readonly kind: 'draw'
  readonly run: (world: World<S>, picture: Picture) => void
  /** Runs before any draw system does. */
  readonly prepare?: (picture: Picture) => void
  /** Runs in a page after each step, when `world.events` holds that step's. */
  readonly listen?: (world: World<S>) => void
}

/** Makes a draw system. What it adds covers what the draw systems before it in the list added. */
export function drawSystem<S extends Schema = Schema>(
  name: string,
  run: (world: World<S>, list: DrawList) => void,
): System<S> {
  if (typeof run !== 'function') throw new Error('drawSystem takes a name, then a function.')
  const system: DrawSystem<S> = { kind: 'draw', name, run: (world, picture) => run(world, new DrawList(picture)) }
  return group(name, [system])
}

/**
 * Fills in a picture's rows. With a placement they are for a canvas, and culled. `overlays` follow the game's systems.
 */
export function compose(picture: Picture, placement?: Placement, overlays: Iterable<DrawSystem> = []): Picture {
  const { world } = picture
  if (kernelOf(world).running) throw new Error('draw() cannot be called from a system or from setup.')
  kernelOf(world).checks.checkChanges()
  forEachDrawSystem(world, (system) => system.prepare?.(picture), overlays)
  picture.begin(placement)
  forEachDrawSystem(world, (system) => system.run(world, picture), overlays)
  picture.rows.finish()
  return picture
}

/** While `call` runs, the world refuses changes, and errors name the system. */
export function forEachDrawSystem(
  world: World,
  call: (system: DrawSystem) => void,
  overlays: Iterable<DrawSystem> = [],
): void {
  const kernel = kernelOf(world)
  const systems = [...flattened(kernel.game.systems), ...overlays]
  systems.forEach((system, index) => {
    if (isDrawSystem(system)) kernel.run(systemRunner('draw', system, index), () => call(system))
  })
}

export function isDrawSystem(system: object): system is DrawSystem {
  return 'kind' in system && system.kind === 'draw'
}
