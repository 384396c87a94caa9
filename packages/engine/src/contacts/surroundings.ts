import { TOUCH } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import type { Bodies } from './bodies.ts'
import type { ContactFinder } from './contact-system.ts'
import type { Passes } from './passes.ts'
import { Touches } from './touches.ts'

/** What one mover touches right now, according to all the contact systems. */
export class Surroundings extends Touches {
  /** Whether the mover is inside something that blocks it. */
  buried = false

  constructor(
    private readonly bodies: Bodies,
    private readonly finders: readonly ContactFinder[],
    private readonly passes: Passes,
  ) {
    super()
  }

  survey(mover: Entity): void {
    const { bodies, finders } = this
    this.count = 0
    this.buried = false
    for (let index = 0; index < finders.length; index++) finders[index].collect(mover, this)
    for (let index = 0; index < this.count; index++) {
      const touch = this.list[index]
      const isWall = touch.obstacle < 0
      touch.obstacleVx = isWall ? 0 : bodies.vx[touch.obstacle]
      touch.obstacleVy = isWall ? 0 : bodies.vy[touch.obstacle]
      touch.blocks = !this.passes.has(mover, touch.obstacle)
      touch.damage = 1
      if (touch.blocks && touch.gap < -TOUCH) this.buried = true
    }
  }
}
