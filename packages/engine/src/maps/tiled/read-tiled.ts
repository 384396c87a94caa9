import type { Box } from '../../geometry/box.ts'
import { parsed } from '../../world/parsing.ts'
import { shown } from '../../world/wording.ts'
import { type FileContents, inPart, type Read, resolved, withContents } from '../files.ts'
import { type GameMap, type LayerBase, type MapLayer, type MapObject, PLAIN_LAYER } from '../game-map.ts'
import { Limits } from '../limits.ts'
import { addSheet } from '../sheet-names.ts'
import { gidsIn } from './cell-data.ts'
import { chunksOf, extentOf, levelBounds } from './extent.ts'
import { objectOf, type ReadObject } from './objects.ts'
import { cssColor, merged, propertiesOf, tinted } from './properties.ts'
import {
  fileOf,
  layerSchema,
  mapSchema,
  type RawLayer,
  type RawMap,
  type RawObject,
  templateSchema,
  tilesetSchema,
} from './schema.ts'
import { type Tileset, type Tilesets, tileInCell, tilesetOf, tileWith } from './tileset.ts'

export function readTiled(path: string, contents: FileContents, read: Read): Promise<GameMap> {
  const map = parsed(mapSchema(), fileOf('map', contents))
  if (map.orientation !== 'orthogonal')
    throw new Error(`It is ${map.orientation}, and only orthogonal maps can be read.`)
  return new TiledReader(path, map, read).whole()
}

class TiledReader {
  private readonly result: GameMap = { levels: [], tiles: {}, sheets: {} }
  private readonly limits = new Limits()
  private tilesets: Tilesets = []
  /** By path, so that each file is read once. */
  private readonly tilesetFiles = new Map<string, Promise<Tileset>>()
  private readonly templates = new Map<string, Promise<ReadObject>>()

  constructor(
    private readonly path: string,
    private readonly map: RawMap,
    private readonly read: Read,
  ) {}

  async whole(): Promise<GameMap> {
    const { map, path, result } = this
    const leaves = await this.leavesOf(map.layers, PLAIN_LAYER)
    const extent = extentOf(
      map,
      leaves.map(({ raw }) => raw),
      this.limits,
    )
    this.tilesets = await this.tilesetsOf(map.tilesets, path)
    for (const { firstgid, tiles } of this.tilesets) for (const id of tiles.keys()) this.addTile(firstgid + id)
    const layers: MapLayer[] = []
    for (const { raw, base } of leaves)
      layers.push(...(await inPart(`the layer ${shown(base.name)}`, () => this.layerOf(raw, base, extent))))
    result.levels.push({
      name: '',
      x: 0,
      y: 0,
      neighbours: [],
      bounds: levelBounds(
        map,
        extent,
        layers.filter((layer) => layer.kind === 'tiles'),
      ),
      ...(map.backgroundcolor && { background: cssColor(map.backgroundcolor) }),
      parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
      properties: propertiesOf(map.properties, path),
      layers,
    })
    return result
  }

  /** The layers that are not groups, each with what its groups pass down. */
  private async leavesOf(list: readonly unknown[], outer: LayerBase): Promise<{ raw: RawLayer; base: LayerBase }[]> {
    const leaves = []
    for (const [index, given] of list.entries()) {
      const title = `the layer ${shown((given as Partial<RawLayer> | null)?.name ?? index)}`
      const raw = await inPart(title, () => parsed(layerSchema(), given))
      const base = {
        ...outer,
        name: raw.name,
        class: raw.class ?? '',
        groups: [...outer.groups],
        visible: outer.visible && raw.visible,
        x: outer.x + raw.offsetx,
        y: outer.y + raw.offsety,
        opacity: outer.opacity * raw.opacity,
        tint: tinted(outer.tint, raw.tintcolor),
        additive: outer.additive || raw.mode === 'add',
        parallaxX: outer.parallaxX * raw.parallaxx,
        parallaxY: outer.parallaxY * raw.parallaxy,
        properties: merged(outer.properties, await inPart(title, () => propertiesOf(raw.properties, this.path))),
      }
      if (raw.type !== 'group') leaves.push({ raw, base })
      else leaves.push(...(await this.leavesOf(raw.layers, { ...base, groups: [...base.groups, base.name] })))
    }
    return leaves
  }

