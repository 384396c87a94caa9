/** Shapes this close, in pixels, touch: they neither overlap nor are apart. It covers rounding out to 10 million px. */
export const TOUCH = 1e-8

/** Slower than this, in pixels per second, a body slides along a surface. Rounding leaves about 1e-11 at 60,000. */
export const LEAST_CLOSING_SPEED = 1e-9

/** No shape reaches less far than this from its centre, or a point could slip through the seam of two solids. */
export const LEAST_HALF_SIZE = 10 * TOUCH

/** Added to the bounds of a search, so that rounding never hides a shape that touches. */
export const SEARCH_MARGIN = 100 * TOUCH

/**
 * How far a flat side runs on past its end. That near, the rounded corner is within a touch of the side's plane, so a
 * ball on a seam could touch the next solid's corner too. Counting it as side gives both the same normal.
 */
export function sideOverrun(radius: number): number {
  return Math.sqrt(4 * TOUCH * radius)
}
