import { Attached } from '../../components/attached.ts'
import { Point } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/columns.ts'
import { turnOf } from '../../geometry/turn.ts'
import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import type { Kernel } from '../../world/kernel.ts'
import type { Table } from '../../world/table.ts'
import type { Rotations } from '../turning.ts'

/** An angle, its cosine and its sine. */
const TURN = 3

/** Where each child is from its parent. It finds `Rotation` by name, so a game without any does not download it. */
export class Offsets {
  readonly attached: Store<typeof Attached.defaults>
  rotations: Table | undefined
  private readonly offset = new Point()
  /** By parent: the last two angles that were worked out, latest first, each with its cosine and sine. */
  private turns = new Float64Array(0)

  constructor(private readonly kernel: Kernel) {
    this.attached = kernel.peek(Attached)
  }

  get rotation(): Rotations {
    return this.rotations?.store as Rotations
  }

  /** Call it when the world may have gained a table. */
  update(): void {
    this.rotations ??= this.kernel.storage.tables.named('Rotation')
  }

  canTurn(e: Entity): boolean {
    return this.rotations?.members.has(e) === true
  }

  angleOf(e: Entity): number {
    return this.canTurn(e) ? this.rotation.angle[e] : 0
  }

  /** A child's offset while its parent is at an angle. The point is used again by the next call. */
  at(child: Entity, angle: number): Readonly<Point> {
    const { offset, attached } = this
    const x = attached.x[child]
    const y = attached.y[child]
    const at = angle === 0 ? -1 : this.findTurn(attached.to[child] ?? 0, angle)
    offset.x = at < 0 ? x : x * this.turns[at + 1] - y * this.turns[at + 2]
    offset.y = at < 0 ? y : x * this.turns[at + 2] + y * this.turns[at + 1]
    return offset
  }

  /** A step asks several times for the angles at its two ends, and portable sines are slow. */
  private findTurn(parent: number, angle: number): number {
    const at = 2 * TURN * parent
    if (at >= this.turns.length - 2 * TURN) this.turns = lengthened(this.turns, at + 2 * TURN)
    const { turns } = this
    if (turns[at] === angle) return at
    if (turns[at + TURN] === angle) return at + TURN
    const { x, y } = turnOf(angle)
    for (let index = at; index < at + TURN; index++) turns[index + TURN] = turns[index]
    turns[at] = angle
    turns[at + 1] = x
    turns[at + 2] = y
    return at
  }
}
