import type { AnyComponent } from './component.ts'
import type { Entity } from './entity.ts'
import { kernelOf } from './kernel.ts'
import type { World } from './world.ts'

/** Takes a component that has run its course from an entity, and despawns the entity if it has nothing else. */
export function removeOrDespawn(world: World, entity: Entity, component: AnyComponent): void {
  const { all } = kernelOf(world).storage.tables
  if (all.some(({ name, members }) => name !== component.name && members.has(entity))) world.remove(entity, component)
  else world.despawn(entity)
}
