import { type AnyComponent, type Filled, kindOf } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { checkValues } from '../world/value-checks.ts'
import type { World } from '../world/world.ts'
import type { GameMap } from './game-map.ts'
import { type Item, planOf } from './plan.ts'
import {
  isStillSpawned,
  namingErrors,
  referencesOf,
  type SpawnCall,
  type SpawnedItem,
  spawnCallsOf,
} from './spawn-map.ts'

const GONE = 0 as Entity

/**
 * Makes a map its edited version, and brings what has been spawned from it up to date. Only the fields that the edit
 * has changed are written, so a hero stays where it has walked to. If that fails, the map and the world stay as they
 * were.
 */
export function applyEdit(world: World, map: GameMap, edited: GameMap): void {
  const before = world.snapshot()
  const calls = [...spawnCallsOf(world)].filter(
    (each) => each.map === map && each.spawned.some((spawned) => isStillSpawned(world, spawned)),
  )
  try {
    const updates = calls.map((call) => updated(world, call, edited))
    for (const [at, spawned] of updates.entries()) calls[at].spawned = spawned
  } catch (error) {
    world.restore(before)
    throw error
  }
  Object.assign(map, edited)
  kernelOf(world).edits++
}

function updated(world: World, { spawned, options }: SpawnCall, edited: GameMap): SpawnedItem[] {
  const byKey = new Map(keysOf(spawned.map(({ item }) => item)).map((key, at) => [key, spawned[at]]))
  const items = planOf(edited, options, world.size)
  const formers = keysOf(items).map((key) => byKey.get(key))
  const matched = new Set(formers)
  const living = new Set(spawned.filter((each) => isStillSpawned(world, each)))
  for (const each of living) if (!matched.has(each)) world.despawn(each.entity)
  // What the game has despawned comes back only if it has itself been edited.
  const entities = formers.map((former, at) => {
    if (former && living.has(former)) return former.entity
    return former && isAlike(former.item.object, items[at].object) ? GONE : world.spawn()
  })

  const entityOf = referencesOf(items, entities)
  return items.map((item, at) =>
    namingErrors(item, () => {
      const [former, entity] = [formers[at], entities[at]]
      const given = former && living.has(former) ? former.parts : []
      // A class's function may do more than give parts, so it is not called again for nothing.
      const isSame = former && item.object && isAlike(contentOf(former.item), contentOf(item))
      if (entity === GONE || isSame) return { item, entity, parts: given }
      const parts = item.parts(entity, entityOf)
      change(world, entity, given, parts)
      return { item, entity, parts }
    }),
  )
}

function change(world: World, entity: Entity, from: readonly Filled[], to: readonly Filled[]): void {
  const former = new Map(from.map(({ component, values }) => [component, values]))
  const { storage } = kernelOf(world)
  for (const { component, values } of to) {
    const old = former.get(component)
    former.delete(component)
    if (!old) world.add(entity, { component, values })
    if (!old || !world.has(entity, component)) continue
    // A layer's checksum stands for its tiles, which take long to compare.
    const differs = (field: string): boolean =>
      field === '#contents' ? old.checksum !== values.checksum : !isAlike(old[field], values[field])
    const fields = Object.keys({ ...old, ...values }).filter(differs)
    const changes = Object.fromEntries(fields.map((field) => [field, values[field] ?? defaultOf(component, field)]))
    checkValues(component, changes, entity)
    storage.table(component).write(entity, changes)
  }
  world.remove(entity, ...former.keys())
}

function defaultOf({ defaults }: AnyComponent, field: string): unknown {
  return kindOf(defaults[field]) === 'ref' ? undefined : defaults[field]
}

/** Names that an edit leaves alone. An object keeps its id whatever layer it is in. */
function keysOf(items: readonly Item[]): string[] {
  const counts = new Map<string, number>()
  return items.map(({ placed, object }) => {
    const key = object ? `object ${object.id}` : `layer ${placed.layer.name}`
    counts.set(key, (counts.get(key) ?? 0) + 1)
    return `${counts.get(key)} ${key}`
  })
}

function contentOf({ placed, object }: Item): unknown {
  return [{ ...placed, layer: { ...placed.layer, objects: [] } }, object]
}

function isAlike(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}
