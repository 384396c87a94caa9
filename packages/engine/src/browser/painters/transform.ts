import type { Rows } from '../../drawing/rows.ts'

/** A filled rect that is thinner than this, in pixels, is not snapped, since that would change its weight. */
export const LEAST_SNAPPED = 4
/** An edge that is halfway between two pixels goes to the later, however it has been rounded. */
export const NUDGE = 0.004
/**
 * Two tiles work out their shared edge with different rounding. Where that decides it, they overlap and leave no gap.
 */
export const SPREAD = 0.001
/** A right angle has no exact number, so one within this many radians counts. */
export const NEARLY_UPRIGHT = 1e-5

/**
 * Takes a row's own coordinates to the canvas's pixels, with the fields of a `DOMMatrix`. The vertex shader does the
 * same.
 */
export class Transform {
  a = 1
  b = 0
  c = 0
  d = 1
  e = 0
  f = 0
  /** Whether the context may have a transform. */
  isApplied = true

  get isUpright(): boolean {
    return (this.b === 0 && this.c === 0) || (this.a === 0 && this.d === 0)
  }

  set({ places, forms, details }: Rows, row: number): void {
    const style = 4 * forms[4 * row + 3]
    const cosine = zeroed(Math.cos(details[style]))
    const sine = zeroed(Math.sin(details[style]))
    this.a = cosine * details[style + 1]
    this.b = sine * details[style + 1]
    this.c = -sine * details[style + 2]
    this.d = cosine * details[style + 2]
    this.e = places[2 * row]
    this.f = places[2 * row + 1]
  }

  /**
   * Puts the edges of an upright box about the origin on whole pixels, so that pixel art is crisp and tiles show no
   * seams. One that `keepsSize` covers as many pixels wherever it is.
   */
  snap(width: number, height: number, least: number, keepsSize: boolean): void {
    const across = Math.abs(this.a * width + this.c * height)
    const down = Math.abs(this.b * width + this.d * height)
    if (!this.isUpright || Math.min(across, down) < least) return
    const left = Math.round(this.e - across / 2 + NUDGE - SPREAD)
    const top = Math.round(this.f - down / 2 + NUDGE - SPREAD)
    const right = keepsSize ? left + Math.ceil(across - NUDGE) : Math.round(this.e + across / 2 + NUDGE + SPREAD)
    const bottom = keepsSize ? top + Math.ceil(down - NUDGE) : Math.round(this.f + down / 2 + NUDGE + SPREAD)
    this.a *= (right - left) / across
    this.c *= (right - left) / across
    this.b *= (bottom - top) / down
    this.d *= (bottom - top) / down
    this.e = (left + right) / 2
    this.f = (top + bottom) / 2
  }

  applyTo(context: CanvasRenderingContext2D): void {
    context.setTransform(this.a, this.b, this.c, this.d, this.e, this.f)
    this.isApplied = true
  }
}

function zeroed(value: number): number {
  return Math.abs(value) < NEARLY_UPRIGHT ? 0 : value
}
