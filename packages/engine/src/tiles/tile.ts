import * as v from 'valibot'
import { isConvex } from '../geometry/outline.ts'
import type { TileShape } from '../shapes/tile-piece.ts'
import { HIT_AREA, ONE_WAY, SOLID } from '../shapes/tile-shapes.ts'
import { copyOf } from '../world/copy.ts'
import { count, finiteNumber, parsed, positiveNumber } from '../world/parsing.ts'
import { shown } from '../world/wording.ts'

/** What a tile shows: a frame of a sheet, or else its own shape. */
export interface TilePicture {
  /** The colour of its shape, or the tint of its frame. */
  readonly color?: string
  readonly sheet?: string
  readonly frame?: number
  /** One of the sheet's animations. */
  readonly tag?: string
  /** An animation of its own, with each `duration` in milliseconds. */
  readonly frames?: readonly { readonly sheet?: string; readonly frame: number; readonly duration: number }[]
  /** From the middle of the cell. */
  readonly x?: number
  readonly y?: number
  readonly rotation?: number
  readonly scaleX?: number
  readonly scaleY?: number
  readonly opacity?: number
}

/** A kind of tile: how it looks, and what it does. */
export interface Tile extends TilePicture {
  readonly name?: string
  /** By default, it is solid if it is one-way, or if it has a slope or shapes and is no hit area. */
  readonly solid?: boolean
  readonly oneWay?: boolean
  readonly hitArea?: boolean
  /** Two heights from 0 to 1: the ground's at its left, and at its right. */
  readonly slope?: readonly number[]
  /** The whole cell by default. */
  readonly shapes?: readonly TileShape[]
  /** More pictures, drawn over the first. */
  readonly above?: readonly TilePicture[]
  /** Any plain data of the game's. */
  readonly properties?: Readonly<Record<string, unknown>>
}

/** A layer's kinds of tile. A cell holds an index in it, plus 1. */
export type Palette = readonly (Tile & { readonly key: string })[]

/** A checked copy that cannot be changed, since snapshots share it. */
export function paletteOf(tiles: Readonly<Record<string, Tile>>): Palette {
  const schema = tileSchema()
  const palette = Object.entries(tiles).map(([key, tile]) => {
    try {
      return { ...parsed(schema, tile), key }
    } catch (cause) {
      throw new Error(`Cannot use the tile ${shown(key)}. ${(cause as Error).message}`, { cause })
    }
  })
  return frozen(copyOf(palette, 'The tiles'))
}

export function rolesOf({ oneWay, hitArea, slope, shapes, solid }: Tile): number {
  const isSolid = solid ?? (oneWay || (!hitArea && (slope ?? shapes) !== undefined))
  return (isSolid ? SOLID + (oneWay ? ONE_WAY : 0) : 0) + (hitArea ? HIT_AREA : 0)
}

export function shapesOf({ slope, shapes }: Tile, width: number, height: number): readonly TileShape[] {
  if (!slope) return shapes ?? [{ width, height }]
  const [left, right] = slope.map((share) => height / 2 - share * height)
  if (left === right) return [{ y: (left + height / 2) / 2, width, height: height / 2 - left }]
  const corner = (side: number, y: number) => ({ x: (side * width) / 2, y })
  return [{ points: [corner(-1, left), corner(1, right), corner(1, height / 2), corner(-1, height / 2)] }]
}

function frozen<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null || Object.isFrozen(data) || ArrayBuffer.isView(data)) return data
  for (const part of Object.values(Object.freeze(data))) frozen(part)
  return data
}

function tileSchema() {
  const finite = finiteNumber()
  const size = v.pipe(finite, v.minValue(0))
  const share = v.pipe(size, v.maxValue(1))
  const [number, text, flag] = [v.optional(finite), v.optional(v.string()), v.optional(v.boolean())]
  const frame = v.strictObject({ sheet: text, frame: count, duration: positiveNumber() })
  const picture = {
    color: text,
    sheet: text,
    frame: v.optional(count),
    tag: text,
    frames: v.optional(v.pipe(v.array(frame), v.nonEmpty())),
    x: number,
    y: number,
    rotation: number,
    scaleX: number,
    scaleY: number,
    opacity: number,
  }
  const points = v.pipe(
    v.array(v.strictObject({ x: finite, y: finite })),
    v.minLength(2),
    v.check((outline) => isConvex(outline), 'The outline is not convex. Give its pieces as several shapes'),
  )
  const shape = v.lazy((given) => {
    if (given instanceof Object && 'points' in given) return v.strictObject({ points })
    if (given instanceof Object && 'radius' in given) return v.strictObject({ x: number, y: number, radius: size })
    return v.strictObject({ x: number, y: number, width: size, height: size })
  })
  return v.pipe(
    v.strictObject({
      ...picture,
      name: text,
      solid: flag,
      oneWay: flag,
      hitArea: flag,
      slope: v.optional(v.strictTuple([share, share])),
      shapes: v.optional(v.array(shape)),
      above: v.optional(v.array(v.strictObject(picture))),
      properties: v.optional(v.custom<Record<string, unknown>>((data) => data instanceof Object, 'It is no object')),
    }),
    v.check(({ slope, shapes }) => !(slope && shapes), 'It has both a slope and shapes'),
    v.check(
      ({ sheet, frame, tag, frames }) => sheet !== undefined || (frame ?? tag ?? frames) === undefined,
      'It has a frame or an animation, but no sheet',
    ),
  )
}
