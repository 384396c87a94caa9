import type { Point } from '../../geometry/box.ts'
import type { TileShape } from '../../shapes/tile-piece.ts'
import type { Tile } from '../../tiles/tile.ts'
import { shown } from '../../world/wording.ts'
import { type Mapping, piecesOf } from '../figures.ts'
import { resolved } from '../files.ts'
import type { Figure, FrameGrid, GameMap, Properties } from '../game-map.ts'
import type { Limits } from '../limits.ts'
import { rolesIn } from '../roles.ts'
import { addSheet } from '../sheet-names.ts'
import { figureOf } from './figure.ts'
import { cssColor, merged, propertiesOf } from './properties.ts'
import type { RawTileset } from './schema.ts'

/** The top bits of a global id. The fourth is for hexagonal maps, and means nothing here. */
export const FLIPPED_ACROSS = 1 << 31
export const FLIPPED_DOWN = 1 << 30
const TRANSPOSED = 1 << 29
const ID_BITS = (1 << 28) - 1

/**
 * A corner that was drawn within this share of its tile's size from an edge is put on it, so that nothing snags there.
 */
const SNAP_SHARE = 1 / 50

/** A tile as its tileset has it. */
export interface SourceTile {
  readonly tileset: RawTileset
  readonly sheet: string
  readonly frame: number
  readonly width: number
  readonly height: number
  name: string
  properties: Properties
  /** From its top left. */
  figures: readonly Figure[]
  frames: { sheet: string; frame: number; duration: number }[]
}

export type Tileset = ReadonlyMap<number, SourceTile>

/** The tilesets of a map or a template, by their first global ids. */
export type Tilesets = readonly { readonly firstgid: number; readonly tiles: Tileset }[]

export function tileWith(gid: number, tilesets: Tilesets): SourceTile {
  const id = gid & ID_BITS
  const owner = tilesets.reduce<Tilesets[0] | undefined>(
    (best, each) => (each.firstgid <= id && each.firstgid >= (best?.firstgid ?? 0) ? each : best),
    undefined,
  )
  const tile = owner?.tiles.get(id - owner.firstgid)
  if (tile) return tile
  const [some] = owner?.tiles.values() ?? []
  const hint = some?.tileset.image
    ? ` If the image of ${shown(some.tileset.name)} has grown, save that tileset again.`
    : ''
  throw new Error(`It uses the tile ${id}, which is in none of the tilesets.${hint}`)
}

/** `path` is that of the file that it is in. */
export function tilesetOf(tileset: RawTileset, path: string, sheets: GameMap['sheets'], limits: Limits): Tileset {
  const tiles = new Map<number, SourceTile>()
  const properties = propertiesOf(tileset.properties, path)
  const add = (first: number, image: string, grid: FrameGrid, transparent: string | undefined): void => {
    const { width, height, count } = grid
    limits.addTiles(count)
    const sheet = addSheet(sheets, {
      image: resolved(image, path),
      grid,
      ...(transparent && { transparent: cssColor(transparent) }),
    })
    for (let frame = 0; frame < count; frame++)
      tiles.set(first + frame, {
        tileset,
        sheet,
        frame,
        width,
        height,
        name: '',
        properties,
        figures: [],
        frames: [],
      })
  }
  if (tileset.image) add(0, tileset.image, gridOf(tileset), tileset.transparentcolor)
  for (const { id, image, imagewidth, imageheight, x, y, width = imagewidth, height = imageheight } of tileset.tiles) {
    if (image && !(width && height)) throw new Error(`It gives no size for the image ${shown(image)}.`)
    if (image && width && height) add(id, image, { x, y, width, height, spacing: 0, columns: 1, count: 1 }, undefined)
  }

  for (const raw of tileset.tiles) {
    // Tiled keeps what was said of tiles that the image has since lost.
    const tile = tiles.get(raw.id)
    if (!tile) continue
    const markers = raw.objectgroup.objects.filter((object) => figureOf(object).shape === 'point')
    const points = markers.map(({ name = '', x = 0, y = 0 }) => ({ name, x, y }))
    tile.name = raw.class || raw.type || ''
    tile.properties = merged(
      properties,
      points.length > 0 ? { points } : {},
      ...saidOfShapes(raw, path),
      propertiesOf(raw.properties, path),
    )
    tile.figures = raw.objectgroup.objects.map((object) => figureOf(object))
    tile.frames = raw.animation.flatMap(({ tileid, duration }) => {
      const frame = tiles.get(tileid)
      if (!frame) throw new Error(`The animation of its tile ${raw.id} has the tile ${tileid}, which it lacks.`)
      return duration > 0 ? { sheet: frame.sheet, frame: frame.frame, duration } : []
    })
  }
  return tiles
}

