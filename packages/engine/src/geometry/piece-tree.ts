import { Box } from './box.ts'
import type { Hull, Pieces } from './pair.ts'

/**
 * A bounding volume hierarchy of hulls, split at the median of each node's longer side. The nodes lie in the order of a
 * depth-first walk, so a search needs no stack: it goes on to the next node, or skips all those under this one.
 */
export class PieceTree implements Pieces {
  /** By node: the left, top, right and bottom. */
  private readonly sides: Float64Array
  /** By node: how many pieces are under it, and the first of those. */
  private readonly sizes: Int32Array
  private readonly firsts: Int32Array

  constructor(private readonly hulls: readonly Hull[]) {
    const nodes = Math.max(2 * hulls.length - 1, 0)
    this.sides = new Float64Array(4 * nodes)
    this.sizes = new Int32Array(nodes)
    this.firsts = new Int32Array(nodes)
    if (nodes > 0) this.build(0, [...hulls.keys()])
  }

  get count(): number {
    return this.hulls.length
  }

  at(index: number): Hull {
    return this.hulls[index]
  }

  search({ left, top, right, bottom }: Box): number[] {
    const { sides, sizes, firsts } = this
    const found: number[] = []
    for (let node = 0; node < sizes.length; ) {
      const at = 4 * node
      const meets = sides[at] <= right && sides[at + 2] >= left && sides[at + 1] <= bottom && sides[at + 3] >= top
      if (meets && sizes[node] === 1) found.push(firsts[node])
      node += meets ? 1 : 2 * sizes[node] - 1
    }
    return found
  }

  private build(node: number, pieces: number[]): void {
    const { hulls } = this
    const bounds = new Box().empty()
    for (const piece of pieces) bounds.include(hulls[piece].bounds)
    const { left, top, right, bottom } = bounds
    this.sides.set([left, top, right, bottom], 4 * node)
    this.sizes[node] = pieces.length
    this.firsts[node] = pieces[0]
    if (pieces.length === 1) return
    const axis = right - left > bottom - top ? 'x' : 'y'
    pieces.sort((a, b) => hulls[a].centre[axis] - hulls[b].centre[axis] || a - b)
    const half = pieces.length >> 1
    this.build(node + 1, pieces.slice(0, half))
    this.build(node + 2 * half, pieces.slice(half))
  }
}
