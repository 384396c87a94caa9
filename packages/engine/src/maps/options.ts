import type { Point } from '../geometry/box.ts'
import type { Tile } from '../tiles/tile.ts'
import { ANYTHING, checked, checkedOptions, FINITE, LIST, OBJECT } from '../world/arguments.ts'
import type { Part } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { listed, shown } from '../world/wording.ts'
import type { GameMap, MapLayer, MapLevel, MapObject } from './game-map.ts'

/** An object as it is spawned: its place is in the game, and the references among its properties are entities. */
export interface SpawnedObject extends MapObject {
  readonly entity: Entity
}

export interface SpawnMapOptions {
  /** An LDtk level's name or index. The first by default. */
  readonly level?: string | number
  /** Where the level's origin goes. */
  readonly at?: Readonly<Point>
  /** The layers or groups to spawn, hidden or not. The visible ones by default. */
  readonly layers?: readonly string[]
  /** The layers or groups in which everything is solid. They are spawned even if they are hidden. */
  readonly solid?: readonly string[]
  /** Changes to the tiles of each name. */
  readonly tiles?: Readonly<Record<string, Tile>>
  /** The parts for the objects of each class. A bare component takes its fields from the properties of those names. */
  readonly classes?: Readonly<Record<string, readonly Part[] | ((object: SpawnedObject) => readonly Part[])>>
}

export function checkOptions(map: GameMap, options: SpawnMapOptions): void {
  if (!Array.isArray(map?.levels))
    throw new Error(`spawnMap takes what readMap or tileMap gave, once awaited, but got ${shown(map)}.`)
  checkedOptions('spawnMap', options, {
    level: ANYTHING,
    at: OBJECT,
    layers: LIST,
    solid: LIST,
    tiles: OBJECT,
    classes: OBJECT,
  })
  const { at, layers = [], solid = [], tiles = {}, classes = {} } = options
  if (at) for (const axis of ['x', 'y'] as const) checked(`The ${axis} of at`, at[axis], FINITE)
  const all = map.levels.flatMap(({ layers }) => layers)
  const names = [...new Set(all.flatMap(namesOf))]
  const stray = [...layers, ...solid].find((name) => !names.includes(name))
  if (stray !== undefined) throw new Error(`The map has no layer ${shown(stray)}. Its layers: ${listed(names)}.`)
  const objects = all.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []))
  checkCase('class', Object.keys(classes), new Set(objects.map(classOf)))
  checkCase('tile', Object.keys(tiles), new Set(Object.values(map.tiles).map(({ name = '' }) => name)))
}

/** One table may serve many maps, so a name that this one lacks is a mistake only if it is nearly one that it has. */
function checkCase(what: string, wanted: readonly string[], present: ReadonlySet<string>): void {
  for (const name of wanted.filter((each) => !present.has(each))) {
    const near = [...present].find((each) => each.toLowerCase() === name.toLowerCase() && !wanted.includes(each))
    if (near) throw new Error(`The map has no ${what} ${shown(name)}. Did you mean ${shown(near)}?`)
  }
}

/** An object that has no class goes by its name. */
export function classOf(object: MapObject): string {
  return object.class || object.name
}

export function levelOf({ levels }: GameMap, { level = 0 }: SpawnMapOptions): MapLevel {
  const found = typeof level === 'number' ? levels[level] : levels.find(({ name }) => name === level)
  if (found) return found
  throw new Error(`The map has no level ${shown(level)}. Its levels: ${listed(levels.map(({ name }) => name))}.`)
}

export function layersOf(level: MapLevel, { layers, solid = [] }: SpawnMapOptions): MapLayer[] {
  const asked = [...(layers ?? []), ...solid]
  return level.layers.filter(
    (layer) => (!layers && layer.visible) || namesOf(layer).some((name) => asked.includes(name)),
  )
}

function namesOf({ name, groups }: MapLayer): string[] {
  return [...groups, name]
}
