import { Box, Point } from '../geometry/box.ts'
import type { Size } from '../world/schema.ts'
import { PLAIN, type Style } from './style.ts'

/** What the camera shows: the sides of that part of the game, and how much larger things look. */
export interface View {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
  readonly zoom: number
}

/** Where the stage lies on the canvas, in the canvas's own pixels. */
export interface Placement {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
  readonly scale: number
}

/** The view with no camera. */
export function stageView([right, bottom]: Size): View {
  return { left: 0, top: 0, right, bottom, zoom: 1 }
}

/** Covers soft edges and snapping, in the canvas's pixels. */
const SPARE_PIXELS = 2

/**
 * Takes the game's coordinates to the canvas's, for things of one parallax, and holds the part of the game that they
 * show in. With no placement there is no canvas, and coordinates stay as they are.
 */
export class ViewTransform extends Box {
  scale = 1
  /** Where the game's origin is. It is on a whole pixel, so that pixel art covers the same pixels as it scrolls. */
  x = 0
  y = 0
  /** What that rounding has taken from every place, in the game's units. */
  readonly rounding = new Point()
  private parallaxX = Number.NaN
  private parallaxY = Number.NaN
  private fixed = false

  constructor(
    private readonly size: Size,
    private readonly view: View,
    private readonly shake: Point,
    readonly placement: Placement | undefined,
  ) {
    super()
    this.aim(PLAIN)
  }

  use(style: Style): this {
    if (style.parallaxX !== this.parallaxX || style.parallaxY !== this.parallaxY || style.fixed !== this.fixed)
      this.aim(style)
    return this
  }

  private aim({ parallaxX, parallaxY, fixed }: Style): void {
    const { size, placement, rounding } = this
    const { left, top, right, bottom, zoom } = fixed ? stageView(size) : this.view
    const shake = fixed ? PLAIN : this.shake
    this.parallaxX = parallaxX
    this.parallaxY = parallaxY
    this.fixed = fixed
    // Parallax moves nothing while the camera looks at the middle of the stage.
    this.left = left - ((left + right - size[0]) / 2) * (1 - parallaxX) - shake.x / zoom
    this.top = top - ((top + bottom - size[1]) / 2) * (1 - parallaxY) - shake.y / zoom
    this.right = this.left + (right - left)
    this.bottom = this.top + (bottom - top)
    if (!placement) return

    const scale = placement.scale * zoom
    const spare = SPARE_PIXELS / scale
    this.scale = scale
    this.x = placement.left - Math.round(this.left * scale)
    this.y = placement.top - Math.round(this.top * scale)
    rounding.x = (placement.left - this.x) / scale - this.left
    rounding.y = (placement.top - this.y) / scale - this.top
    this.left -= spare
    this.top -= spare
    this.right += spare
    this.bottom += spare
  }
}
