import { lengthenColumns } from '../../geometry/columns.ts'
import type { Constraints } from './constraints.ts'

/** The groups of movers that constraints join. An island is known by one of its slots. */
export class Islands {
  /** By slot. */
  of = new Int32Array(0)
  /** By island: 1 if a moving surface touches it, and so may give it energy. */
  touchesKinematic = new Uint8Array(0)

  /** Union-find, with path halving. */
  find({ slots, count, pairCount, slotA, slotB, surfaceVx, surfaceVy }: Constraints): void {
    if (slots.count > this.of.length) lengthenColumns(this, slots.count)
    const { of, touchesKinematic } = this
    for (let slot = 0; slot < slots.count; slot++) of[slot] = slot
    for (let at = 0; at < pairCount; at++) {
      const a = this.rootOf(slotA[at])
      const b = this.rootOf(slotB[at])
      of[Math.max(a, b)] = Math.min(a, b)
    }
    // A parent is always an earlier slot, so it has its island by now.
    for (let slot = 0; slot < slots.count; slot++) of[slot] = of[of[slot]]
    touchesKinematic.fill(0, 0, slots.count)
    for (let at = pairCount; at < count; at++)
      if (surfaceVx[at] !== 0 || surfaceVy[at] !== 0) touchesKinematic[of[slotA[at]]] = 1
  }

  private rootOf(slot: number): number {
    const { of } = this
    let root = slot
    for (; of[root] !== root; root = of[root]) of[root] = of[of[root]]
    return root
  }
}
