import { Point } from '../../geometry/box.ts'
import type { Pair } from '../../geometry/pair.ts'
import type { Entity } from '../../world/entity.ts'
import type { Bodies } from './bodies.ts'

export type Facing = Pick<Pair, 'normalX' | 'normalY'>

/** Which way is down for one mover. Gravity may point any way, and its `GravityScale` may reverse it. */
export class Vertical {
  readonly down = new Point()
  /** A quarter turn from that: to the right, under ordinary gravity. */
  readonly right = new Point()
  private sign = 0

  constructor(private readonly bodies: Bodies) {}

  use(mover: Entity): void {
    const { gravity, gravityStrength, hasGravity, gravityScale } = this.bodies
    const sign = gravityScale[mover] < 0 ? -1 : 1
    if (sign === this.sign) return
    this.sign = sign
    this.down.x = hasGravity ? (sign * gravity.x) / gravityStrength : 0
    this.down.y = hasGravity ? (sign * gravity.y) / gravityStrength : 1
    this.right.x = this.down.y
    this.right.y = 0 - this.down.x
  }

  /** 1 for a floor, 0 for a wall and -1 for a ceiling. */
  uprightness({ normalX, normalY }: Facing): number {
    const { gravity, gravityStrength } = this.bodies
    return (-this.sign * (normalX * gravity.x + normalY * gravity.y)) / gravityStrength
  }

  /** The part of a normal that is to the right. */
  lean({ normalX, normalY }: Facing): number {
    return normalX * this.right.x + normalY * this.right.y
  }
}
