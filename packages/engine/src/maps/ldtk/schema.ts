// LDtk's JSON, as far as it is used.
import * as v from 'valibot'
import { count, positiveCount } from '../../sheets/parsing.ts'

export type RawProject = v.InferOutput<ReturnType<typeof projectSchema>>
export type RawLevel = v.InferOutput<ReturnType<typeof levelSchema>>
export type RawLayer = NonNullable<RawLevel['layerInstances']>[number]
export type RawEntity = RawLayer['entityInstances'][number]
export type RawField = RawLevel['fieldInstances'][number]
export type RawTileset = RawProject['defs']['tilesets'][number]
export type LayerDefinition = RawProject['defs']['layers'][number]
export type TileRect = v.InferOutput<ReturnType<typeof tileRect>>

const real = () => v.pipe(v.number(), v.finite())
const pair = () => v.tuple([real(), real()])
const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), [])
const tileRect = () => v.object({ tilesetUid: real(), x: count, y: count, w: count, h: count })
const fields = () => list(v.object({ __identifier: v.string(), __type: v.string(), __value: v.optional(v.unknown()) }))

export function levelSchema() {
  const tile = v.object({ px: pair(), src: pair(), f: v.optional(count, 0), a: v.optional(real(), 1) })
  const entity = v.object({
    __identifier: v.string(),
    __pivot: v.optional(pair(), [0, 0]),
    __tile: v.nullish(tileRect()),
    iid: v.optional(v.string(), ''),
    defUid: v.optional(real()),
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
    __opacity: v.optional(real(), 1),
    __pxTotalOffsetX: v.optional(real(), 0),
    __pxTotalOffsetY: v.optional(real(), 0),
    __tilesetDefUid: v.nullish(real()),
    layerDefUid: v.optional(real()),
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
    worldX: v.optional(real(), 0),
    worldY: v.optional(real(), 0),
    pxWid: count,
    pxHei: count,
    __bgColor: v.nullish(v.string()),
    bgRelPath: v.nullish(v.string()),
    __bgPos: v.nullish(
      v.object({ topLeftPx: pair(), scale: pair(), cropRect: v.tuple([real(), real(), real(), real()]) }),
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
    uid: real(),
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
    uid: real(),
    parallaxFactorX: v.optional(real(), 0),
    parallaxFactorY: v.optional(real(), 0),
    parallaxScaling: v.optional(v.boolean(), false),
    tilePivotX: v.optional(real(), 0),
    tilePivotY: v.optional(real(), 0),
    intGridValues: list(
      v.object({
        value: count,
        identifier: v.nullish(v.string()),
        color: v.optional(v.string()),
        tile: v.nullish(tileRect()),
      }),
    ),
  })
  const entity = v.object({ uid: real(), tileRenderMode: v.optional(v.string(), 'FitInside') })
  return v.object({
    ...world,
    worlds: list(v.object(world)),
    defs: v.object({ tilesets: list(tileset), layers: list(layer), entities: list(entity) }),
  })
}