/** The properties of a tile's collision shapes become its own, so they must agree on its roles. */
function saidOfShapes({ id, objectgroup }: RawTileset['tiles'][number], path: string): Properties[] {
  const shapes = objectgroup.objects.filter((object) => figureOf(object).shape !== 'point')
  const said = shapes.map(({ properties }) => propertiesOf(properties, path))
  const roles = said
    .map(rolesIn)
    .map(({ solid = true, oneWay = false, hitArea = false }) => `${[solid, oneWay, hitArea]}`)
  if (new Set(roles).size <= 1) return said
  throw new Error(
    `The collision shapes of its tile ${id} differ in solid, oneWay or hitArea, which hold for a whole tile.`,
  )
}

function gridOf(tileset: RawTileset): FrameGrid {
  const { tilewidth: width, tileheight: height, margin, spacing, imagewidth = 0, imageheight = 0 } = tileset
  const fitting = (room: number, side: number): number => Math.floor((room - margin + spacing) / (side + spacing))
  const columns = tileset.columns || fitting(imagewidth, width)
  const count = tileset.tilecount || columns * fitting(imageheight, height)
  if (width * height > 0 && columns > 0 && count > 0)
    return { x: margin, y: margin, width, height, spacing, columns, count }
  throw new Error(`The tileset ${shown(tileset.name)} has no tiles: it gives no size for them, or for its image.`)
}

/** A tile's collision shapes, after a mapping of points that are measured from its middle. */
export function collisionShapes({ figures, width, height }: SourceTile, mapping: Mapping): TileShape[] {
  const snapped = (at: number, side: number): number =>
    [0, side].find((edge) => Math.abs(at - edge) <= side * SNAP_SHARE) ?? at
  return figures.flatMap((figure) =>
    piecesOf(
      figure,
      ({ x, y }) => mapping({ x: x - width / 2, y: y - height / 2 }),
      ({ x, y }) => ({ x: snapped(x, width), y: snapped(y, height) }),
    ),
  )
}

/** The scales that fit a tile to a size. */
export function scalesFor({ tileset, width, height }: SourceTile, across: number, down: number): Point {
  const [x, y] = [across / width, down / height]
  return tileset.fillmode === 'stretch' ? { x, y } : { x: Math.min(x, y), y: Math.min(x, y) }
}

/** A tile as a layer has it, with the flips of a global id, and standing in the bottom left of its cell. */
export function tileInCell(source: SourceTile, gid: number, cellWidth: number, cellHeight: number): Tile {
  const { tileset, sheet, frame, frames, name, properties } = source
  const fitsGrid = tileset.tilerendersize === 'grid'
  const scale = fitsGrid ? scalesFor(source, cellWidth, cellHeight) : { x: 1, y: 1 }
  const isTransposed = (gid & TRANSPOSED) !== 0
  const [across, down] = [gid & FLIPPED_ACROSS ? -1 : 1, gid & FLIPPED_DOWN ? -1 : 1]
  const size = fitsGrid ? [cellWidth, cellHeight] : [source.width, source.height]
  const [width, height] = isTransposed ? size.reverse() : size
  const x = (width - cellWidth) / 2 + tileset.tileoffset.x * scale.x
  const y = (cellHeight - height) / 2 + tileset.tileoffset.y * scale.y
  const shapes = collisionShapes(source, (point) => {
    const [ownX, ownY] = [point.x * scale.x, point.y * scale.y]
    return { x: x + across * (isTransposed ? ownY : ownX), y: y + down * (isTransposed ? ownX : ownY) }
  })
  // Swapping the axes is a mirror, and then a quarter turn.
  const [scaleX, scaleY] = isTransposed ? [down * scale.x, -across * scale.y] : [across * scale.x, down * scale.y]
  return {
    sheet,
    frame,
    ...(frames.length > 0 && { frames }),
    ...((x !== 0 || y !== 0) && { x, y }),
    ...(isTransposed && { rotation: Math.PI / 2 }),
    ...((scaleX !== 1 || scaleY !== 1) && { scaleX, scaleY }),
    ...(name && { name }),
    ...(shapes.length > 0 && { shapes }),
    ...rolesIn(properties),
    ...(Object.keys(properties).length > 0 && { properties }),
  }
}
