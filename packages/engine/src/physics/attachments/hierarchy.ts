import { Attached } from '../../components/attached.ts'
import { lengthened } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import type { Kernel } from '../../world/kernel.ts'
import type { Table } from '../../world/table.ts'

const [UNSEEN, CLIMBING, LISTED] = [0, 1, 2]
const MOST_SHOWN = 8

/** The attached entities, in an order that has each after its parent. */
export class Hierarchy {
  private sorted: readonly Entity[] = []
  /** What the order was made from: the children, and by child its parent. */
  private children: readonly Entity[] = []
  private parents = new Int32Array(0)
  private marks = new Uint8Array(0)
  private revision = Number.NaN
  private readonly table: Table

  constructor(private readonly kernel: Kernel) {
    this.table = kernel.storage.table(Attached)
  }

  /** A cycle is an error. */
  order(): readonly Entity[] {
    const children = this.kernel.queries.find([Attached])
    const { revision } = this.table
    if (children !== this.children || (revision !== this.revision && this.anyHasNewParent())) this.sort(children)
    this.revision = revision
    return this.sorted
  }

  /** As it was when the order was last asked for. */
  parentOf(child: Entity): Entity {
    return this.parents[child]
  }

  /** An entity's topmost parent, and all that hang from that. */
  treeOf(e: Entity): Entity[] {
    const order = this.order()
    let root = e
    while (this.table.members.has(root) && this.parents[root] !== 0) root = this.parents[root]
    const tree = new Set([root])
    for (const child of order) if (tree.has(this.parents[child])) tree.add(child)
    return [...tree]
  }

  private anyHasNewParent(): boolean {
    const { to } = this.kernel.peek(Attached)
    return this.children.some((child) => (to[child] ?? 0) !== this.parents[child])
  }

  /** It climbs and does not recurse, since a chain can be longer than the call stack is deep. */
  private sort(children: readonly Entity[]): void {
    const { to } = this.kernel.peek(Attached)
    const { members } = this.table
    const count = this.kernel.storage.ids.highest + 1
    this.children = []
    this.parents = lengthened(this.parents, count)
    this.marks = lengthened(this.marks, count).fill(UNSEEN)
    const { parents, marks } = this
    const sorted: Entity[] = []
    const climbed: Entity[] = []
    for (const child of children) {
      let e = child
      for (; members.has(e) && marks[e] === UNSEEN; e = parents[e]) {
        parents[e] = to[e] ?? 0
        marks[e] = CLIMBING
        climbed.push(e)
      }
      if (marks[e] === CLIMBING) refuseCycle(climbed.slice(climbed.indexOf(e)))
      for (let top = climbed.pop(); top !== undefined; top = climbed.pop()) {
        marks[top] = LISTED
        sorted.push(top)
      }
    }
    this.sorted = sorted
    this.children = children
  }
}

function refuseCycle(cycle: readonly Entity[]): never {
  const links = [...cycle.slice(0, MOST_SHOWN), ...(cycle.length > MOST_SHOWN ? ['...'] : []), cycle[0]]
  throw new Error(`Attached goes round in a cycle: entity ${links.join(' to ')}.`)
}
