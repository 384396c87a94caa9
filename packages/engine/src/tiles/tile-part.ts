import { Fill } from '../components/looks.ts'
import { Lattice } from '../drawing/lattice.ts'
import { SHAPE_RANK, type SpreadPart } from '../drawing/part.ts'
import { CIRCLE, POLYGON, RECT, type Rows, SPRITE, TILED } from '../drawing/rows.ts'
import { Appearance, NO_TINT } from '../drawing/style.ts'
import { Box, type Point } from '../geometry/box.ts'
import { boundsOfPiece, middleOf, type TileShape } from '../shapes/tile-piece.ts'
import { ROUNDING_MS } from '../sheets/frames.ts'
import { checked, oneOf } from '../world/arguments.ts'
import type { Entity } from '../world/entity.ts'
import type { Term } from '../world/queries.ts'
import { type Contents, cellAt } from './cells.ts'
import { contentsOf, type LayerStore, lastOf } from './fields.ts'
import { type Palette, shapesOf, type Tile, type TilePicture } from './tile.ts'

const DRAW_ORDER = oneOf(['right-down', 'right-up', 'left-down', 'left-up'])

/** A row that each cell with some tile gets in this frame, and its place from the cell's top left. */
interface Stamp extends Point {
  readonly kind: number
  readonly first: number
  readonly second: number
  readonly color: number
  readonly style: number
}

/** Draws the tiles that are in view. Each kind of tile is worked out once in a frame, and then stamped. */
export class TilePart implements SpreadPart {
  readonly rank = SHAPE_RANK
  private readonly lattice: Lattice
  private readonly extents = new WeakMap<Palette, { width: number; height: number; extent: Box }>()
  /** By what a cell holds, for the cells that are listed in `stamped`. */
  private readonly stamps: (readonly Stamp[] | undefined)[] = []
  private readonly stamped: number[] = []
  /** The layer that is being drawn. */
  private layer = { look: new Appearance(), width: 0, height: 0, tint: NO_TINT, seconds: 0, style: 0 }

  constructor(
    readonly terms: readonly Term[],
    private readonly store: LayerStore,
    private readonly rows: Rows,
  ) {
    this.lattice = new Lattice(rows)
  }

  spread(e: Entity, look: Appearance, { seconds }: { readonly seconds: number }): void {
    const { store, lattice, stamps, stamped } = this
    const contents = contentsOf(store, e)
    const { palette } = contents[0]
    const [width, height] = [store.tileWidth[e], store.tileHeight[e]]
    const limits = Object.assign(new Box(), { right: lastOf(store.columns[e]), bottom: lastOf(store.rows[e]) })
    if (!lattice.begin(look, width, height, this.extentOf(palette, width, height), limits)) return
    this.layer = { look, width, height, tint: look.tint ?? store.tint[e], seconds, style: 0 }
    this.layer.style = this.styleOf({}, 0)
    while (stamps.length <= palette.length) stamps.push(undefined)
    for (const cell of stamped.splice(0)) stamps[cell] = undefined

    const order = checked('TileLayer.drawOrder', store.drawOrder[e], DRAW_ORDER)
    // Every cell's first picture is under any cell's second.
    for (let depth = 0; depth === 0 || stamped.some((cell) => stamps[cell]?.[depth]); depth++)
      this.stampCells(contents, depth, order.startsWith('left'), order.endsWith('up'))
  }

  private stampCells(contents: Contents, depth: number, goesLeft: boolean, goesUp: boolean): void {
    const { rows, lattice, stamps } = this
    const { width, height } = this.layer
    const { cells, strideX, strideY } = lattice
    const lastAcross = Math.floor((cells.right - cells.left) / strideX)
    const lastDown = Math.floor((cells.bottom - cells.top) / strideY)
    for (let down = 0; down <= lastDown; down++) {
      const row = (cells.top + (goesUp ? lastDown - down : down) * strideY) | 0
      for (let across = 0; across <= lastAcross; across++) {
        const column = (cells.left + (goesLeft ? lastAcross - across : across) * strideX) | 0
        const cell = cellAt(contents, column, row)
        if (cell === 0) continue
        const own = stamps[cell] ?? this.addStamps(cell, contents[0].palette[cell - 1])
        if (depth >= own.length) continue
        const stamp = own[depth]
        lattice.add(column * width + stamp.x, row * height + stamp.y)
        rows.color = stamp.color
        rows.style = stamp.style
        rows.setForm(stamp.kind, stamp.first, stamp.second)
      }
    }
  }

