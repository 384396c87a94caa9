import type { Point } from '../geometry/box.ts'
import { ACROSS, DEAD_END, DOWN, Search } from './search.ts'

/**
 * A search whose ways go at any angle, by Sethian's fast marching: a cell's distance is that of a front which has passed
 * its nearer neighbour on each axis. Ways of only eight directions would herd a crowd into eight lanes.
 */
export class Wavefront extends Search {
  /** How much nearer the goals are a pixel along each axis, where a wide berth is clear on that heading. False elsewhere. */
  findSlope(cell: number, slope: Point): boolean {
    const { terrain } = this
    const row = Math.floor(cell / terrain.columns)
    const column = cell - row * terrain.columns
    const own = this.distances[cell]
    const left = this.passedAt(column - 1, row)
    const right = this.passedAt(column + 1, row)
    const above = this.passedAt(column, row - 1)
    const below = this.passedAt(column, row + 1)
    const across = right < left ? 1 : -1
    const down = below < above ? 1 : -1
    slope.x = (across * Math.max(own - Math.min(left, right), 0)) / terrain.tileWidth
    slope.y = (down * Math.max(own - Math.min(above, below), 0)) / terrain.tileHeight
    if (slope.x === 0 && slope.y === 0) return false
    const corners = terrain.costAt(column + across, row - down) + terrain.costAt(column - across, row + down)
    return corners + terrain.costAt(column + across, row + down) + terrain.costAt(column, row) < Infinity
  }

  protected override expand(cell: number): void {
    const { terrain, marks, distances } = this
    const { columns, rows } = terrain
    const row = Math.floor(cell / columns)
    const column = cell - row * columns
    const reached = 2 * this.serial
    for (let way = 0; way < 4; way++) {
      const toColumn = column + ACROSS[way]
      const toRow = row + DOWN[way]
      const neighbour = toRow * columns + toColumn
      if (toColumn < 0 || toRow < 0 || toColumn >= columns || toRow >= rows || marks[neighbour] > reached) continue
      const distance = this.arrivalAt(toColumn, toRow)
      // The first to reach a cell is its nearest neighbour, and stays its next.
      if (marks[neighbour] < reached) this.reach(neighbour, distance, way, 0)
      else if (distance < distances[neighbour]) this.reach(neighbour, distance, this.ways[neighbour], 0)
    }
  }

  /** Solves ((d - a) / width)² + ((d - b) / height)² = cost² for d, where a and b are the nearer on each axis. */
  private arrivalAt(column: number, row: number): number {
    const { terrain } = this
    const a = Math.min(this.passedAt(column - 1, row), this.passedAt(column + 1, row))
    const b = Math.min(this.passedAt(column, row - 1), this.passedAt(column, row + 1))
    const cost = terrain.costAt(column, row)
    const across = terrain.tileWidth * (cost < Infinity ? cost : 1)
    const down = terrain.tileHeight * (cost < Infinity ? cost : 1)
    if (a + across <= b || b + down <= a) return Math.min(a + across, b + down)
    const squares = across * across + down * down
    return (a * down * down + b * across * across + across * down * Math.sqrt(squares - (a - b) * (a - b))) / squares
  }

  /** The distance of a cell that the front has passed through, and otherwise `Infinity`. */
  private passedAt(column: number, row: number): number {
    const { columns, rows } = this.terrain
    if (column < 0 || row < 0 || column >= columns || row >= rows) return Infinity
    const cell = row * columns + column
    return this.marks[cell] === 2 * this.serial + 1 && this.ways[cell] < DEAD_END ? this.distances[cell] : Infinity
  }
}
