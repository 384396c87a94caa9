/** A place or a direction. */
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

  get isEmpty(): boolean {
    return this.left > this.right
  }

  /** Becomes the box that meets nothing. */
  empty(): this {
    this.left = this.top = Number.POSITIVE_INFINITY
    this.right = this.bottom = Number.NEGATIVE_INFINITY
    return this
  }

  meets(other: Box): boolean {
    return other.right >= this.left && other.bottom >= this.top && other.left <= this.right && other.top <= this.bottom
  }

  copy(other: Box): this {
    this.left = other.left
    this.top = other.top
    this.right = other.right
    this.bottom = other.bottom
    return this
  }

  /** Moves by `x` and `y`, and then grows to hold a further move. */
  sweep(x: number, y: number, wayX: number, wayY: number): this {
    this.left += x + Math.min(wayX, 0)
    this.right += x + Math.max(wayX, 0)
    this.top += y + Math.min(wayY, 0)
    this.bottom += y + Math.max(wayY, 0)
    return this
  }

  /** Moves each side out. */
  grow(x: number, y: number): this {
    return this.sweep(-x, -y, 2 * x, 2 * y)
  }

  /** Grows to hold another box. */
  include(other: Pick<Box, 'left' | 'top' | 'right' | 'bottom'>): void {
    this.left = Math.min(this.left, other.left)
    this.top = Math.min(this.top, other.top)
    this.right = Math.max(this.right, other.right)
    this.bottom = Math.max(this.bottom, other.bottom)
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most)
}

export function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y)
}

export function pointAt(x: number, y: number): Point {
  const point = new Point()
  point.x = x
  point.y = y
  return point
}

/** The box that just holds some points. With none, it is empty. */
export function boundsOfPoints(points: readonly Readonly<Point>[], box = new Box()): Box {
  box.empty()
  for (const { x, y } of points) box.include({ left: x, right: x, top: y, bottom: y })
  return box
}
