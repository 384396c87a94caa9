import { Fill } from '../components/looks.ts'
import { SHAPE_RANK, type TiledDrawable } from '../drawing/drawable.ts'
import { CIRCLE, POLYGON, RECT, type Rows, SPRITE, TILED } from '../drawing/rows.ts'
import { frameSourceOf } from '../drawing/sheet-sources.ts'
import { Appearance, NO_TINT } from '../drawing/style.ts'
import { NO_STAMP, TileBatch } from '../drawing/tile-batch.ts'
import { Box, type Point } from '../geometry/box.ts'
import { boundsOfPiece, middleOfPiece, type TileShape } from '../shapes/tile-piece.ts'
import { ROUNDING_MS } from '../sheets/animation.ts'
import { checked, oneOf } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import type { Term } from '../world/queries.ts'
import { type Contents, readRow } from './cells.ts'
import { contentsOf, DRAW_ORDERS, type LayerStore, lastOf } from './fields.ts'
import { type Palette, shapesOf, type Tile, type TilePicture } from './tile.ts'

const DRAW_ORDER = oneOf(DRAW_ORDERS)

/** In place of a tile's first stamp, until it has been met in a frame. */
const UNKNOWN = -2

/** Draws the tiles that are in view. Each kind of tile is worked out once in a frame, and then stamped. */
export class TileDrawable implements TiledDrawable {
  readonly rank = SHAPE_RANK
  private readonly batch: TileBatch
  private readonly extents = new WeakMap<Uint8Array, { width: number; height: number; extent: Box }>()
  /** By what a cell holds: its first stamp, and how many it has. */
  private firstStamps = new Int32Array(0)
  private stampCounts = new Int32Array(0)
  /** The cells for which those are known. */
  private readonly stamped: number[] = []
  private depth = 0
  /** The layer that is being drawn. */
  private layer = { look: new Appearance(), width: 0, height: 0, tint: NO_TINT, seconds: 0, style: 0 }

  constructor(
    readonly terms: readonly Term[],
    private readonly store: LayerStore,
    private readonly rows: Rows,
  ) {
    this.batch = new TileBatch(rows)
  }

  addTiles(e: Entity, look: Appearance, { seconds }: { readonly seconds: number }): void {
    const { store, batch } = this
    const contents = contentsOf(store, e)
    const { palette } = contents[0]
    const [width, height] = [store.tileWidth[e], store.tileHeight[e]]
    const limits = Object.assign(new Box(), { right: lastOf(store.columns[e]), bottom: lastOf(store.rows[e]) })
    if (!batch.begin(look, width, height, this.extentOf(contents, width, height), limits)) return
    this.layer = { look, width, height, tint: look.tint ?? store.tint[e], seconds, style: 0 }
    this.layer.style = this.styleOf({}, 0)
    this.forgetStamps(palette.length + 1)

    const order = checked('TileLayer.drawOrder', store.drawOrder[e], DRAW_ORDER)
    // Every cell's first picture is under any cell's second.
    for (let depth = 0; depth < this.depth; depth++)
      this.stampCells(contents, depth, order.startsWith('left'), order.endsWith('up'))
    batch.finish()
  }

  private forgetStamps(count: number): void {
    if (count > this.firstStamps.length) {
      this.firstStamps = new Int32Array(count).fill(UNKNOWN, 1)
      this.stampCounts = new Int32Array(count)
    }
    for (const cell of this.stamped.splice(0)) this.firstStamps[cell] = UNKNOWN
    this.depth = 1
  }

  private stampCells(contents: Contents, depth: number, goesLeft: boolean, goesUp: boolean): void {
    const { batch } = this
    const { cells, strideX, strideY, columns, lines } = batch
    const first = (goesLeft ? cells.left + (columns - 1) * strideX : cells.left) | 0
    const step = goesLeft ? -strideX : strideX
    for (let line = 0; line < lines; line++) {
      const row = (cells.top + (goesUp ? lines - 1 - line : line) * strideY) | 0
      readRow(contents, row, first, step, columns, batch.line)
      for (let at = this.findStamps(0, depth); at < columns; at = this.findStamps(at, depth)) {
        this.addStamps(batch.line[at], contents[0].palette)
      }
      batch.addLine(first, step, row)
    }
  }

  /** Turns a line's cells into stamps. It stops at one that has none yet, since a call would slow the loop for all. */
  private findStamps(from: number, depth: number): number {
    const { firstStamps, stampCounts } = this
    const { line, columns } = this.batch
    const none = NO_STAMP
    for (let at = from; at < columns; at++) {
      const first = firstStamps[line[at]]
      if (first === UNKNOWN) return at
      line[at] = depth < stampCounts[line[at]] ? first + depth : none
    }
    return columns
  }

  private addStamps(cell: number, palette: Palette): void {
    const tile = palette[cell - 1]
    const { width, height } = this.layer
    const stamps: number[] = []
    for (const picture of picturesOf(tile)) {
      if (picture.sheet !== undefined) stamps.push(this.spriteStamp(picture, picture.sheet))
      else for (const shape of shapesOf(tile, width, height)) stamps.push(this.shapeStamp(picture, shape))
    }
    this.stamped.push(cell)
    this.firstStamps[cell] = stamps[0] ?? 0
    this.stampCounts[cell] = stamps.length
    this.depth = Math.max(this.depth, stamps.length)
  }

