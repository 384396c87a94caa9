import { clamp, Point } from '../../geometry/box.ts'
import { lengthened } from '../../geometry/lengthened.ts'
import type { PairList } from '../../geometry/pair-list.ts'
import { TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import type { Keeper } from '../../world/memory.ts'
import { DT } from '../../world/world.ts'
import { closingSpeed } from '../allowed.ts'
import type { Arena } from '../arena.ts'
import type { Touch } from '../touches.ts'
import { type Link, Links } from './links.ts'
import type { Resting } from './resting.ts'

const ITERATIONS = 20

/**
 * Answers all the slow contacts between balls together, before anything moves. Taken one at a time they would jam,
 * each ever gentler push calling for another. The impulses start from the last step's, so a deep pile stands firm.
 */
export class Pile implements Keeper {
  private links: Links
  private lastLinks: Links
  /** Each linked ball's velocity at the end of the step. */
  private vx = new Float64Array(0)
  private vy = new Float64Array(0)
  private readonly velocity = new Point()

  constructor(
    private readonly arena: Arena,
    private readonly resting: Resting,
  ) {
    this.links = new Links(arena)
    this.lastLinks = new Links(arena)
  }

  save(): number[] {
    return this.links.save()
  }

  load(numbers: readonly number[]): void {
    this.links.load(numbers)
  }

  /** True if any ball's course has changed. */
  solve(adjacent: PairList): boolean {
    const links = this.lastLinks
    this.lastLinks = this.links
    this.links = links
    links.clear()
    for (let index = 0; index < adjacent.count; index++)
      this.linkIfSlow(adjacent.firsts[index], adjacent.seconds[index])
    if (links.count === 0) return false

    const betweenBalls = links.count
    const within = this.resting.fastest * DT
    for (const ball of links.balls) links.addSolids(ball, within, this.isSlow)
    this.start()
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      for (let index = 0; index < links.count; index++) this.relax(links.list[index])
    }

    // A ball that only a solid pushes is left to the time order, which is exact.
    let changed = false
    for (let index = 0; index < betweenBalls; index++) {
      const { ball, other, impulse } = links.list[index]
      if (impulse === 0) continue
      this.adopt(ball)
      this.adopt(other)
      changed = true
    }
    return changed
  }

  private linkIfSlow(a: Entity, b: Entity): void {
    const { links, resting } = this
    const { bodies } = this.arena
    const { x, y } = bodies.velocity
    const link = links.draft(a, b, b)
    link.measure(bodies)
    resting.examine(a, b)
    link.friction = resting.friction
    const closing = (x[b] - x[a]) * link.normalX + (y[b] - y[a]) * link.normalY
    // Jammed balls must hold at any speed, or the pile behind one would hammer on for ever.
    const isPressed = resting.isJammed(a) && resting.isJammed(b)
    // A pair that sank in the last step is leaning, though it has regained a step's fall on top of the resting speed.
    const isSinking = resting.slop > 0 && link.gap < -TOUCH && closing < 2 * resting.gentleSpeed
    if (isPressed || isSinking || (resting.speed > 0 && closing < resting.speed)) links.keep(link)
  }

  private readonly isSlow = (ball: Entity, touch: Touch): boolean => {
    const { fall, velocity } = this.arena.bodies
    this.velocity.x = velocity.x[ball]
    this.velocity.y = velocity.y[ball]
    const slow = touch.bounce < 1 ? fall.restingSpeed(ball) : fall.hopSpeed(ball)
    return touch.gap >= -TOUCH && (this.resting.isJammed(ball) || closingSpeed(touch, this.velocity) < slow)
  }

  private start(): void {
    const { links, lastLinks } = this
    const { velocity, fall, count } = this.arena.bodies
    this.vx = lengthened(this.vx, count)
    this.vy = lengthened(this.vy, count)
    for (const ball of links.balls) {
      const seconds = fall.pulls(ball) ? DT : 0
      this.vx[ball] = velocity.x[ball] + fall.gravity.x * seconds
      this.vy[ball] = velocity.y[ball] + fall.gravity.y * seconds
    }
    // Only weight repeats from step to step.
    if (fall.strength === 0) return
    for (let index = 0; index < links.count; index++) {
      const link = links.list[index]
      const last = lastLinks.find(link.ball, link.obstacle)
      if (!last?.impulse) continue
      link.impulse = last.impulse
      link.rubbing = last.rubbing
      this.push(link, link.impulse, link.rubbing)
    }
  }

  /** Brings one link nearer to closing no faster than its gap allows, without ever pulling. */
  private relax(link: Link): void {
    const { vx, vy } = this
    const { ball, other, normalX, normalY, mass, surface } = link
    const relativeX = vx[ball] - vx[other] - surface.x
    const relativeY = vy[ball] - vy[other] - surface.y
    const excess = -(relativeX * normalX + relativeY * normalY) - Math.max(link.gap, 0) / DT
    const impulse = Math.max(link.impulse + excess * mass, 0)
    const grip = link.friction * impulse
    const rubbing = clamp(link.rubbing - (relativeY * normalX - relativeX * normalY) * mass, -grip, grip)
    this.push(link, impulse - link.impulse, rubbing - link.rubbing)
    link.impulse = impulse
    link.rubbing = rubbing
  }

  private push({ ball, other, normalX, normalY, ballGives, otherGives }: Link, along: number, across: number): void {
    const { vx, vy } = this
    const x = along * normalX - across * normalY
    const y = along * normalY + across * normalX
    vx[ball] += x * ballGives
    vy[ball] += y * ballGives
    vx[other] -= x * otherGives
    vy[other] -= y * otherGives
  }

  private adopt(ball: Entity): void {
    const { bodies } = this.arena
    bodies.velocity.x[ball] = this.vx[ball]
    bodies.velocity.y[ball] = this.vy[ball]
    if (bodies.fall.pulls(ball) || this.resting.isJammed(ball)) this.resting.jam(ball)
    bodies.fall.coast(ball)
    bodies.launch(ball)
  }
}