  /** An image layer with no image is none. */
  private async layerOf(raw: RawLayer, base: LayerBase, extent: Box): Promise<MapLayer[]> {
    if (raw.type === 'tilelayer') return [await this.tilesLayerOf(raw, base, extent)]
    if (raw.type === 'objectgroup') return [{ ...base, kind: 'objects', objects: await this.objectsOf(raw) }]
    if (!raw.image) return []
    const sheet = addSheet(this.result.sheets, {
      image: resolved(raw.image, this.path),
      ...(raw.transparentcolor && { transparent: cssColor(raw.transparentcolor) }),
    })
    return [{ ...base, kind: 'image', sheet, repeatX: raw.repeatx, repeatY: raw.repeaty }]
  }

  private async tilesLayerOf(raw: RawLayer, base: LayerBase, { left, top, right, bottom }: Box): Promise<MapLayer> {
    const { tilewidth: tileWidth, tileheight: tileHeight, renderorder: drawOrder } = this.map
    const known = new Set([0])
    const chunks = []
    for (const { x, y, width, height, data } of chunksOf(raw, this.map)) {
      const tiles = await gidsIn(data, raw, width * height)
      for (let at = 0; at < tiles.length; at++) {
        if (tiles[at] === tiles[at - 1] || known.has(tiles[at])) continue
        if (this.addTile(tiles[at])) known.add(tiles[at])
        else tiles[at] = 0
      }
      chunks.push({ column: x - left, row: y - top, columns: width, tiles })
    }
    const place = { x: base.x + left * tileWidth, y: base.y + top * tileHeight }
    return {
      ...base,
      ...place,
      kind: 'tiles',
      columns: right - left,
      rows: bottom - top,
      tileWidth,
      tileHeight,
      drawOrder,
      chunks,
    }
  }

  /** False for an empty cell that has been flipped. */
  private addTile(gid: number): boolean {
    const { tiles } = this.result
    if (gid << 4 === 0) return false
    tiles[gid] ??= tileInCell(tileWith(gid, this.tilesets), gid, this.map.tilewidth, this.map.tileheight)
    return true
  }

  private async objectsOf({ objects, draworder }: RawLayer): Promise<MapObject[]> {
    const found = []
    for (const raw of draworder === 'index' ? objects : [...objects].sort((a, b) => (a.y ?? 0) - (b.y ?? 0))) {
      const template = raw.template ? await this.templateAt(resolved(raw.template, this.path)) : undefined
      const own = await inPart(`the object ${raw.id}`, () => readObject(raw, this.path, this.tilesets))
      found.push(objectOf(own, template, this.result.sheets))
    }
    return found
  }

  private templateAt(path: string): Promise<ReadObject> {
    return once(this.templates, path, () =>
      withContents(this.read, path, this.path, async (contents) => {
        const { tileset, object } = parsed(templateSchema(), fileOf('template', contents))
        return readObject(object, path, await this.tilesetsOf(tileset ? [tileset] : [], path))
      }),
    )
  }

  private tilesetsOf(entries: RawMap['tilesets'], namedBy: string): Promise<Tilesets> {
    const convert = (json: unknown, path: string): Tileset =>
      tilesetOf(parsed(tilesetSchema(), json), path, this.result.sheets, this.limits)
    const inFile = (path: string): Promise<Tileset> =>
      once(this.tilesetFiles, path, () =>
        withContents(this.read, path, namedBy, (contents) => convert(fileOf('tileset', contents), path)),
      )
    // Tiled's own tileset, for automapping rules, is in no file.
    const readable = entries.filter(({ source }) => !/^(qrc)?:\//.test(source ?? ''))
    return Promise.all(
      readable.map(async (entry) => ({
        firstgid: entry.firstgid,
        tiles: await (entry.source
          ? inFile(resolved(entry.source, namedBy))
          : inPart(`the tileset ${shown(entry.name)}`, () => convert(entry, namedBy))),
      })),
    )
  }
}

function readObject(raw: RawObject, path: string, tilesets: Tilesets): ReadObject {
  return {
    raw,
    properties: propertiesOf(raw.properties, path),
    tile: raw.gid ? tileWith(raw.gid, tilesets) : undefined,
  }
}

function once<Value>(known: Map<string, Value>, path: string, make: () => Value): Value {
  const value = known.get(path) ?? make()
  known.set(path, value)
  return value
}