  private spriteStamp(picture: TilePicture, sheet: string): number {
    const { tint, seconds } = this.layer
    const shown = picture.frames ? frameAt(picture.frames, seconds) : picture
    const frame = frameSourceOf(this.rows.media, shown.sheet ?? sheet).pick(
      picture.tag ?? '',
      seconds,
      shown.frame ?? 0,
    )
    return this.stamp(picture, { x: 0, y: 0 }, SPRITE, frame, TILED, tint === NO_TINT ? (picture.color ?? tint) : tint)
  }

  private shapeStamp(picture: TilePicture, shape: TileShape): number {
    const color = this.layer.look.tint ?? picture.color ?? Fill.defaults.color
    const middle = middleOfPiece(shape)
    if ('radius' in shape) return this.stamp(picture, middle, CIRCLE, shape.radius, 0, color)
    if ('width' in shape) return this.stamp(picture, middle, RECT, shape.width, shape.height, color)
    const { points } = shape
    return this.stamp(
      picture,
      middle,
      POLYGON,
      this.rows.addPoints(points),
      points.length,
      color,
      Number(points.length < 3),
    )
  }

  private stamp(
    picture: TilePicture,
    middle: Point,
    kind: number,
    first: number,
    second: number,
    color: string,
    outline = 0,
  ): number {
    const { width, height, style } = this.layer
    const { x = 0, y = 0, rotation, scaleX, scaleY, opacity } = picture
    const isPlain = (rotation ?? scaleX ?? scaleY ?? opacity) === undefined && outline === 0
    const { rows, batch } = this
    rows.color = rows.colorId(color)
    rows.style = isPlain ? style : this.styleOf(picture, outline)
    const [left, top] = [width / 2 + x + middle.x, height / 2 + y + middle.y]
    return batch.addStamp(left * batch.strideX, top * batch.strideY, kind, first, second)
  }

  /** The layer's look, with a picture's inside it. */
  private styleOf({ rotation = 0, scaleX = 1, scaleY = 1, opacity = 1 }: TilePicture, outline: number): number {
    const { look } = this.layer
    const style = new Appearance().set(look)
    const scales = [look.scaleX * this.batch.strideX, look.scaleY * this.batch.strideY]
    // The layer's scales come before the picture's turn, so a quarter turn swaps them, and a mirror turns the rest back.
    const quarters = Math.round(rotation / (Math.PI / 2))
    style.rotation += rotation + (scales[0] * scales[1] < 0 ? quarters * Math.PI - 2 * rotation : 0)
    style.scaleX = scaleX * scales[quarters & 1]
    style.scaleY = scaleY * scales[1 - (quarters & 1)]
    style.opacity *= opacity
    style.outline = outline
    return this.rows.addStyle(style)
  }

  /** The box that holds the pictures of any tile in a layer, from the top left of its cell. */
  private extentOf([{ palette, used }]: Contents, width: number, height: number): Box {
    const known = this.extents.get(used)
    if (known?.width === width && known.height === height) return known.extent
    const extent = Object.assign(new Box(), { right: width, bottom: height })
    for (const tile of palette.filter((_, index) => used[index + 1] === 1)) {
      for (const picture of picturesOf(tile)) {
        const { x = 0, y = 0, scaleX = 1, scaleY = 1 } = picture
        const reach = this.reachOf(picture, tile, width, height) * Math.max(Math.abs(scaleX), Math.abs(scaleY))
        const [middleX, middleY] = [width / 2 + x, height / 2 + y]
        extent.include({ left: middleX - reach, right: middleX + reach, top: middleY - reach, bottom: middleY + reach })
      }
    }
    this.extents.set(used, { width, height, extent })
    return extent
  }

  private reachOf({ sheet, frames = [], rotation }: TilePicture, tile: Tile, width: number, height: number): number {
    if (sheet !== undefined)
      return Math.max(
        ...[sheet, ...frames.map((frame) => frame.sheet ?? sheet)].map(
          (name) => frameSourceOf(this.rows.media, name).reach,
        ),
      )
    const boxes = shapesOf(tile, width, height).map(boundsOfPiece)
    const reach = Math.max(0, ...boxes.map(({ left, top, right, bottom }) => Math.max(-left, -top, right, bottom)))
    return rotation ? reach * Math.SQRT2 : reach
  }
}

function picturesOf(tile: Tile): TilePicture[] {
  return [tile, ...(tile.above ?? [])].filter(({ opacity = 1 }) => opacity > 0)
}

function frameAt(frames: NonNullable<TilePicture['frames']>, seconds: number): TilePicture {
  let left = (1000 * seconds + ROUNDING_MS) % frames.reduce((sum, { duration }) => sum + duration, 0)
  for (const frame of frames) {
    if (left < frame.duration) return frame
    left -= frame.duration
  }
  return frames[0]
}
