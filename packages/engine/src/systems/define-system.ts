import { checked, FUNCTION, TEXT } from '../world/arguments.ts'
import type { Schema } from '../world/schema.ts'
import { flattened, group, named, type OtherSystem, runStepSystem } from '../world/system-list.ts'
import type { System, World } from '../world/world.ts'

/**
 * Makes one entry for a game's list out of a step system and any others that go with it, such as a draw system. The
 * step system gets a name that survives minifying, for errors, the inspector and a component's `system` rule.
 */
export function defineSystem<S extends Schema = Schema>(
  name: string,
  run: System<S>,
  ...others: NoInfer<System<S> | OtherSystem>[]
): System<S> {
  checked("A system's name", name, TEXT)
  if ('parts' in checked(`The second argument of system "${name}"`, run, FUNCTION)) {
    throw new Error(`The second argument of system "${name}" must be a function of the world. List the rest after it.`)
  }
  return group(name, [named(name, (world: World) => runStepSystem(run, world), { ...run }), ...flattened(others)])
}
