import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import type { GameMap } from './game-map.ts'
import { FromMap, type Item, planOf } from './plan.ts'
import { fill, isStill, type Spawning, spawningsOf } from './spawn-map.ts'

/**
 * Makes a map its edited version, and brings what has been spawned from it up to date. Only what the edit has changed is
 * made again, so a hero stays where it has walked to. If that fails, the map and the world stay as they were.
 */
export function applyEdit(world: World, map: GameMap, edited: GameMap): void {
  const before = world.snapshot()
  const tilesDiffer = !Object.entries(map.tiles).every(([key, tile]) => isAlike(tile, edited.tiles[+key] ?? tile))
  const spawnings = [...spawningsOf(world)].filter(
    ({ map: own, items, entities }) => own === map && entities.some((e, at) => isStill(world, e, items[at])),
  )
  try {
    const updates = spawnings.map((spawning) => updated(world, spawning, edited, tilesDiffer))
    for (const [at, update] of updates.entries()) Object.assign(spawnings[at], update)
  } catch (error) {
    world.restore(before)
    throw error
  }
  Object.assign(map, edited)
  kernelOf(world).edits++
}

function updated(
  world: World,
  spawning: Spawning,
  edited: GameMap,
  tilesDiffer: boolean,
): Pick<Spawning, 'items' | 'entities'> {
  const former = new Map(
    keysOf(spawning.items).map((key, at) => [key, { item: spawning.items[at], e: spawning.entities[at] }]),
  )
  const items = planOf(edited, spawning.options, world.size)
  const changed = new Set<number>()
  const entities = keysOf(items).map((key, at) => {
    const { item, e } = former.get(key) ?? {}
    const kept = item && e && isStill(world, e, item) ? e : undefined
    former.delete(key)
    const isSame =
      item && isAlike(contentOf(item), contentOf(items[at])) && !(tilesDiffer && item.placed.layer.kind === 'tiles')
    if (isSame) return kept ?? (0 as Entity)
    changed.add(at)
    // A layer keeps what the game has added to it. An object starts afresh, but under its id, so references to it hold.
    if (kept && item?.object) strip(world, kept)
    return kept ?? world.spawn()
  })
  for (const { item, e } of former.values()) if (isStill(world, e, item)) world.despawn(e)
  fill(world, items, entities, (at) => changed.has(at))
  return { items, entities }
}

/** Names that an edit leaves alone. */
function keysOf(items: readonly Item[]): string[] {
  const counts = new Map<string, number>()
  return items.map(({ placed, object }) => {
    const key = JSON.stringify([placed.layer.name, object?.id])
    counts.set(key, (counts.get(key) ?? 0) + 1)
    return `${key}${counts.get(key)}`
  })
}

function contentOf({ placed, object }: Item): unknown {
  return object ? [{ ...placed, layer: { ...placed.layer, objects: [] } }, object] : placed
}

function isAlike(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}

function strip(world: World, e: Entity): void {
  const components = kernelOf(world).storage.tables.all.map(({ component }) => component)
  world.remove(e, ...components.filter((component) => component !== FromMap))
}
