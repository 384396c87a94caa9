import { clamp, Point } from '../../geometry/box.ts'
import { Pair } from '../../geometry/pair.ts'
import { LEAST_CLOSING_SPEED, TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import type { Arena } from '../arena.ts'
import type { Bodies } from '../bodies.ts'
import { decide, differ } from '../decision.ts'
import type { Passes } from '../passes.ts'
import type { Resting } from './resting.ts'

/** Inelastic balls with this many contacts in a step are being pressed together, and would go on for ever. */
const CONTACTS_IN_A_JAM = 16

/** One ball's side of a meeting. */
class Party {
  ball = 0 as Entity
  /** 0 for a ball that has used up its contacts: it holds its place, like a solid. */
  inverseMass = 0
  readonly incoming = new Point()
  readonly outgoing = new Point()
}

/** Answers the contact of two balls, keeping their momentum and, if it is elastic, their energy. */
export class Meeting {
  private readonly bodies: Bodies
  private readonly first = new Party()
  private readonly second = new Party()
  /** The first ball's place, and the normal from the second to it. */
  private readonly pair = new Pair()

  constructor(
    private readonly arena: Arena,
    private readonly resting: Resting,
    private readonly passes: Passes,
  ) {
    this.bodies = arena.bodies
  }

  /** Whether two balls touch now. */
  touch(a: Entity, b: Entity): boolean {
    const { x, y, vx, vy, clock, now, sizes } = this.bodies
    const { pair } = this
    pair.x = x[a] + vx[a] * (now - clock[a])
    pair.y = y[a] + vy[a] * (now - clock[a])
    const dx = pair.x - (x[b] + vx[b] * (now - clock[b]))
    const dy = pair.y - (y[b] + vy[b] * (now - clock[b]))
    const distance = Math.sqrt(dx * dx + dy * dy)
    pair.normalX = dx / distance
    pair.normalY = dy / distance
    return distance <= sizes.radius[a] + sizes.radius[b] + TOUCH
  }

  /** Gives new courses to the two balls, lower id first, that `touch` has just found to touch. */
  answer(a: Entity, b: Entity): void {
    const { first, second, pair, resting, bodies } = this
    this.arrive(first, a)
    this.arrive(second, b)
    resting.examine(a, b)
    const closing = this.closingSpeed(first.incoming, second.incoming)
    if (!(closing > LEAST_CLOSING_SPEED)) {
      this.glance()
      return
    }

    const { tally } = this.arena
    const rests = closing < resting.gentleSpeed
    if (resting.bounce < 1 && Math.min(tally.of(a), tally.of(b)) >= CONTACTS_IN_A_JAM) {
      resting.jam(a)
      resting.jam(b)
    }
    if (rests) resting.bounce = 0
    if (resting.bounce > 1 && !(tally.takeKick(a, first.incoming) && tally.takeKick(b, second.incoming)))
      resting.bounce = 1
    this.exchange()
    if (!rests) {
      this.arena.hits.add(a, b, pair, bodies.sizes)
      if (this.arena.onContact) this.consult()
    }
    this.leave(first)
    this.leave(second)
  }

  private arrive(party: Party, ball: Entity): void {
    const { bodies } = this
    const waits = this.arena.tally.waits(ball)
    bodies.catchUp(ball)
    party.ball = ball
    party.inverseMass = waits ? 0 : 1 / this.arena.materials.massOf(ball, bodies.sizes.radius)
    party.incoming.x = waits ? bodies.vx[ball] : bodies.velocity.x[ball]
    party.incoming.y = waits ? bodies.vy[ball] : bodies.velocity.y[ball]
  }

  private closingSpeed(first: Point, second: Point): number {
    return (second.x - first.x) * this.pair.normalX + (second.y - first.y) * this.pair.normalY
  }

  private exchange(): void {
    const { first, second, resting } = this
    const { normalX, normalY } = this.pair
    const mass = 1 / (first.inverseMass + second.inverseMass)
    const relativeX = second.incoming.x - first.incoming.x
    const relativeY = second.incoming.y - first.incoming.y
    const along = (1 + resting.bounce) * (relativeX * normalX + relativeY * normalY) * mass
    const grip = resting.friction * along
    const across = clamp((relativeY * normalX - relativeX * normalY) * mass, -grip, grip)
    const impulseX = along * normalX - across * normalY
    const impulseY = along * normalY + across * normalX
    first.outgoing.x = first.incoming.x + impulseX * first.inverseMass
    first.outgoing.y = first.incoming.y + impulseY * first.inverseMass
    second.outgoing.x = second.incoming.x - impulseX * second.inverseMass
    second.outgoing.y = second.incoming.y - impulseY * second.inverseMass
  }

  private consult(): void {
    const { arena, first, second, pair } = this
    const { x, y } = this.bodies.velocity
    const decision = decide(arena, arena.hits.at(arena.hits.count - 1), { ...first.outgoing })
    for (const { outgoing, incoming } of decision.response === 'bounce' ? [] : [first, second]) {
      Object.assign(outgoing, decision.response === 'pass' ? incoming : new Point())
    }
    Object.assign(first.outgoing, decision.velocity)
    const written = { x: x[second.ball], y: y[second.ball] }
    if (second.inverseMass > 0 && differ(written, second.incoming)) Object.assign(second.outgoing, written)

    if (decision.response === 'pass') {
      this.passes.add(first.ball, second.ball)
      this.passes.add(second.ball, first.ball)
    } else if (this.bodies.stillMoves(first.ball) && this.bodies.stillMoves(second.ball)) {
      // The game may choose any way out, but not one that leads straight back in.
      const closing = Math.max(this.closingSpeed(first.outgoing, second.outgoing), 0)
      first.outgoing.x += closing * pair.normalX
      first.outgoing.y += closing * pair.normalY
    }
  }

  private leave({ ball, inverseMass, outgoing }: Party): void {
    if (inverseMass === 0) return
    const { bodies } = this
    bodies.velocity.x[ball] = outgoing.x
    bodies.velocity.y[ball] = outgoing.y
    bodies.fall.release(ball)
    bodies.launch(ball)
  }

  /** Only the balls' chords meet, and not their velocities. If new chords still do, gravity lets go for this step. */
  private glance(): void {
    const { first, second, bodies } = this
    for (const last of [false, true]) {
      for (const { ball, inverseMass, outgoing } of [first, second]) {
        if (last) bodies.fall.coast(ball)
        if (inverseMass > 0) bodies.launch(ball)
        outgoing.x = bodies.vx[ball]
        outgoing.y = bodies.vy[ball]
      }
      if (this.closingSpeed(first.outgoing, second.outgoing) <= LEAST_CLOSING_SPEED) return
    }
  }
}
