import { Point } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import type { Arena } from '../arena.ts'
import { Surroundings } from '../surroundings.ts'
import { GROUND_COSINE } from '../touches.ts'

/** Balls that are being squeezed use up their contacts with less than this left between them, in pixels. */
const SLACK = 0.5
/** A row that bends by more than this cosine gives way sideways. */
const STRAIGHT = 0.99

/** Tells balls that wait because they have no room from those that have only had a busy step. */
export class Bracing {
  private readonly touches: Surroundings
  private readonly here = new Point()
  private readonly there = new Point()

  constructor(private readonly arena: Arena) {
    this.touches = new Surroundings(arena)
    this.touches.within = SLACK
  }

  /** Whether a straight row of balls leads from the one that is in a pushed ball's way to a solid or a wall. */
  isPinned(pushed: Entity, inTheWay: Entity): boolean {
    const { bodies, layers } = this.arena
    const speed = Math.sqrt(bodies.vx[pushed] * bodies.vx[pushed] + bodies.vy[pushed] * bodies.vy[pushed])
    const way = { x: bodies.vx[pushed] / speed, y: bodies.vy[pushed] / speed }
    const balls = bodies.movers.filter((e) => bodies.sizes.radius[e] > 0 && bodies.stillMoves(e))
    const row = new Set([inTheWay])
    for (const ball of row) {
      this.touches.survey(ball)
      if (this.touches.blocking().some((it) => it.normalX * way.x + it.normalY * way.y < -GROUND_COSINE)) return true
      for (const next of balls) if (layers.meet(ball, next) && this.leansOn(ball, next, way)) row.add(next)
    }
    return false
  }

  private leansOn(ball: Entity, next: Entity, way: Point): boolean {
    const { bodies } = this.arena
    const here = bodies.placeNow(ball, this.here)
    const there = bodies.placeNow(next, this.there)
    const dx = there.x - here.x
    const dy = there.y - here.y
    const distance = Math.sqrt(dx * dx + dy * dy)
    const reach = bodies.sizes.radius[ball] + bodies.sizes.radius[next] + SLACK
    return distance <= reach && dx * way.x + dy * way.y > STRAIGHT * distance
  }
}
