// LDtk's JSON, as far as it is used.

import * as v from 'valibot'
import { count, finiteNumber, positiveCount } from '../../world/parsing.ts'

export type RawProject = v.InferOutput<ReturnType<typeof projectSchema>>
export type RawLevel = v.InferOutput<ReturnType<typeof levelSchema>>
export type RawLayer = NonNullable<RawLevel['layerInstances']>[number]
export type RawEntity = RawLayer['entityInstances'][number]
export type RawField = RawLevel['fieldInstances'][number]
export type RawTileset = RawProject['defs']['tilesets'][number]
export type LayerDefinition = RawProject['defs']['layers'][number]
export type TileRect = v.InferOutput<ReturnType<typeof tileRect>>

const pair = () => v.tuple([finiteNumber(), finiteNumber()])
const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), [])
const tileRect = () => v.object({ tilesetUid: finiteNumber(), x: count, y: count, w: count, h: count })
const fields = () => list(v.object({ __identifier: v.string(), __type: v.string(), __value: v.optional(v.unknown()) }))

export function levelSchema() {
  const tile = v.object({ px: pair(), src: pair(), f: v.optional(count, 0), a: v.optional(finiteNumber(), 1) })
  const entity = v.object({
    __identifier: v.string(),
    __pivot: v.optional(pair(), [0, 0]),
    __tile: v.nullish(tileRect()),
    iid: v.optional(v.string(), ''),
    defUid: v.optional(finiteNumber()),
    px: pair(),
    width: count,
    height: count,
    fieldInstances: fields(),
  })
  const layer = v.object({
    __identifier: v.string(),
    __type: v.picklist(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
    __cWid: count,
    __cHei: count,
    __gridSize: positiveCount(),
    __opacity: v.optional(finiteNumber(), 1),
    __pxTotalOffsetX: v.optional(finiteNumber(), 0),
    __pxTotalOffsetY: v.optional(finiteNumber(), 0),
    __tilesetDefUid: v.nullish(finiteNumber()),
    layerDefUid: v.optional(finiteNumber()),
    visible: v.optional(v.boolean(), true),
    // Cells are checked as they are used, which is far quicker.
    intGridCsv: v.optional(v.custom<unknown[]>(Array.isArray), []),
    autoLayerTiles: list(tile),
    gridTiles: list(tile),
    entityInstances: list(entity),
  })
  return v.object({
    identifier: v.string(),
    iid: v.optional(v.string(), ''),
    worldX: v.optional(finiteNumber(), 0),
    worldY: v.optional(finiteNumber(), 0),
    pxWid: count,
    pxHei: count,
    __bgColor: v.nullish(v.string()),
    bgRelPath: v.nullish(v.string()),
    __bgPos: v.nullish(
      v.object({
        topLeftPx: pair(),
        scale: pair(),
        cropRect: v.tuple([finiteNumber(), finiteNumber(), finiteNumber(), finiteNumber()]),
      }),
    ),
    __neighbours: list(v.object({ levelIid: v.optional(v.string(), '') })),
    externalRelPath: v.nullish(v.string()),
    fieldInstances: fields(),
    layerInstances: v.nullish(v.array(layer)),
  })
}

export function projectSchema() {
  const world = { worldLayout: v.nullish(v.string()), levels: list(levelSchema()) }
  const tileset = v.object({
    uid: finiteNumber(),
    identifier: v.optional(v.string(), ''),
    relPath: v.nullish(v.string()),
    pxWid: count,
    pxHei: count,
    tileGridSize: positiveCount(),
    spacing: v.optional(count, 0),
    padding: v.optional(count, 0),
    enumTags: list(v.object({ enumValueId: v.string(), tileIds: v.array(count) })),
    customData: list(v.object({ tileId: count, data: v.string() })),
  })
  const layer = v.object({
    uid: finiteNumber(),
    parallaxFactorX: v.optional(finiteNumber(), 0),
    parallaxFactorY: v.optional(finiteNumber(), 0),
    parallaxScaling: v.optional(v.boolean(), false),
    tilePivotX: v.optional(finiteNumber(), 0),
    tilePivotY: v.optional(finiteNumber(), 0),
    intGridValues: list(
      v.object({
        value: count,
        identifier: v.nullish(v.string()),
        color: v.optional(v.string()),
        tile: v.nullish(tileRect()),
      }),
    ),
  })
  const entity = v.object({ uid: finiteNumber(), tileRenderMode: v.optional(v.string(), 'FitInside') })
  return v.object({
    ...world,
    worlds: list(v.object(world)),
    defs: v.object({ tilesets: list(tileset), layers: list(layer), entities: list(entity) }),
  })
}
