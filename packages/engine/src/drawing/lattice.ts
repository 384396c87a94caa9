import { Box } from '../geometry/box.ts'
import { cos, sin } from '../geometry/trigonometry.ts'
import type { Rows } from './rows.ts'
import type { Appearance } from './style.ts'

/** With more cells than this in view, each is a few pixels at most, and one is drawn large for several. */
const MOST_CELLS = 250_000

/** Lays rows out on a grid that is placed, scaled and turned as an entity is: tiles, or the copies of a backdrop. */
export class Lattice {
  /** The cells that are in view, from the first column and row to the last. */
  readonly cells = new Box()
  /** How many cells along each axis one stands for. */
  strideX = 1
  strideY = 1
  /** From the grid's own coordinates to the canvas's, with the fields of a `DOMMatrix`. */
  private a = 1
  private b = 0
  private c = 0
  private d = 1
  private e = 0
  private f = 0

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
    rows.order.note(rows.count, look.order)
    return true
  }

  /** Starts a row at a point of the grid. */
  add(x: number, y: number): void {
    const { rows } = this
    rows.reserve(1)
    rows.row = rows.count++
    rows.places[2 * rows.row] = this.e + this.a * x + this.c * y
    rows.places[2 * rows.row + 1] = this.f + this.b * x + this.d * y
  }
}