  private addStamps(cell: number, tile: Tile): readonly Stamp[] {
    const { width, height } = this.layer
    const stamps: Stamp[] = []
    for (const picture of picturesOf(tile)) {
      if (picture.sheet !== undefined) stamps.push(this.spriteStamp(picture, picture.sheet))
      else for (const shape of shapesOf(tile, width, height)) stamps.push(this.shapeStamp(picture, shape))
    }
    this.stamped.push(cell)
    this.stamps[cell] = stamps
    return stamps
  }

  private spriteStamp(picture: TilePicture, sheet: string): Stamp {
    const { tint, seconds } = this.layer
    const shown = picture.frames ? frameAt(picture.frames, seconds) : picture
    const frame = this.rows.media.sheet(shown.sheet ?? sheet).pick(picture.tag ?? '', seconds, shown.frame ?? 0)
    return this.stamp(picture, { x: 0, y: 0 }, SPRITE, frame, TILED, tint === NO_TINT ? (picture.color ?? tint) : tint)
  }

  private shapeStamp(picture: TilePicture, shape: TileShape): Stamp {
    const color = this.layer.look.tint ?? picture.color ?? Fill.defaults.color
    const middle = middleOf(shape)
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
  ): Stamp {
    const { width, height, style } = this.layer
    const { x = 0, y = 0, rotation, scaleX, scaleY, opacity } = picture
    const isPlain = (rotation ?? scaleX ?? scaleY ?? opacity) === undefined && outline === 0
    return {
      x: (width / 2 + x + middle.x) * this.lattice.strideX,
      y: (height / 2 + y + middle.y) * this.lattice.strideY,
      kind,
      first,
      second,
      color: this.rows.colorId(color),
      style: isPlain ? style : this.styleOf(picture, outline),
    }
  }

  /** The layer's look, with a picture's inside it. */
  private styleOf({ rotation = 0, scaleX = 1, scaleY = 1, opacity = 1 }: TilePicture, outline: number): number {
    const { look } = this.layer
    const style = new Appearance().set(look)
    const scales = [look.scaleX * this.lattice.strideX, look.scaleY * this.lattice.strideY]
    // The layer's scales come before the picture's turn, so a quarter turn swaps them, and a mirror turns the rest back.
    const quarters = Math.round(rotation / (Math.PI / 2))
    style.rotation += rotation + (scales[0] * scales[1] < 0 ? quarters * Math.PI - 2 * rotation : 0)
    style.scaleX = scaleX * scales[quarters & 1]
    style.scaleY = scaleY * scales[1 - (quarters & 1)]
    style.opacity *= opacity
    style.outline = outline
    return this.rows.addStyle(style)
  }

  /** The box that holds any tile's pictures, from the top left of its cell. */
  private extentOf(palette: Palette, width: number, height: number): Box {
    const known = this.extents.get(palette)
    if (known?.width === width && known.height === height) return known.extent
    const extent = Object.assign(new Box(), { right: width, bottom: height })
    for (const tile of palette) {
      for (const picture of picturesOf(tile)) {
        const { x = 0, y = 0, scaleX = 1, scaleY = 1 } = picture
        const reach = this.reachOf(picture, tile, width, height) * Math.max(Math.abs(scaleX), Math.abs(scaleY))
        const [middleX, middleY] = [width / 2 + x, height / 2 + y]
        extent.include({ left: middleX - reach, right: middleX + reach, top: middleY - reach, bottom: middleY + reach })
      }
    }
    this.extents.set(palette, { width, height, extent })
    return extent
  }

  private reachOf({ sheet, frames = [], rotation }: TilePicture, tile: Tile, width: number, height: number): number {
    if (sheet !== undefined)
      return Math.max(
        ...[sheet, ...frames.map((frame) => frame.sheet ?? sheet)].map((name) => this.rows.media.sheet(name).reach),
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
