import type { Filled } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { perWorld } from '../world/per-world.ts'
import type { World } from '../world/world.ts'
import type { GameMap, MapLevel } from './game-map.ts'
import { levelOf, type SpawnMapOptions } from './options.ts'
import { FromMap, type Item, planOf, titleOf } from './plan.ts'

/** What `spawnMap` has made. */
export interface SpawnedMap {
  /** The layers of tiles and the images, by name. Of several with one name, the hindmost. */
  readonly layers: Readonly<Record<string, Entity>>
  readonly objects: readonly Entity[]
  /** The level's, in the game, as a `Camera` takes them. */
  readonly bounds: MapLevel['bounds']
}

/** An item, the entity that was made for it, and the parts that that was given. */
export interface SpawnedItem {
  readonly item: Item
  readonly entity: Entity
  readonly parts: readonly Filled[]
}

/** One call of `spawnMap`, kept so that an edit to the map can be applied. It is no part of the game's state. */
export interface SpawnCall {
  readonly map: GameMap
  readonly options: SpawnMapOptions
  spawned: readonly SpawnedItem[]
}

export const spawnCallsOf = perWorld(() => new Set<SpawnCall>())

/** The last call that spawned each id. */
const ownersOf = perWorld(() => new Map<number, SpawnCall>())
/** No entity's id. It stands for the latest call, which may have spawned nothing. */
const LATEST = -1

/** Spawns a level: an entity for each layer of tiles, each image and each object. If that fails, it leaves none. */
export function spawnMap(world: World, map: GameMap, options: SpawnMapOptions = {}): SpawnedMap {
  const items = planOf(map, options, world.size)
  // Ties in order go by id, and freed ids come back in any order.
  const entities = items.map(() => world.spawn()).sort((a, b) => a - b)
  forgetCallsReplacedBy(world, entities)
  try {
    const entityOf = referencesOf(items, entities)
    const spawned = items.map((item, at) =>
      namingErrors(item, () => {
        const parts = item.parts(entities[at], entityOf)
        world.add(entities[at], ...parts)
        return { item, entity: entities[at], parts }
      }),
    )
    const call = { map, options, spawned }
    const owners = ownersOf(world)
    spawnCallsOf(world).add(call)
    for (const e of [LATEST, ...entities]) owners.set(e, call)
  } catch (error) {
    for (const e of entities) world.despawn(e)
    throw error
  }

  const { x = 0, y = 0 } = options.at ?? {}
  const { left, top, right, bottom } = levelOf(map, options).bounds
  const layers = items.flatMap(({ object, placed }, at) => (object ? [] : [[placed.layer.name, entities[at]]]))
  return {
    layers: Object.fromEntries(layers.reverse()),
    objects: entities.filter((_, at) => items[at].object),
    bounds: { left: left + x, top: top + y, right: right + x, bottom: bottom + y },
  }
}

/** Looking only at the calls whose ids have been taken keeps the spawning of many rooms from being quadratic. */
function forgetCallsReplacedBy(world: World, entities: readonly Entity[]): void {
  const owners = ownersOf(world)
  for (const call of new Set([LATEST, ...entities].map((e) => owners.get(e)))) {
    if (call && !call.spawned.some((spawned) => isStillSpawned(world, spawned))) spawnCallsOf(world).delete(call)
  }
}

/** Returns a function that gives the entity of an object, by its id. */
export function referencesOf(items: readonly Item[], entities: readonly Entity[]): (id: unknown) => Entity | undefined {
  const byId = new Map<unknown, Entity>(items.map(({ object }, at) => [object?.id, entities[at]] as const).reverse())
  return (id) => byId.get(id) || undefined
}

/** Names the item in any error. */
export function namingErrors(item: Item, make: () => SpawnedItem): SpawnedItem {
  try {
    return make()
  } catch (cause) {
    throw new Error(`Cannot spawn ${titleOf(item)}. ${(cause as Error).message}`, { cause })
  }
}

/** Whether an id still belongs to the entity that was made for an item. */
export function isStillSpawned(world: World, { entity, item }: SpawnedItem): boolean {
  if (!world.alive(entity) || !world.has(entity, FromMap)) return false
  const { layer, id } = world.get(entity, FromMap)
  return layer === item.placed.layer.name && id === (item.object?.id ?? '')
}
