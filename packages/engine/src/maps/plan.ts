import { Name } from '../components/looks.ts'
import type { Point } from '../geometry/box.ts'
import { isRecord } from '../world/arguments.ts'
import { component, type Filled, filledOf, type Part } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import type { Size } from '../world/schema.ts'
import { shown } from '../world/wording.ts'
import type { GameMap, MapObject } from './game-map.ts'
import { imageParts, type PlacedLayer, palettesOf, tileParts } from './layer-parts.ts'
import { objectParts } from './object-parts.ts'
import { checkOptions, layersOf, levelOf, type SpawnMapOptions } from './options.ts'
import { rolesOfLayer } from './roles.ts'

/** Marks what `spawnMap` has made, with the name of its layer and, if it is an object, its id and class. */
export const FromMap = component('FromMap', { layer: '', id: '', class: '' })

/** One entity that a map calls for. */
export interface Item {
  readonly placed: PlacedLayer
  readonly object: MapObject | undefined
  /** `entityOf` gives that of an object, by its id. */
  parts(entity: Entity, entityOf: (id: unknown) => Entity | undefined): Filled[]
}

/** What a map calls for on a stage of some size, from back to front. */
export function planOf(map: GameMap, options: SpawnMapOptions, [width, height]: Size): Item[] {
  checkOptions(map, options)
  const { at = { x: 0, y: 0 }, tiles = {}, solid } = options
  const level = levelOf(map, options)
  const layers = layersOf(level, options)
  const paletteFor = palettesOf(map, tiles)
  // The game's own entities have order 0, which puts them with the topmost objects.
  const topmost = layers.map(({ kind, visible }) => kind === 'objects' && visible).lastIndexOf(true)
  return layers.flatMap((layer, index): Item[] => {
    const placed = {
      // Parallax is measured from the middle of the stage, and the map's from its own origin.
      x: at.x + layer.x + (width / 2 - at.x - level.parallaxOrigin.x) * (1 - layer.parallaxX),
      y: at.y + layer.y + (height / 2 - at.y - level.parallaxOrigin.y) * (1 - layer.parallaxY),
      layer,
      order: index - (topmost < 0 ? layers.length : topmost),
      roles: rolesOfLayer(layer, solid),
    }
    if (layer.kind === 'objects') return layer.objects.map((object) => objectItem(object, placed, at, options))
    const own = (): Part[] =>
      layer.kind === 'image'
        ? imageParts({ ...placed, layer })
        : tileParts({ ...placed, layer }, paletteFor(placed.roles))
    const marks = [FromMap({ layer: layer.name, class: layer.class }), Name({ value: layer.name })]
    return [{ placed, object: undefined, parts: () => [...marks, ...own()].map(filledOf) }]
  })
}

function objectItem(object: MapObject, placed: PlacedLayer, at: Point, options: SpawnMapOptions): Item {
  const { layer } = placed
  return {
    placed,
    object,
    parts(entity, entityOf) {
      const inGame = (value: unknown): unknown => {
        if (Array.isArray(value)) return value.map(inGame)
        if (!isRecord(value)) return value
        if ('$ref' in value) return entityOf(value.$ref)
        const point = value.$point as Point | undefined
        if (point) return { x: at.x + point.x, y: at.y + point.y }
        return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, inGame(member)]))
      }
      const place = { x: placed.x + object.x * layer.scaleX, y: placed.y + object.y * layer.scaleY }
      const spawned = { ...object, ...place, entity, properties: inGame(object.properties) as MapObject['properties'] }
      return [
        FromMap({ layer: layer.name, id: object.id, class: object.class }),
        ...objectParts(spawned, placed, options),
      ]
    },
  }
}

/** As an error names it. */
export function titleOf({ placed, object }: Item): string {
  const layer = `the layer ${shown(placed.layer.name)}`
  return object ? `the object ${shown(object.name || object.class || object.id)} in ${layer}` : layer
}
