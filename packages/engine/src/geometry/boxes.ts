import type { Box } from './box.ts'
import { lengthened } from './lengthened.ts'

/** How many boxes `typicalSize` looks at. */
const SAMPLE_SIZE = 31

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

  /** The longer side that this share of the boxes are within, judged from a sample; 0 if there are none. */
  typicalSize(ids: readonly number[], share: number): number {
    const { sides } = this
    const sizes = new Float64Array(Math.min(ids.length, SAMPLE_SIZE)).map((_, index, { length }) => {
      const at = 4 * ids[Math.floor((index * ids.length) / length)]
      return Math.max(sides[at + 2] - sides[at], sides[at + 3] - sides[at + 1])
    })
    return sizes.sort()[Math.floor(share * sizes.length)] ?? 0
  }

  sameAs(other: Boxes, id: number): boolean {
    const a = this.sides
    const b = other.sides
    const at = 4 * id
    return a[at] === b[at] && a[at + 1] === b[at + 1] && a[at + 2] === b[at + 2] && a[at + 3] === b[at + 3]
  }
}
