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

  /** Grows to hold another box. */
  include(other: Box): void {
    this.left = Math.min(this.left, other.left)
    this.top = Math.min(this.top, other.top)
    this.right = Math.max(this.right, other.right)
    this.bottom = Math.max(this.bottom, other.bottom)
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most)
}
