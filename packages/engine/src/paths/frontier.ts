import { lengthened } from '../geometry/columns.ts'

/** A binary heap of cells, by priority. A cell may be in it more than once. */
export class Frontier {
  count = 0
  private cells = new Int32Array(256)
  private priorities = new Float64Array(256)

  push(cell: number, priority: number): void {
    if (this.count === this.cells.length) {
      this.cells = lengthened(this.cells, 2 * this.count)
      this.priorities = lengthened(this.priorities, this.cells.length)
    }
    const { cells, priorities } = this
    let at = this.count++
    for (let above = (at - 1) >> 1; at > 0 && priorities[above] > priority; at = above, above = (at - 1) >> 1) {
      cells[at] = cells[above]
      priorities[at] = priorities[above]
    }
    cells[at] = cell
    priorities[at] = priority
  }

  /** Takes out the cell whose priority is the least. */
  pop(): number {
    const { cells, priorities } = this
    const first = cells[0]
    const count = --this.count
    const priority = priorities[count]
    let at = 0
    for (let below = 1; below < count; at = below, below = 2 * at + 1) {
      if (below + 1 < count && priorities[below + 1] < priorities[below]) below++
      if (priorities[below] >= priority) break
      cells[at] = cells[below]
      priorities[at] = priorities[below]
    }
    cells[at] = cells[count]
    priorities[at] = priority
    return first
  }
}
