import type { AnyComponent } from './component.ts'
import { kernelOf } from './kernel.ts'

/** Whether a world uses one of the engine's components. `storage.table` would throw if the game had one of that name. */
export function isInUse(world: object, component: AnyComponent): boolean {
  return kernelOf(world).storage.tables.named(component.name)?.component === component
}
