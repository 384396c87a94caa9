import { Point } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/lengthened.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import { rowsOf } from '../../world/memory.ts'
import type { Arena } from '../arena.ts'
import type { Bodies } from '../bodies.ts'
import { Surroundings } from '../surroundings.ts'
import type { Touch } from '../touches.ts'

/** Stands for a solid or a wall in a link: it has no velocity of its own, and no push moves it. */
export const FIXED = 0 as Entity

/** A ball weighs on one below as at most this many times that one's mass. More would take too many iterations to hold. */
const HEAVIEST_LOAD = 16

/** A ball against another ball, a solid or a wall, as a flat surface between them. */
export class Link {
  ball = FIXED
  other = FIXED
  /** The other ball, the solid or the wall. */
  obstacle = 0
  normalX = 0
  normalY = 0
  gap = 0
  /** The velocity of a solid. */
  readonly surface = new Point()
  friction = 0
  /** The inverse of each side's mass. */
  ballGives = 0
  otherGives = 0
  /** The mass that a push between the two has to move. */
  mass = 0
  impulse = 0
  rubbing = 0
  /** The same ball's link before this one. */
  earlier: Link | undefined

  /** Measures the gap and the normal between two balls. */
  measure({ x, y, sizes }: Bodies): void {
    const { ball, other } = this
    const apart = x[ball] !== x[other] || y[ball] !== y[other]
    // Balls on one spot have no normal, so their ids choose one, scattered enough to spread a heap every way.
    const scatter = Math.imul(ball, 0x9e3779b1) ^ Math.imul(other, 0x85ebca6b)
    const dx = apart ? x[ball] - x[other] : (scatter >> 24) + 0.5
    const dy = apart ? y[ball] - y[other] : ((scatter << 8) >> 24) + 0.5
    const length = Math.sqrt(dx * dx + dy * dy)
    this.normalX = dx / length
    this.normalY = dy / length
    this.gap = (apart ? length : 0) - sizes.radius[ball] - sizes.radius[other]
  }
}

/** The links of some balls that must be answered together. They are reused from step to step. */
export class Links {
  count = 0
  readonly list: Link[] = []
  /** Every ball that has a link. */
  readonly balls: Entity[] = []
  private inverseMass = new Float64Array(0)
  private readonly latest: (Link | undefined)[] = []
  private readonly touches: Surroundings

  constructor(private readonly arena: Arena) {
    this.touches = new Surroundings(arena)
  }

  clear(): void {
    for (const ball of this.balls) this.inverseMass[ball] = 0
    for (let index = 0; index < this.count; index++) this.latest[this.list[index].ball] = undefined
    this.count = this.balls.length = 0
  }

  /** Just what `find` and a warm start need. */
  save(): number[] {
    const loaded = this.list.slice(0, this.count).filter(({ impulse }) => impulse > 0)
    return loaded.flatMap(({ ball, obstacle, impulse, rubbing }) => [ball, obstacle, impulse, rubbing])
  }

  load(numbers: readonly number[]): void {
    const { highest } = this.arena.kernel.storage.ids
    this.clear()
    for (const [ball, obstacle, impulse, rubbing] of rowsOf(numbers, 4)) {
      if (ball <= highest) this.file(Object.assign(this.draft(ball, FIXED, obstacle), { impulse, rubbing }))
    }
  }

  /** The link to fill in before calling `keep`. */
  draft(ball: Entity, other: Entity, obstacle: number): Link {
    if (this.count === this.list.length) this.list.push(new Link())
    const link = this.list[this.count]
    link.ball = ball
    link.other = other
    link.obstacle = obstacle
    link.surface.x = link.surface.y = link.impulse = link.rubbing = 0
    return link
  }

  keep(link: Link): void {
    this.enrol(link.ball)
    if (link.other !== FIXED) this.enrol(link.other)
    link.ballGives = this.giveOf(link.ball, link.other)
    link.otherGives = link.other === FIXED ? 0 : this.giveOf(link.other, link.ball)
    link.mass = 1 / (link.ballGives + link.otherGives)
    this.file(link)
  }

  find(ball: Entity, obstacle: number): Link | undefined {
    let link = this.latest[ball]
    while (link && link.obstacle !== obstacle) link = link.earlier
    return link
  }

  /** Links a ball to the solids and walls within a distance of it that pass a test. */
  addSolids(ball: Entity, within: number, accepts: (ball: Entity, touch: Touch) => boolean): void {
    const { touches } = this
    touches.within = within
    touches.survey(ball)
    for (let index = 0; index < touches.count; index++) {
      const touch = touches.list[index]
      if (!touch.blocks || this.isInnerEdge(touch) || !accepts(ball, touch)) continue
      const link = this.draft(ball, FIXED, touch.obstacle)
      link.normalX = touch.normalX
      link.normalY = touch.normalY
      link.gap = touch.gap
      link.friction = touch.friction
      link.surface.x = touch.obstacleVx
      link.surface.y = touch.obstacleVy
      this.keep(link)
    }
  }

  /** The next tile's corner is near a ball that rolls towards it, but lies flush with the floor and must not trip it. */
  private isInnerEdge(touch: Touch): boolean {
    const { list, count } = this.touches
    for (let index = 0; index < count; index++) {
      const nearer = list[index]
      if (!nearer.blocks || nearer.gap >= touch.gap) continue
      const cosine = nearer.normalX * touch.normalX + nearer.normalY * touch.normalY
      if ((touch.gap + touch.radius) * cosine >= nearer.gap + touch.radius - TOUCH && cosine < 1) return true
    }
    return false
  }

  private file(link: Link): void {
    while (this.latest.length <= link.ball) this.latest.push(undefined)
    link.earlier = this.latest[link.ball]
    this.latest[link.ball] = link
    this.count++
  }

  private giveOf(ball: Entity, other: Entity): number {
    const { inverseMass } = this
    const { x, y, fall } = this.arena.bodies
    const isAbove =
      fall.pulls(ball) && (x[other] - x[ball]) * fall.gravity.x + (y[other] - y[ball]) * fall.gravity.y > 0
    return isAbove ? Math.max(inverseMass[ball], inverseMass[other] / HEAVIEST_LOAD) : inverseMass[ball]
  }

  private enrol(ball: Entity): void {
    this.inverseMass = lengthened(this.inverseMass, ball + 1)
    if (this.inverseMass[ball] > 0) return
    this.inverseMass[ball] = 1 / this.arena.materials.massOf(ball, this.arena.bodies.sizes.radius)
    this.balls.push(ball)
  }
}
