import type { CostGrid } from './cost-grid.ts'
import { Frontier } from './frontier.ts'

const AT_GOAL = 8

/** Overestimating by this much breaks ties towards the start, so open ground is crossed and not flooded. */
const TIE_BREAK = 1 + 1e-9

/**
 * Finds the cheapest ways to some goals, outwards from them: Dijkstra's algorithm or, towards one start, A*. It goes
 * only as far as it is asked to, and a cell's way is the same however far that is.
 */
export class PathSearch {
  grid!: CostGrid
  goals: readonly number[] = []
  diagonals = false
  /** Counts the searches. A cell's mark is twice that once it has been reached, and one more once it is settled. */
  serial = 0
  /** By cell: the cost from it to a goal. */
  distances = new Float64Array(0)
  protected marks = new Int32Array(0)
  /** By cell: the direction in which it was reached. */
  protected directions = new Uint8Array(0)
  /** By direction: the four sides, and then the corners. Corner `4 + n` is between sides `n` and `n + 1`. */
  protected readonly offsets = new Int32Array(AT_GOAL + 1)
  private readonly lengths = new Float64Array(AT_GOAL)
  private readonly frontier = new Frontier()
  /** For A*. With none, it is Dijkstra's. */
  private start: number | undefined

  begin(grid: CostGrid, diagonals: boolean, goals: readonly number[], start?: number): void {
    const { costs, stride, tileWidth, tileHeight } = grid
    if (this.marks.length < costs.length) {
      this.marks = new Int32Array(costs.length)
      this.distances = new Float64Array(costs.length)
      this.directions = new Uint8Array(costs.length)
    }
    Object.assign(this, { grid, diagonals, goals, start, serial: this.serial + 1 })
    this.offsets.set([1, stride, -1, -stride, stride + 1, stride - 1, -stride - 1, 1 - stride])
    this.lengths.fill(Math.sqrt(tileWidth * tileWidth + tileHeight * tileHeight))
    this.lengths.set([tileWidth, tileHeight, tileWidth, tileHeight])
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
      // A blocked cell keeps its way out, for a walker that is partly in it, but no way leads through it.
      if (this.costOf(next) < Infinity) this.expand(next)
      else this.distances[next] = Infinity
    }
    return marks[cell] === settled
  }

  /** The cell that comes after a settled one. A goal's is itself. */
  nextAfter(cell: number): number {
    return cell - this.offsets[this.directions[cell]]
  }

  /** What a pixel of the way into a cell costs. A goal can be entered even if it is blocked. */
  costOf(cell: number): number {
    const cost = this.grid.costs[cell]
    return cost === Infinity && this.directions[cell] === AT_GOAL ? 1 : cost
  }

  protected expand(cell: number): void {
    const { marks, distances, lengths, offsets, start } = this
    const { costs } = this.grid
    const cost = this.costOf(cell)
    const reached = 2 * this.serial
    // A bit for each side, twice over, so that the two sides of the last corner are next to each other too.
    let openSides = 0
    for (let direction = 0, count = this.diagonals ? 8 : 4; direction < count; direction++) {
      const neighbour = cell + offsets[direction]
      const isOpen = costs[neighbour] < Infinity
      if (direction < 4) openSides |= isOpen ? 0x11 << direction : 0
      else if (((openSides >> (direction - 4)) & 3) !== 3) continue
      if (marks[neighbour] > reached || !(isOpen || start === undefined || neighbour === start)) continue
      const distance = distances[cell] + lengths[direction] * cost
      if (marks[neighbour] < reached || distance < distances[neighbour])
        this.reach(neighbour, distance, direction, start === undefined ? 0 : this.estimate(start, neighbour))
    }
  }

  protected reach(cell: number, distance: number, direction: number, estimate: number): void {
    this.marks[cell] = 2 * this.serial
    this.distances[cell] = distance
    this.directions[cell] = direction
    this.frontier.push(cell, distance + estimate)
  }

  /** The least that a way can cost: the octile distance or, with no diagonals, the Manhattan. */
  private estimate(from: number, to: number): number {
    const { lengths, grid } = this
    const down = Math.abs(grid.rowOf(to) - grid.rowOf(from))
    const across = Math.abs(grid.columnOf(to) - grid.columnOf(from))
    const slanted = this.diagonals ? Math.min(across, down) : 0
    const length = (across - slanted) * lengths[0] + (down - slanted) * lengths[1] + slanted * lengths[4]
    return TIE_BREAK * grid.leastCost * length
  }
}
