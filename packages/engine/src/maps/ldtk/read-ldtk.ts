import type { Point } from '../../geometry/box.ts'
import { isRecord } from '../../world/arguments.ts'
import { parsed } from '../../world/parsing.ts'
import { shown } from '../../world/wording.ts'
import { inPart, type Read, resolved, withContents } from '../files.ts'
import {
  type GameMap,
  type LayerBase,
  type MapLayer,
  type MapLevel,
  type MapObject,
  PLAIN_LAYER,
  type Properties,
  sortedProperties,
} from '../game-map.ts'
import { checkSides, Limits } from '../limits.ts'
import { addSheet } from '../sheet-names.ts'
import {
  levelSchema,
  projectSchema,
  type RawEntity,
  type RawField,
  type RawLayer,
  type RawLevel,
  type RawProject,
} from './schema.ts'
import { LdtkTiles } from './tiles.ts'

const LEAST_SCALE = 0.01

export function isLdtk(json: unknown): boolean {
  return isRecord(json) && ('defs' in json || 'layerInstances' in json)
}

export function readLdtk(path: string, json: unknown, read: Read): Promise<GameMap> {
  if (isRecord(json) && !('defs' in json))
    throw new Error('It is one level of an LDtk project. Read the .ldtk file instead.')
  return new LdtkReader(path, parsed(projectSchema(), json), read).whole()
}

class LdtkReader {
  private readonly result: GameMap = { levels: [], tiles: {}, sheets: {} }
  private readonly limits = new Limits()
  private readonly tiles: LdtkTiles

  constructor(
    private readonly path: string,
    private readonly project: RawProject,
    private readonly read: Read,
  ) {
    this.tiles = new LdtkTiles(this.result, path, project.defs.tilesets, this.limits)
  }

  async whole(): Promise<GameMap> {
    const { project, result } = this
    const placed = [project, ...project.worlds].flatMap(({ worldLayout, levels }) => laidOut(levels, worldLayout))
    if (placed.length === 0) throw new Error('It has no levels.')
    const names = new Map(placed.map(({ level }) => [level.iid, level.identifier]))
    const levels = await Promise.all(placed.map(({ level }) => this.withLayers(level)))
    for (const { __cWid, __cHei, __type } of levels.flatMap(({ layerInstances }) => layerInstances ?? [])) {
      if (__type === 'Entities') continue
      checkSides(__cWid, __cHei)
      this.limits.addCells(__cWid * __cHei)
    }
    for (const [index, level] of levels.entries()) {
      const neighbours = level.__neighbours.flatMap(({ levelIid }) => names.get(levelIid) ?? [])
      const own = await inPart(`the level ${shown(level.identifier)}`, () => this.levelOf(level))
      result.levels.push({ ...own, ...placed[index].place, neighbours })
    }
    return result
  }

  private async withLayers(level: RawLevel): Promise<RawLevel> {
    if (level.layerInstances || !level.externalRelPath) return level
    return withContents(this.read, resolved(level.externalRelPath, this.path), this.path, (contents) => {
      if (!('json' in contents)) throw new Error('It is not JSON.')
      return parsed(levelSchema(), contents.json)
    })
  }

  private async levelOf(level: RawLevel): Promise<Omit<MapLevel, 'x' | 'y' | 'neighbours'>> {
    const { pxWid, pxHei, __bgColor: background, layerInstances } = level
    const layers = this.backdropOf(level)
    for (const layer of [...(layerInstances ?? [])].reverse())
      layers.push(await inPart(`the layer ${shown(layer.__identifier)}`, () => this.layerOf(layer, level)))
    return {
      name: level.identifier,
      bounds: { left: 0, top: 0, right: pxWid, bottom: pxHei },
      ...(background && { background }),
      parallaxOrigin: { x: pxWid / 2, y: pxHei / 2 },
      properties: this.propertiesOf(level.fieldInstances, undefined),
      layers,
    }
  }

  private backdropOf({ bgRelPath, __bgPos: place }: RawLevel): MapLayer[] {
    if (!bgRelPath || !place) return []
    const [x, y, width, height] = place.cropRect.map(Math.round)
    const [scaleX, scaleY] = place.scale
    const grid = { x, y, width, height, spacing: 0, columns: 1, count: 1 }
    const sheet = addSheet(this.result.sheets, { image: resolved(bgRelPath, this.path), grid })
    // The frames of a grid are centred.
    const middle = { x: place.topLeftPx[0] + (width * scaleX) / 2, y: place.topLeftPx[1] + (height * scaleY) / 2 }
    return [
      { ...plainLayer('Background'), ...middle, scaleX, scaleY, kind: 'image', sheet, repeatX: false, repeatY: false },
    ]
  }

