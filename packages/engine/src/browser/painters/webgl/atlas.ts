import type { Gpu } from './gpu.ts'

/** The side of a page that is shared. A picture that would leave little of it has one of its own. */
const SIDE = 2048

/** Where a picture has been put: its page, and its top left there. */
export interface Spot {
  readonly page: number
  readonly x: number
  readonly y: number
}

/** Packs pictures into pages, left to right on shelves, so that one draw call can have many. */
export class Atlas {
  /** The texels in its pages. */
  area = 0
  private own: number[] = []
  private shelf = { page: -1, x: 0, y: SIDE, height: 0 }

  /** Several atlases can share the numbers of their `pages`. */
  constructor(
    private readonly gpu: Gpu,
    private readonly pages: (WebGLTexture | undefined)[],
  ) {}

  add(source: ImageBitmap | HTMLCanvasElement): Spot {
    const { width, height } = source
    const isLarge = Math.max(width, height) > SIDE || Math.min(width, height) > SIDE / 2
    const spot = isLarge ? { page: this.addPage(width, height), x: 0, y: 0 } : this.roomFor(width, height)
    this.gpu.copy(source, this.pages[spot.page] as WebGLTexture, spot.x, spot.y)
    return spot
  }

  clear(): void {
    for (const page of this.own) {
      this.gpu.discard(this.pages[page] as WebGLTexture)
      this.pages[page] = undefined
    }
    while (this.pages.length > 0 && !this.pages.at(-1)) this.pages.pop()
    this.own = []
    this.area = 0
    this.shelf.y = SIDE
  }

  private roomFor(width: number, height: number): Spot {
    let { page, x, y, height: shelfHeight } = this.shelf
    if (x + width > SIDE) [x, y, shelfHeight] = [0, y + shelfHeight, 0]
    if (y + height > SIDE) [page, x, y, shelfHeight] = [this.addPage(SIDE, SIDE), 0, 0, 0]
    this.shelf = { page, x: x + width, y, height: Math.max(shelfHeight, height) }
    return { page, x, y }
  }

  private addPage(width: number, height: number): number {
    const { pages } = this
    const page = pages.includes(undefined) ? pages.indexOf(undefined) : pages.length
    pages[page] = this.gpu.blankImage(width, height)
    this.own.push(page)
    this.area += width * height
    return page
  }
}
