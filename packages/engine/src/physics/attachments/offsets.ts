import { Attached } from '../../components/attached.ts'
import { Point } from '../../geometry/box.ts'
import { turnOf } from '../../geometry/turn.ts'
import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import type { Kernel } from '../../world/kernel.ts'
import type { Table } from '../../world/table.ts'
import type { Rotations } from '../turning.ts'

/** Where each child is from its parent. It finds `Rotation` by name, so a game without any does not download it. */
export class Offsets {
  readonly attached: Store<typeof Attached.defaults>
  rotations: Table | undefined
  private readonly offset = new Point()
  /** Brothers and sisters mostly come one after another, and share these. */
  private angle = 0
  private turn = turnOf(0)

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
    if (angle !== this.angle) this.turn = turnOf(angle)
    this.angle = angle
    offset.x = x * this.turn.x - y * this.turn.y
    offset.y = x * this.turn.y + y * this.turn.x
    return offset
  }
}
