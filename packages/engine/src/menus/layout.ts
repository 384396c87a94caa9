import type { Point } from '../geometry/box.ts'
import type { Size } from '../world/schema.ts'
import { NONE } from './schema.ts'

/** Where a menu's middle is on the stage, and the size of its items' font. */
export interface LayoutOptions {
  readonly x?: number
  readonly y?: number
  readonly size?: number
}

interface Contents {
  readonly title: string
  readonly text: string
  readonly labels: readonly string[]
  readonly selected: number
}

/** In sizes of the font. */
const ROW = 2.2
const TITLE = 3.2
const LINE = 1.3
const WIDTH = 16
const STAGE_IN_SIZES = 17

/** Where the parts of a menu are. It measures no text, so a click falls alike in every browser and in a replay. */
export class Layout {
  readonly size: number
  readonly x: number
  readonly width: number
  readonly rowHeight: number
  readonly titleY: number
  readonly textY: number
  /** The items that are shown. If that is not all, there is a row above and below them to turn the page. */
  readonly first: number
  readonly count: number
  readonly perPage: number
  readonly hasPages: boolean
  private readonly top: number

  constructor(
    [stageWidth, stageHeight]: Size,
    { x, y, size }: LayoutOptions,
    { title, text, labels, selected }: Contents,
  ) {
    this.size = size ?? Math.min(stageWidth, stageHeight) / STAGE_IN_SIZES
    this.x = x ?? stageWidth / 2
    this.width = Math.min(WIDTH * this.size, stageWidth - this.size)
    this.rowHeight = ROW * this.size
    const titleHeight = title ? TITLE * this.size : 0
    const textHeight = text ? (text.split('\n').length * LINE + 0.8) * this.size : 0
    const room = Math.floor((stageHeight - titleHeight - textHeight) / this.rowHeight)
    this.hasPages = labels.length > Math.max(room, 3)
    this.perPage = this.hasPages ? Math.max(room - 2, 1) : labels.length
    this.first = this.hasPages ? selected - (selected % this.perPage) : 0
    this.count = Math.min(this.perPage, labels.length - this.first)
    const height = titleHeight + textHeight + (this.perPage + (this.hasPages ? 2 : 0)) * this.rowHeight
    const top = Math.max(Math.min((y ?? stageHeight / 2) - height / 2, stageHeight - height), 0)
    this.titleY = top + titleHeight / 2
    this.textY = top + titleHeight + textHeight / 2 - 0.3 * this.size
    this.top = top + titleHeight + textHeight + (this.hasPages ? this.rowHeight : 0)
  }

  /** The middle of a row. Row 0 has the first item that is shown. */
  yOf(row: number): number {
    return this.top + (row + 0.5) * this.rowHeight
  }

  /** The item under a point. */
  itemAt(point: Point): number {
    const row = this.rowAt(point)
    return row >= 0 && row < this.count ? this.first + row : NONE
  }

  /** -1 or 1 on a row that turns the page, and otherwise 0. */
  pageTurnAt(point: Point): number {
    const row = this.hasPages ? this.rowAt(point) : Number.NaN
    return Number(row === this.perPage) - Number(row === -1)
  }

  private rowAt({ x, y }: Point): number {
    return Math.abs(x - this.x) <= this.width / 2 ? Math.floor((y - this.top) / this.rowHeight) : Number.NaN
  }
}
