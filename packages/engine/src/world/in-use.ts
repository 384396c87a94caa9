import type { AnyComponent } from './component.ts'
import { kernelOf } from './kernel.ts'

/** Whether a world has met one of the engine's components. Asking for its table would clash with a game's namesake. */
export function isInUse(world: object, component: AnyComponent): boolean {
  return kernelOf(world).storage.tables.named(component.name)?.component === component
}
