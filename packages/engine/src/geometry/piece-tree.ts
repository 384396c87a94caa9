import { Box } from './box.ts'
import type { Hull, Pieces } from './pair.ts'

const MOST_IN_A_LEAF = 4

interface Node {
  readonly bounds: Box
  /** A leaf has the indexes of some pieces, and any other node has two children. */
  readonly pieces: readonly number[]
  readonly children: readonly Node[]
}

/** A bounding volume hierarchy of hulls, split at the median of each node's longer side. */
export class PieceTree implements Pieces {
  private readonly root: Node

  constructor(private readonly hulls: readonly Hull[]) {
    this.root = this.nodeOf(hulls.map((_, index) => index))
  }

  get count(): number {
    return this.hulls.length
  }

  at(index: number): Hull {
    return this.hulls[index]
  }

  search(box: Box): number[] {
    const found: number[] = []
    this.searchNode(this.root, box, found)
    return found
  }

  private searchNode({ bounds, pieces, children }: Node, box: Box, found: number[]): void {
    if (!bounds.meets(box)) return
    for (const piece of pieces) if (this.hulls[piece].bounds.meets(box)) found.push(piece)
    for (const child of children) this.searchNode(child, box, found)
  }

  private nodeOf(pieces: number[]): Node {
    const { hulls } = this
    const bounds = new Box().empty()
    for (const piece of pieces) bounds.include(hulls[piece].bounds)
    if (pieces.length <= MOST_IN_A_LEAF) return { bounds, pieces, children: [] }
    const axis = bounds.right - bounds.left > bounds.bottom - bounds.top ? 'x' : 'y'
    pieces.sort((a, b) => hulls[a].centre[axis] - hulls[b].centre[axis] || a - b)
    const half = pieces.length >> 1
    return { bounds, pieces: [], children: [this.nodeOf(pieces.slice(0, half)), this.nodeOf(pieces.slice(half))] }
  }
}
