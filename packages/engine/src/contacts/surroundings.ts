import { SEARCH_MARGIN, TOUCH } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import type { Arena } from './arena.ts'
import { comesFromAbove } from './strikes.ts'
import { Touches } from './touches.ts'

/** The solids and walls that one mover touches right now, according to all the contact systems. */
export class Surroundings extends Touches {
  /** Whether the mover is inside something that blocks it. */
  buried = false

  constructor(private readonly arena: Arena) {
    super()
  }

  survey(mover: Entity): void {
    const { bodies, finders, materials, passes } = this.arena
    const { bounds } = this
    this.count = 0
    this.buried = false
    bounds.left = bodies.x[mover] - this.within - SEARCH_MARGIN
    bounds.right = bodies.x[mover] + this.within + SEARCH_MARGIN
    bounds.top = bodies.y[mover] - this.within - SEARCH_MARGIN
    bounds.bottom = bodies.y[mover] + this.within + SEARCH_MARGIN
    bodies.sizes.widen(mover, bounds)
    for (let index = 0; index < finders.length; index++) finders[index].collect?.(mover, this)

    for (let index = 0; index < this.count; index++) {
      const touch = this.list[index]
      const isWall = touch.obstacle < 0
      const isInside = touch.gap < -TOUCH
      touch.obstacleVx = isWall ? 0 : bodies.vx[touch.obstacle]
      touch.obstacleVy = isWall ? 0 : bodies.vy[touch.obstacle]
      touch.stands = !passes.has(mover, touch.obstacle) && (!touch.oneWay || (!isInside && comesFromAbove(touch)))
      touch.blocks = touch.stands
      touch.damage = 1
      materials.combine(mover, touch.obstacle, touch)
      if (touch.blocks && isInside) this.buried = true
    }
  }

  /** Surveys, and ends the mover's passage through whatever it has parted from. */
  surveyAndPart(mover: Entity): void {
    const { passes } = this.arena
    this.survey(mover)
    if (passes.any(mover)) passes.keep(mover, this.includes)
  }

  private readonly includes = (obstacle: number): boolean =>
    this.list.some((touch, index) => index < this.count && touch.obstacle === obstacle)
}
