import type { Point } from '../../geometry/box.ts'
import { ANIMATION_TAG, type Figure, type GameMap, type MapObject, type Properties } from '../game-map.ts'
import { addSheet } from '../sheet-names.ts'
import { figureOf } from './figure.ts'
import { cssColor, merged } from './properties.ts'
import type { RawObject } from './schema.ts'
import { collisionShapes, FLIPPED_ACROSS, FLIPPED_DOWN, type SourceTile, scalesFor } from './tileset.ts'

/** An object, with what its own file's paths and tilesets mean worked out. */
export interface ReadObject {
  readonly raw: RawObject
  readonly properties: Properties
  readonly tile: SourceTile | undefined
}

/** An instance overrides its template, and that its tile. */
export function objectOf(own: ReadObject, template: ReadObject | undefined, sheets: GameMap['sheets']): MapObject {
  const given = Object.entries(own.raw).filter(([, value]) => value !== undefined)
  const raw: RawObject = { ...template?.raw, ...Object.fromEntries(given), id: own.raw.id, properties: [] }
  const tile = own.tile ?? template?.tile
  const { id = 0, name = '', visible = true, opacity = 1, text } = raw
  return {
    id: `${id}`,
    name,
    class: own.raw.class || own.raw.type || template?.raw.class || template?.raw.type || tile?.name || '',
    visible,
    opacity,
    properties: merged(tile?.properties, template?.properties, own.properties),
    ...(tile ? tileObject(raw, tile, sheets) : figureOf(raw)),
    ...(text && {
      text: {
        value: text.text,
        color: cssColor(text.color || '#000000'),
        size: text.pixelsize,
        font: text.fontfamily,
        align: text.halign === 'justify' ? 'left' : text.halign,
        verticalAlign: text.valign === 'center' ? 'middle' : text.valign,
        wraps: text.wrap,
      },
    }),
  }
}

function tileObject(
  raw: RawObject,
  tile: SourceTile,
  sheets: GameMap['sheets'],
): Figure & Pick<MapObject, 'picture' | 'shapes'> {
  const { gid = 0 } = raw
  const { tileoffset, objectalignment } = tile.tileset
  const [width, height] = [raw.width || tile.width, raw.height || tile.height]
  const scale = scalesFor(tile, width, height)
  const share = anchorOf(objectalignment)
  const anchor = { x: share.x * width - tileoffset.x * scale.x, y: share.y * height - tileoffset.y * scale.y }
  const [scaleX, scaleY] = [gid & FLIPPED_ACROSS ? -scale.x : scale.x, gid & FLIPPED_DOWN ? -scale.y : scale.y]
  const shapes = collisionShapes(tile, ({ x, y }) => ({ x: x * scaleX, y: y * scaleY }))
  const frame =
    tile.frames.length > 0
      ? { sheet: addSheet(sheets, { frames: tile.frames }), frame: 0, tag: ANIMATION_TAG }
      : { sheet: tile.sheet, frame: tile.frame, tag: '' }
  return {
    ...figureOf({ ...raw, width, height }, anchor),
    picture: { ...frame, scaleX, scaleY },
    ...(shapes.length > 0 && { shapes }),
  }
}

/** As shares of the width and the height. */
function anchorOf(alignment: string): Point {
  if (alignment === 'unspecified') return { x: 0, y: 1 }
  const share = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5
  return { x: share('left', 'right'), y: share('top', 'bottom') }
}