  private layerOf(layer: RawLayer, { pxWid, pxHei }: RawLevel): MapLayer {
    const { __cWid: columns, __cHei: rows, __gridSize: size } = layer
    const definition = this.project.defs.layers.find(({ uid }) => uid === layer.layerDefUid)
    // LDtk's factor is the share of the camera's motion that does not show.
    const [parallaxX, parallaxY] = [1 - (definition?.parallaxFactorX ?? 0), 1 - (definition?.parallaxFactorY ?? 0)]
    const scale = definition?.parallaxScaling ? Math.max(parallaxX, LEAST_SCALE) : 1
    // A layer that is scaled lines up with the rest at the level's top left, and not at its middle.
    const share = definition?.parallaxScaling ? 0.5 : 0
    const base = {
      ...plainLayer(layer.__identifier),
      visible: layer.visible,
      x: layer.__pxTotalOffsetX + share * pxWid * (1 - parallaxX),
      y: layer.__pxTotalOffsetY + share * pxHei * (1 - parallaxY),
      opacity: layer.__opacity,
      parallaxX,
      parallaxY,
      scaleX: scale,
      scaleY: scale,
    }
    if (layer.__type === 'Entities')
      return { ...base, kind: 'objects', objects: layer.entityInstances.map((entity) => this.objectOf(entity, layer)) }
    const chunks = [{ column: 0, row: 0, columns, tiles: this.tiles.cellsOf(layer, definition) }]
    return { ...base, kind: 'tiles', columns, rows, tileWidth: size, tileHeight: size, drawOrder: 'right-down', chunks }
  }

  private objectOf(entity: RawEntity, layer: RawLayer): MapObject {
    const { px, width, height, __pivot: pivot, __tile: tile } = entity
    const sheet = tile && tile.w * tile.h > 0 && this.tiles.sheetOf(tile)
    const mode = this.project.defs.entities.find(({ uid }) => uid === entity.defUid)?.tileRenderMode
    return {
      id: entity.iid,
      name: '',
      class: entity.__identifier,
      visible: true,
      opacity: 1,
      shape: 'rect',
      x: px[0] + (0.5 - pivot[0]) * width,
      y: px[1] + (0.5 - pivot[1]) * height,
      width,
      height,
      rotation: 0,
      points: [],
      properties: this.propertiesOf(entity.fieldInstances, layer),
      ...(sheet && { picture: { sheet, frame: 0, tag: '', ...scalesOf(mode, width / tile.w, height / tile.h) } }),
    }
  }

  /** Points are in cells of the layer. */
  private propertiesOf(fields: readonly RawField[], layer: RawLayer | undefined): Properties {
    const { __gridSize: size = 1, __pxTotalOffsetX: left = 0, __pxTotalOffsetY: top = 0 } = layer ?? {}
    const plain = (value: unknown, type: string): unknown => {
      if (Array.isArray(value)) return value.map((item) => plain(item, type))
      if (typeof value === 'string' && /^(Array<)?FilePath/.test(type)) return resolved(value, this.path)
      if (!isRecord(value)) return value ?? null
      if ('entityIid' in value) return { $ref: value.entityIid }
      if (!('cx' in value)) return value
      return { $point: { x: left + (Number(value.cx) + 0.5) * size, y: top + (Number(value.cy) + 0.5) * size } }
    }
    return sortedProperties(fields.map(({ __identifier, __type, __value }) => [__identifier, plain(__value, __type)]))
  }
}

function plainLayer(name: string): LayerBase {
  return { ...PLAIN_LAYER, name, groups: [], properties: {} }
}

/** A linear layout gives its levels no places, so they go side by side. */
function laidOut(levels: readonly RawLevel[], layout: string | null | undefined): { level: RawLevel; place: Point }[] {
  const next = { x: 0, y: 0 }
  return levels.map((level) => {
    const place = layout?.startsWith('Linear') ? { ...next } : { x: level.worldX, y: level.worldY }
    if (layout === 'LinearVertical') next.y += level.pxHei
    else next.x += level.pxWid
    return { level, place }
  })
}

function scalesOf(mode = 'FitInside', across: number, down: number): { scaleX: number; scaleY: number } {
  const even = mode === 'FitInside' ? Math.min(across, down) : mode === 'Cover' ? Math.max(across, down) : undefined
  return mode.startsWith('FullSize') ? { scaleX: 1, scaleY: 1 } : { scaleX: even ?? across, scaleY: even ?? down }
}
