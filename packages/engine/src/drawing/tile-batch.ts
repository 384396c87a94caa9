import { Box } from '../geometry/box.ts'
import { lengthened } from '../geometry/columns.ts'
import { cos, sin } from '../geometry/trigonometry.ts'
import { BLOCK_BITS, KINDS, type Rows } from './rows.ts'
import type { Appearance } from './style.ts'

/** With more cells than this in view, each is a few pixels at most, and one is drawn large for several. */
const MOST_CELLS = 250_000

export const NO_STAMP = -1
/** The numbers in a stamp: its place on the canvas from that of its cell, and its form. */
const STAMP = 6

/** Lays rows out on a grid that is placed, scaled and turned as an entity is: tiles, or the copies of a backdrop. */
export class TileBatch {
  /** The cells that are in view, from the first column and row to the last. */
  readonly cells = new Box()
  /** How many cells along each axis one stands for. */
  strideX = 1
  strideY = 1
  /** How many are drawn along each. */
  columns = 0
  lines = 0
  /** The stamp for each cell of the next line, or `NO_STAMP`. */
  line = new Int32Array(0)
  /** From the grid's own coordinates to the canvas's, with the fields of a `DOMMatrix`. */
  private a = 1
  private b = 0
  private c = 0
  private d = 1
  private e = 0
  private f = 0
  private order = 0
  private width = 0
  private height = 0
  private firstRow = 0
  private stamps = new Float64Array(0)
  private stampCount = 0

  constructor(private readonly rows: Rows) {}

  /**
   * Finds the cells in view, among some `limits`. The picture of cell (0, 0) is within `extent`, and the others' are at
   * steps of `width` and `height`. False if none is in view.
   */
  begin(look: Appearance, width: number, height: number, extent: Box, limits: Box): boolean {
    const { cells, rows } = this
    const { scaleX, scaleY, rotation } = look
    const view = rows.transform.use(look)
    const [cosine, sine] = [cos(rotation), sin(rotation)]
    if (look.opacity <= 0 || scaleX * scaleY * width * height === 0) return false
    const seen = new Box().empty()
    for (const x of [view.left - look.x, view.right - look.x]) {
      for (const y of [view.top - look.y, view.bottom - look.y]) {
        const [left, top] = [(x * cosine + y * sine) / scaleX, (y * cosine - x * sine) / scaleY]
        seen.include({ left, top, right: left, bottom: top })
      }
    }
    cells.left = Math.max(Math.floor((seen.left - extent.right) / width) + 1, limits.left)
    cells.top = Math.max(Math.floor((seen.top - extent.bottom) / height) + 1, limits.top)
    cells.right = Math.min(Math.ceil((seen.right - extent.left) / width) - 1, limits.right)
    cells.bottom = Math.min(Math.ceil((seen.bottom - extent.top) / height) - 1, limits.bottom)
    const [columns, lines] = [cells.right - cells.left + 1, cells.bottom - cells.top + 1]
    if (!(columns > 0 && lines > 0 && Number.isSafeInteger(cells.right + cells.bottom))) return false

    let stride = 1
    while (Math.ceil(columns / stride) * Math.ceil(lines / stride) > MOST_CELLS) stride *= 2
    this.strideX = columns > 1 ? stride : 1
    this.strideY = lines > 1 ? stride : 1
    // The same cells stand for the rest wherever the camera is.
    cells.left = Math.floor(cells.left / this.strideX) * this.strideX
    cells.top = Math.floor(cells.top / this.strideY) * this.strideY
    this.a = cosine * scaleX * view.scale
    this.b = sine * scaleX * view.scale
    this.c = -sine * scaleY * view.scale
    this.d = cosine * scaleY * view.scale
    this.e = view.x + look.x * view.scale
    this.f = view.y + look.y * view.scale
    this.columns = Math.floor((cells.right - cells.left) / this.strideX) + 1
    this.lines = Math.floor((cells.bottom - cells.top) / this.strideY) + 1
    this.line = lengthened(this.line, this.columns)
    this.order = look.order
    this.width = width
    this.height = height
    this.firstRow = rows.count
    this.stampCount = 0
    return true
  }

  /**
   * Adds what a cell may be given: the pen's colour and style, a form, and its place from the cell. Returns its number.
   */
  addStamp(x: number, y: number, kind: number, first: number, second: number): number {
    const { color, style } = this.rows
    this.stamps = lengthened(this.stamps, STAMP * (this.stampCount + 1))
    this.stamps.set(
      [this.a * x + this.c * y, this.b * x + this.d * y, kind + KINDS * color, first, second, style],
      STAMP * this.stampCount,
    )
    return this.stampCount++
  }

  /**
   * Adds rows for a line of cells, each with the stamp that `line` gives it or with none. `step` leads from one to the
   * next.
   */
  addLine(firstColumn: number, step: number, row: number): void {
    const { rows, stamps, line, columns } = this
    const first = rows.count
    rows.reserve(columns)
    const { places, forms } = rows
    const x = this.e + this.a * firstColumn * this.width + this.c * row * this.height
    const y = this.f + this.b * firstColumn * this.width + this.d * row * this.height
    const stepX = this.a * step * this.width
    const stepY = this.b * step * this.width
    let next = first
    for (let index = 0; index < columns; index++) {
      const at = STAMP * line[index]
      if (at < 0) continue
      places[2 * next] = x + index * stepX + stamps[at]
      places[2 * next + 1] = y + index * stepY + stamps[at + 1]
      forms[4 * next] = stamps[at + 2]
      forms[4 * next + 1] = stamps[at + 3]
      forms[4 * next + 2] = stamps[at + 4]
      forms[4 * next++ + 3] = stamps[at + 5]
    }
    rows.count = next
  }

  /** Call when all lines have been added. */
  finish(): void {
    const { rows, firstRow } = this
    if (rows.count === firstRow) return
    rows.order.note(firstRow, this.order)
    rows.owners.fill(0, firstRow, rows.count)
    rows.changedBlocks.fill(1, firstRow >> BLOCK_BITS, (rows.count >> BLOCK_BITS) + 1)
  }
}
