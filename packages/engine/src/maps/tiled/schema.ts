// Tiled's JSON, as far as it is used.

import * as v from 'valibot'
import { DRAW_ORDERS } from '../../tiles/fields.ts'
import { count, parsed, positiveCount } from '../../world/parsing.ts'
import type { FileContents } from '../files.ts'
import { jsonOf } from './xml.ts'

export type RawObject = v.InferOutput<ReturnType<typeof objectSchema>>
export type RawTileset = v.InferOutput<ReturnType<typeof tilesetSchema>>
export type RawLayer = v.InferOutput<ReturnType<typeof layerSchema>>
export type RawMap = v.InferOutput<ReturnType<typeof mapSchema>>
export type RawProperty = v.InferOutput<ReturnType<typeof propertySchema>>

/** A file's contents as JSON, if it is of this kind. Older files do not say theirs. */
export function fileOf(kind: 'map' | 'tileset' | 'template', contents: FileContents): unknown {
  const json = 'xml' in contents ? jsonOf(contents.xml) : contents.json
  const { type = kind } = parsed(v.object({ type: v.optional(v.string()) }), json)
  if (type === kind) return json
  if (type === 'world') throw new Error('It is a Tiled world. Read each of its maps instead.')
  throw new Error(
    /^(map|tileset|template)$/.test(type) ? `It is a ${type}, not a ${kind}.` : `It is not a Tiled ${kind}.`,
  )
}

/** XML has six digits of a number and JSON all of them. Both get six, so that the two give the same game. */
function real() {
  const rounded = (value: number): number => (Math.abs(value) < 1e5 ? Number(value.toPrecision(6)) + 0 : value)
  return v.pipe(v.number(), v.finite(), v.transform(rounded))
}

const text = () => v.optional(v.string())
const color = () => v.optional(v.pipe(v.string(), v.regex(/^(#?([\da-f]{6}|[\da-f]{8}))?$/i, 'It is not a colour')))

export function propertySchema() {
  return v.object({ name: v.optional(v.string(), ''), type: v.optional(v.string(), 'string'), value: v.unknown() })
}

function classified() {
  return { class: text(), type: text(), properties: v.optional(v.array(propertySchema()), []) }
}

function pictured() {
  return { image: text(), imagewidth: v.optional(count), imageheight: v.optional(count), transparentcolor: color() }
}

/** It fills in no defaults, since an instance has only what it changes of its template. */
function objectSchema() {
  const [number, flag] = [v.optional(real()), v.optional(v.boolean())]
  const points = v.optional(v.array(v.object({ x: real(), y: real() })))
  return v.object({
    ...classified(),
    id: v.optional(count),
    name: text(),
    template: text(),
    gid: v.optional(count),
    x: number,
    y: number,
    width: number,
    height: number,
    rotation: number,
    opacity: number,
    visible: flag,
    ellipse: flag,
    capsule: flag,
    point: flag,
    polygon: points,
    polyline: points,
    text: v.optional(
      v.object({
        text: v.optional(v.string(), ''),
        color: color(),
        pixelsize: v.optional(count, 16),
        fontfamily: v.optional(v.string(), 'sans-serif'),
        halign: v.optional(v.picklist(['left', 'center', 'right', 'justify']), 'left'),
        valign: v.optional(v.picklist(['top', 'center', 'bottom']), 'top'),
        wrap: v.optional(v.boolean(), false),
      }),
    ),
  })
}

export function tilesetSchema() {
  const tile = v.object({
    ...classified(),
    ...pictured(),
    id: count,
    x: v.optional(count, 0),
    y: v.optional(count, 0),
    width: v.optional(count),
    height: v.optional(count),
    objectgroup: v.optional(v.object({ objects: v.array(objectSchema()) }), { objects: [] }),
    animation: v.optional(v.array(v.object({ tileid: count, duration: count })), []),
  })
  return v.object({
    ...classified(),
    ...pictured(),
    name: v.optional(v.string(), ''),
    tilewidth: count,
    tileheight: count,
    margin: v.optional(count, 0),
    spacing: v.optional(count, 0),
    columns: v.optional(count),
    tilecount: v.optional(count),
    objectalignment: v.optional(v.string(), 'unspecified'),
    tilerendersize: v.optional(v.picklist(['tile', 'grid']), 'tile'),
    fillmode: v.optional(v.picklist(['stretch', 'preserve-aspect-fit']), 'stretch'),
    tileoffset: v.optional(v.object({ x: v.optional(real(), 0), y: v.optional(real(), 0) }), {}),
    tiles: v.optional(v.array(tile), []),
  })
}

/** With no `source`, the rest of it is a tileset. */
const tilesetEntry = () => v.looseObject({ firstgid: positiveCount(), source: text() })

export function templateSchema() {
  return v.object({ tileset: v.optional(tilesetEntry()), object: objectSchema() })
}

export function layerSchema() {
  const whole = v.pipe(v.number(), v.integer())
  // Cells are checked as they are unpacked, which is far quicker.
  const data = v.union([v.string(), v.custom<unknown[]>(Array.isArray)])
  return v.object({
    ...classified(),
    ...pictured(),
    type: v.picklist(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
    name: v.optional(v.string(), ''),
    visible: v.optional(v.boolean(), true),
    opacity: v.optional(real(), 1),
    offsetx: v.optional(real(), 0),
    offsety: v.optional(real(), 0),
    parallaxx: v.optional(real(), 1),
    parallaxy: v.optional(real(), 1),
    tintcolor: color(),
    mode: text(),
    width: v.optional(count),
    height: v.optional(count),
    encoding: v.optional(v.picklist(['csv', 'base64'])),
    compression: v.optional(v.picklist(['', 'gzip', 'zlib', 'zstd']), ''),
    data: v.optional(data),
    chunks: v.optional(v.array(v.object({ x: whole, y: whole, width: count, height: count, data }))),
    draworder: v.optional(v.picklist(['topdown', 'index']), 'topdown'),
    objects: v.optional(v.array(objectSchema()), []),
    repeatx: v.optional(v.boolean(), false),
    repeaty: v.optional(v.boolean(), false),
    layers: v.optional(v.array(v.unknown()), []),
  })
}

export function mapSchema() {
  return v.object({
    ...classified(),
    orientation: v.optional(v.string(), 'orthogonal'),
    renderorder: v.optional(v.picklist(DRAW_ORDERS), 'right-down'),
    width: count,
    height: count,
    tilewidth: positiveCount(),
    tileheight: positiveCount(),
    infinite: v.optional(v.boolean(), false),
    backgroundcolor: color(),
    parallaxoriginx: v.optional(real(), 0),
    parallaxoriginy: v.optional(real(), 0),
    tilesets: v.optional(v.array(tilesetEntry()), []),
    layers: v.array(v.unknown()),
  })
}
