import { Velocity } from '../components/motion.ts'
import { assemble } from '../physics/assemble.ts'
import type { ContactHandler } from '../physics/response/pre-solve.ts'
import { FUNCTION } from '../world/arguments.ts'
import { kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import type { Schema } from '../world/schema.ts'
import { named } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'
import { checkedSystemOptions } from './system-options.ts'

interface MovementOptions<S extends Schema = Schema> {
  /** Called at the instant of each hit, to decide it. */
  readonly onContact?: ContactHandler<S>
}

/** A reload brings a new list of systems, and so a new pipeline. */
const pipelineOf = perWorld((): { systems?: object; step?: () => void } => ({}))

/** Advances everything that has a `Velocity`, from one contact to the next. The contact systems say what can be hit. */
export function movement<S extends Schema = Schema>(options: MovementOptions<S> = {}): System<S> {
  const { onContact } = checkedSystemOptions('movement', options, { onContact: FUNCTION })
  const run = (world: World): void => {
    const pipeline = pipelineOf(world)
    const { systems } = kernelOf(world)
    if (pipeline.systems !== systems) pipeline.step = assemble(world, onContact as ContactHandler | undefined)
    pipeline.systems = systems
    pipeline.step?.()
  }
  return named('movement', run, { runsContacts: true, serves: [Velocity] })
}
