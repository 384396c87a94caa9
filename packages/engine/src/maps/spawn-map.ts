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

/** One call of `spawnMap`, kept so that an edit to the map can be applied. It is no part of the game's state. */
export interface Spawning {
  readonly map: GameMap
  readonly options: SpawnMapOptions
  items: readonly Item[]
  entities: readonly Entity[]
}

export const spawningsOf = perWorld(() => new Set<Spawning>())

/** Spawns a level: an entity for each layer of tiles, each image and each object. If that fails, it leaves none. */
export function spawnMap(world: World, map: GameMap, options: SpawnMapOptions = {}): SpawnedMap {
  const items = planOf(map, options, world.size)
  // Ties in order go by id, and freed ids come back in any order.
  const entities = items.map(() => world.spawn()).sort((a, b) => a - b)
  try {
    fill(world, items, entities, () => true)
  } catch (error) {
    for (const e of entities) world.despawn(e)
    throw error
  }

  const spawnings = spawningsOf(world)
  const fresh = new Set(entities)
  const isLive = (each: Spawning): boolean =>
    each.entities.some((e, at) => !fresh.has(e) && isStill(world, e, each.items[at]))
  for (const spawning of spawnings) if (!isLive(spawning)) spawnings.delete(spawning)
  spawnings.add({ map, options, items, entities })

  const { x = 0, y = 0 } = options.at ?? {}
  const { left, top, right, bottom } = levelOf(map, options).bounds
  const layers = items.flatMap(({ object, placed }, at) => (object ? [] : [[placed.layer.name, entities[at]]]))
  return {
    layers: Object.fromEntries(layers.reverse()),
    objects: entities.filter((_, at) => items[at].object),
    bounds: { left: left + x, top: top + y, right: right + x, bottom: bottom + y },
  }
}

/** Gives some of the items' entities their parts. */
export function fill(
  world: World,
  items: readonly Item[],
  entities: readonly Entity[],
  isWanted: (at: number) => boolean,
): void {
  const byId = new Map<unknown, Entity>(items.map(({ object }, at) => [object?.id, entities[at]] as const).reverse())
  items.forEach((item, at) => {
    try {
      if (isWanted(at)) world.add(entities[at], ...item.parts(entities[at], (id) => byId.get(id) || undefined))
    } catch (cause) {
      throw new Error(`Cannot spawn ${titleOf(item)}. ${(cause as Error).message}`, { cause })
    }
  })
}

/** Whether an id still belongs to the entity that was made for an item. */
export function isStill(world: World, e: Entity, { placed, object }: Item): boolean {
  if (!world.alive(e) || !world.has(e, FromMap)) return false
  const { layer, id } = world.get(e, FromMap)
  return layer === placed.layer.name && id === (object?.id ?? '')
}
