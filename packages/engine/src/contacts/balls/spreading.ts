import { lengthened } from '../../geometry/lengthened.ts'
import type { PairList } from '../../geometry/pair-list.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import type { Arena } from '../arena.ts'
import { FIXED, type Link, Links } from './links.ts'
import type { Resting } from './resting.ts'

const ITERATIONS = 8
/** A ball moves less than its radius at a time, so its centre never crosses to the far side of a thin wall. */
const FURTHEST_IN_RADII = 0.9

const everySolid = (): boolean => true

/** Moves overlapping balls apart, the lighter one further, and gives them no speed. */
export class Spreading {
  private readonly links: Links
  private fromX = new Float64Array(0)
  private fromY = new Float64Array(0)

  constructor(
    private readonly arena: Arena,
    private readonly resting: Resting,
  ) {
    this.links = new Links(arena)
  }

  spread(adjacent: PairList): void {
    const { links } = this
    const { bodies } = this.arena
    links.clear()
    for (let index = 0; index < adjacent.count; index++) {
      links.keep(links.draft(adjacent.firsts[index], adjacent.seconds[index], adjacent.seconds[index]))
    }
    const betweenBalls = links.count
    this.fromX = lengthened(this.fromX, bodies.count)
    this.fromY = lengthened(this.fromY, bodies.count)
    for (const ball of links.balls) {
      this.fromX[ball] = bodies.x[ball]
      this.fromY[ball] = bodies.y[ball]
      links.addSolids(ball, FURTHEST_IN_RADII * bodies.sizes.radius[ball], everySolid)
    }

    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      for (let index = 0; index < links.count; index++) this.separate(links.list[index])
    }
    for (const ball of links.balls) this.rein(ball)
    for (let index = betweenBalls; index < links.count; index++) this.separate(links.list[index])
    for (let index = betweenBalls; index < links.count; index++) this.stopShort(links.list[index])
    for (const ball of links.balls) bodies.paths.bend(ball, bodies.clock)
  }

  private separate(link: Link): void {
    const { bodies } = this.arena
    const { x, y } = bodies
    const { ball, other, ballGives, otherGives } = link
    let overlap: number
    if (other === FIXED) {
      overlap = this.approach(link) - link.gap
    } else {
      link.measure(bodies)
      this.resting.examine(ball, other)
      // Half a touch more, so that rounding leaves the two apart.
      overlap = -link.gap - this.resting.slop
      if (overlap > TOUCH) overlap += TOUCH / 2
    }
    if (overlap <= TOUCH / 2) return
    const pushX = overlap * link.mass * link.normalX
    const pushY = overlap * link.mass * link.normalY
    x[ball] += pushX * ballGives
    y[ball] += pushY * ballGives
    x[other] -= pushX * otherGives
    y[other] -= pushY * otherGives
  }

  private rein(ball: Entity): void {
    const { x, y, sizes } = this.arena.bodies
    const dx = x[ball] - this.fromX[ball]
    const dy = y[ball] - this.fromY[ball]
    const share = (FURTHEST_IN_RADII * sizes.radius[ball]) / Math.sqrt(dx * dx + dy * dy)
    if (share < 1) this.shorten(ball, share)
  }

  /** In a sharp wedge, each wall pushes a ball into the other. */
  private stopShort(link: Link): void {
    const approach = this.approach(link)
    if (link.gap >= -TOUCH && approach - link.gap > TOUCH && approach > 0) {
      this.shorten(link.ball, Math.max(link.gap, 0) / approach)
    }
  }

  /** How far a ball has been moved towards a solid. */
  private approach({ ball, normalX, normalY }: Link): number {
    const { x, y } = this.arena.bodies
    return (this.fromX[ball] - x[ball]) * normalX + (this.fromY[ball] - y[ball]) * normalY
  }

  private shorten(ball: Entity, share: number): void {
    const { x, y } = this.arena.bodies
    x[ball] = this.fromX[ball] + (x[ball] - this.fromX[ball]) * share
    y[ball] = this.fromY[ball] + (y[ball] - this.fromY[ball]) * share
  }
}
