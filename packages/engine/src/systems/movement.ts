import type { ContactHandler } from '../contacts/decision.ts'
import { Simulation } from '../contacts/simulation.ts'
import { FUNCTION } from '../world/arguments.ts'
import { named, type Schema, type System } from '../world/game.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import { checkedSystemOptions } from './system-options.ts'

export interface MovementOptions<S extends Schema = Schema> {
  /** Called at the instant of each hit, to decide it. */
  readonly onContact?: ContactHandler<S>
}

/** A reload brings a new list of systems, and so a new simulation. */
const builtFor = perWorld((): { systems?: object; simulation?: Simulation } => ({}))

/** Advances everything that has a `Velocity`, from one contact to the next. The contact systems say what can be hit. */
export function movement<S extends Schema = Schema>(options: MovementOptions<S> = {}): System<S> {
  const { onContact } = checkedSystemOptions('movement', options, { onContact: FUNCTION })
  return named('movement', (world) => {
    const built = builtFor(world)
    const { systems } = kernelOf(world)
    if (built.systems !== systems) built.simulation = new Simulation(world, onContact as ContactHandler | undefined)
    built.systems = systems
    built.simulation?.step()
  })
}
