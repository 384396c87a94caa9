import { Frontier } from './frontier.ts'
import type { Terrain } from './terrain.ts'

/** The four sides, and then the corners. Corner `4 + n` is between sides `n` and `n + 1`. */
export const ACROSS = Int8Array.of(1, 0, -1, 0, 1, -1, -1, 1)
export const DOWN = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1)
const AT_GOAL = 8
/** Is added to the way of a blocked cell. It gets a way out, for a walker that is partly in it, but none leads through it. */
export const DEAD_END = 16

/** Overestimating by this much breaks ties towards the start, so open ground is crossed and not flooded. */
const TIE_BREAK = 1 + 1e-9

/**
 * Finds the cheapest ways to some goals, outwards from them: Dijkstra's algorithm or, towards one start, A*. It goes
 * only as far as it is asked to, and a cell's way is the same however far that is.
 */
export class Search {
  terrain!: Terrain
  goals: readonly number[] = []
  /** Counts the searches. A cell's mark is twice that once it has been reached, and one more once it is settled. */
  serial = 0
  /** By cell: the cost from it to a goal. */
  distances = new Float64Array(0)
  protected marks = new Int32Array(0)
  /** By cell: the direction in which it was reached. */
  protected ways = new Uint8Array(0)
  private readonly frontier = new Frontier()
  private readonly lengths = new Float64Array(8)
  /** For A*: the start's cell, and the least that a pixel costs. With 0 for that, it is Dijkstra's. */
  private startColumn = 0
  private startRow = 0
  private leastCost = 0

  begin(terrain: Terrain, goals: readonly number[], start?: number): void {
    const { columns, rows, tileWidth, tileHeight } = terrain
    if (this.marks.length < columns * rows) {
      this.marks = new Int32Array(columns * rows)
      this.distances = new Float64Array(columns * rows)
      this.ways = new Uint8Array(columns * rows)
    }
    Object.assign(this, { terrain, goals, serial: this.serial + 1 })
    this.lengths
      .fill(Math.sqrt(tileWidth * tileWidth + tileHeight * tileHeight))
      .set([tileWidth, tileHeight, tileWidth, tileHeight])
    this.startColumn = (start ?? 0) % columns
    this.startRow = Math.floor((start ?? 0) / columns)
    this.leastCost = start === undefined ? 0 : TIE_BREAK * terrain.costs.reduce((least, cost) => Math.min(least, cost))
    this.frontier.count = 0
    for (const goal of goals) this.reach(goal, 0, AT_GOAL, 0)
  }

  /** Searches on until a cell's way is known. False if it has none. */
  settles(cell: number): boolean {
    const { marks, frontier } = this
    const settled = 2 * this.serial + 1
    while (marks[cell] !== settled && frontier.count > 0) {
      const next = frontier.pop()
      if (marks[next] === settled) continue
      marks[next] = settled
      if (this.costOf(next) < Infinity) this.expand(next)
      else this.ways[next] += DEAD_END
    }
    return marks[cell] === settled
  }

  /** The cell that comes after a settled one. A goal's is itself. */
  nextAfter(cell: number): number {
    const way = this.ways[cell] % DEAD_END
    return way === AT_GOAL ? cell : cell - ACROSS[way] - DOWN[way] * this.terrain.columns
  }

  /** What a pixel of the way into a cell costs. A goal can be entered even if it is blocked. */
  costOf(cell: number): number {
    const { terrain } = this
    const cost = terrain.costAt(cell % terrain.columns, Math.floor(cell / terrain.columns))
    return cost === Infinity && this.ways[cell] === AT_GOAL ? 1 : cost
  }

  protected expand(cell: number): void {
    const { terrain, marks, distances, lengths } = this
    const { columns, rows } = terrain
    const row = Math.floor(cell / columns)
    const column = cell - row * columns
    const cost = this.costOf(cell)
    const reached = 2 * this.serial
    let openSides = 0
    for (let way = 0, count = terrain.diagonals ? 8 : 4; way < count; way++) {
      const toColumn = column + ACROSS[way]
      const toRow = row + DOWN[way]
      if (toColumn < 0 || toRow < 0 || toColumn >= columns || toRow >= rows) continue
      if (way < 4) openSides |= terrain.costAt(toColumn, toRow) < Infinity ? 0x11 << way : 0
      else if (((openSides >> (way - 4)) & 3) !== 3) continue
      const neighbour = toRow * columns + toColumn
      const distance = distances[cell] + lengths[way] * cost
      if (marks[neighbour] < reached || (marks[neighbour] === reached && distance < distances[neighbour]))
        this.reach(neighbour, distance, way, this.leastCost > 0 ? this.estimate(toColumn, toRow) : 0)
    }
  }

  protected reach(cell: number, distance: number, way: number, estimate: number): void {
    this.marks[cell] = 2 * this.serial
    this.distances[cell] = distance
    this.ways[cell] = way
    this.frontier.push(cell, distance + estimate)
  }

  /** The least that the way from the start can cost: the octile distance or, with no diagonals, the Manhattan. */
  private estimate(column: number, row: number): number {
    const { lengths } = this
    const across = Math.abs(column - this.startColumn)
    const down = Math.abs(row - this.startRow)
    const slanted = this.terrain.diagonals ? Math.min(across, down) : 0
    return this.leastCost * ((across - slanted) * lengths[0] + (down - slanted) * lengths[1] + slanted * lengths[4])
  }
}
