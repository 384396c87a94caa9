import type { ContactHandler } from '../contacts/decision.ts'
import { Simulation } from '../contacts/simulation.ts'
import { named, type Schema, type System } from '../world/game.ts'
import { perWorld } from '../world/per-world.ts'

export interface MovementOptions<S extends Schema = Schema> {
  /** Called at the instant of each hit, to decide it. */
  readonly onContact?: ContactHandler<S>
}

/** Advances everything that has a `Velocity`, from one contact to the next. The contact systems say what can be hit. */
export function movement<S extends Schema = Schema>({ onContact }: MovementOptions<S> = {}): System<S> {
  const simulationOf = perWorld((world) => new Simulation(world, onContact as ContactHandler | undefined))
  return named('movement', (world) => simulationOf(world).step())
}
