import type { Box } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/columns.ts'

/** A box for each id, with the four sides next to each other in memory: left, top, right, bottom. */
export class Boxes {
  sides = new Float64Array(0)

  /** Makes room for ids below `count`. */
  reserve(count: number): void {
    this.sides = lengthened(this.sides, 4 * count)
  }

  set(id: number, box: Box): void {
    const { sides } = this
    sides[4 * id] = box.left
    sides[4 * id + 1] = box.top
    sides[4 * id + 2] = box.right
    sides[4 * id + 3] = box.bottom
  }

  get(id: number, box: Box): Box {
    const { sides } = this
    box.left = sides[4 * id]
    box.top = sides[4 * id + 1]
    box.right = sides[4 * id + 2]
    box.bottom = sides[4 * id + 3]
    return box
  }

  is(id: number, box: Box): boolean {
    const { sides } = this
    const at = 4 * id
    return (
      sides[at] === box.left && sides[at + 1] === box.top && sides[at + 2] === box.right && sides[at + 3] === box.bottom
    )
  }

  meets(id: number, box: Box): boolean {
    const { sides } = this
    const at = 4 * id
    return (
      Math.min(box.right - sides[at], box.bottom - sides[at + 1], sides[at + 2] - box.left, sides[at + 3] - box.top) >=
      0
    )
  }

  longerSide(id: number): number {
    const { sides } = this
    return Math.max(sides[4 * id + 2] - sides[4 * id], sides[4 * id + 3] - sides[4 * id + 1])
  }
}
