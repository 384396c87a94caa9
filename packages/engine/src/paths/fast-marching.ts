import type { Point } from '../geometry/box.ts'
import { PathSearch } from './search.ts'

/**
 * A search whose ways go at any angle, by Sethian's fast marching: a cell's distance is that of a front which has passed
 * its nearer neighbour on each axis. Ways of only eight directions would herd a crowd into eight lanes.
 */
export class FastMarching extends PathSearch {
  /** Finds how much nearer the goals are for a pixel along each axis. False if a walker could clip a corner that way. */
  findSlope(cell: number, slope: Point): boolean {
    const { costs, stride, tileWidth, tileHeight } = this.grid
    const own = this.distances[cell]
    // Whether the front has passed a further cell yet must make no difference.
    const left = Math.min(this.passedAt(cell - 1), own)
    const right = Math.min(this.passedAt(cell + 1), own)
    const above = Math.min(this.passedAt(cell - stride), own)
    const below = Math.min(this.passedAt(cell + stride), own)
    const across = right < left ? 1 : -1
    const down = below < above ? 1 : -1
    const ahead = cell + down * stride
    if (costs[cell] + costs[ahead + across] + costs[ahead - across] + costs[cell - down * stride + across] === Infinity)
      return false
    slope.x = (across * (own - Math.min(left, right))) / tileWidth
    slope.y = (down * (own - Math.min(above, below))) / tileHeight
    return slope.x !== 0 || slope.y !== 0
  }

  protected override expand(cell: number): void {
    const { marks, distances, offsets } = this
    const reached = 2 * this.serial
    for (let direction = 0; direction < 4; direction++) {
      const neighbour = cell + offsets[direction]
      if (marks[neighbour] > reached) continue
      // Rounding must not put a later cell ahead of an earlier one.
      const distance = Math.max(this.arrivalAt(neighbour), distances[cell])
      // The first to reach a cell is its nearest neighbour, and stays its next.
      if (marks[neighbour] < reached) this.reach(neighbour, distance, direction, 0)
      else if (distance < distances[neighbour]) this.reach(neighbour, distance, this.directions[neighbour], 0)
    }
  }

  /** Solves ((d - a) / width)² + ((d - b) / height)² = cost² for d, where a and b are the nearer on each axis. */
  private arrivalAt(cell: number): number {
    const { costs, stride, tileWidth, tileHeight } = this.grid
    const a = Math.min(this.passedAt(cell - 1), this.passedAt(cell + 1))
    const b = Math.min(this.passedAt(cell - stride), this.passedAt(cell + stride))
    const cost = costs[cell] < Infinity ? costs[cell] : 1
    const across = tileWidth * cost
    const down = tileHeight * cost
    if (a + across <= b || b + down <= a) return Math.min(a + across, b + down)
    const squares = across * across + down * down
    return (a * down * down + b * across * across + across * down * Math.sqrt(squares - (a - b) * (a - b))) / squares
  }

  /** The distance of a cell that the front has passed through, and otherwise `Infinity`. */
  private passedAt(cell: number): number {
    return this.marks[cell] === 2 * this.serial + 1 ? this.distances[cell] : Infinity
  }
}
