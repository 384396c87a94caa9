export class Point {
  x = 0
  y = 0
}

/** An upright box. Its sides may be infinite. */
export class Box {
  left = 0
  top = 0
  right = 0
  bottom = 0
}

/** Everything within `radius` of a box: a rect has no radius, and a circle has no box. */
export class RoundedBox extends Box {
  radius = 0
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most)
}
