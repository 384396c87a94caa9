import { MOVERS } from '../components/roles.ts'
import { Circle } from '../components/shapes.ts'
import type { Arena } from '../contacts/arena.ts'
import { Bracing } from '../contacts/balls/bracing.ts'
import { ClosePairs } from '../contacts/balls/close-pairs.ts'
import { Meeting } from '../contacts/balls/meeting.ts'
import { Neighbours } from '../contacts/balls/neighbours.ts'
import { Pile } from '../contacts/balls/pile.ts'
import { Resting } from '../contacts/balls/resting.ts'
import { Spreading } from '../contacts/balls/spreading.ts'
import type { Bodies } from '../contacts/bodies.ts'
import type { ContactFinder, ContactSystem } from '../contacts/contact-system.ts'
import { LEAST_RESTING_SPEED } from '../contacts/fall.ts'
import { Passes } from '../contacts/passes.ts'
import { Point } from '../geometry/box.ts'
import { sweepDisc } from '../geometry/disc.ts'
import type { PairVisitor } from '../geometry/disc-table.ts'
import { TOUCH } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import { checkNoOptions } from './system-options.ts'

/** Makes round movers collide with each other, by mass, in the same time order as walls and bricks. */
export function ballCollision(...none: []): ContactSystem {
  checkNoOptions('ballCollision', none)
  return { kind: 'contact', name: 'ballCollision', createFinder: (arena) => new Balls(arena) }
}

const BALLS = [Circle, ...MOVERS]
const ORIGIN = new Point()
/** Balls that are inside each other are moved apart this many times in a step, and further in the next. */
const MOST_SPREADS = 4
/** In a pile, less overlap than this is not worth a second try. */
const SLIGHT_OVERLAP = 0.1

class Balls implements ContactFinder, PairVisitor {
  private readonly bodies: Bodies
  private readonly passes = new Passes()
  private readonly neighbours: Neighbours
  private readonly resting: Resting
  private readonly pairs: ClosePairs
  private readonly spreading: Spreading
  private readonly pile: Pile
  private readonly meeting: Meeting
  private readonly bracing: Bracing

  constructor(private readonly arena: Arena) {
    this.bodies = arena.bodies
    this.neighbours = new Neighbours(arena)
    this.resting = new Resting(arena)
    this.pairs = new ClosePairs(arena, this.neighbours, this.resting, this.passes)
    this.spreading = new Spreading(arena, this.resting)
    this.pile = new Pile(arena, this.resting)
    this.meeting = new Meeting(arena, this.resting, this.passes)
    this.bracing = new Bracing(arena)
    arena.kernel.memory.keep('ball passes', this.passes)
    arena.kernel.memory.keep('jams', this.resting)
    arena.kernel.memory.keep('pile', this.pile)
  }

  prepare(): void {
    this.resting.begin()
    for (const ball of this.passes.among(this.bodies.isMover)) this.endPassages(ball)
  }

  settle(): void {
    const { pairs } = this
    const balls = this.arena.kernel.queries.find(BALLS)
    pairs.find(balls)
    for (let spreads = 0; spreads < MOST_SPREADS && pairs.worstOverlap > this.tolerance(spreads); spreads++) {
      this.spreading.spread(pairs.adjacent)
      pairs.find(balls)
    }
    if (this.pile.solve(pairs.adjacent)) pairs.find(balls)
  }

  predictAll(): void {
    const { count, firsts, seconds } = this.pairs.mayMeet
    for (let index = 0; index < count; index++) this.consider(firsts[index], seconds[index])
  }

  predict(mover: Entity): void {
    if (this.bodies.sizes.radius[mover] === 0 || this.pairs.crowding[mover] > 0) return
    if (this.passes.any(mover)) this.endPassages(mover)
    this.neighbours.visitNear(mover, this)
  }

  visit(ball: Entity, other: Entity): boolean {
    if (this.arena.layers.meet(ball, other)) this.consider(ball, other)
    return true
  }

  meet(mover: Entity, partner: Entity): boolean {
    const { bodies, meeting } = this
    const { tally } = this.arena
    const a = Math.min(mover, partner)
    const b = Math.max(mover, partner)
    if (meeting.touch(a, b) && this.collide(mover, partner)) {
      meeting.answer(a, b)
      // Counted afterwards, so that a ball never starts to wait in the middle of a meeting.
      if (!tally.waits(partner)) tally.add(partner)
      return true
    }
    bodies.catchUp(mover)
    if (bodies.fall.strength > 0) bodies.launch(mover)
    return false
  }

  private tolerance(spreads: number): number {
    return spreads > 0 && this.resting.fastest > LEAST_RESTING_SPEED ? SLIGHT_OVERLAP : TOUCH
  }

  private consider(ball: Entity, other: Entity): void {
    const { x, y, vx, vy, clock, now, sizes } = this.bodies
    const { forecast, tally } = this.arena
    const { pair } = forecast
    const elapsed = now - clock[other]
    pair.x = x[ball] - (x[other] + vx[other] * elapsed)
    pair.y = y[ball] - (y[other] + vy[other] * elapsed)
    pair.vx = vx[ball] - vx[other]
    pair.vy = vy[ball] - vy[other]
    pair.radius = sizes.radius[ball] + sizes.radius[other]
    if (!sweepDisc(pair, ORIGIN) || !this.collide(ball, other)) return

    const closing = -((pair.x + pair.vx * pair.time) * pair.vx + (pair.y + pair.vy * pair.time) * pair.vy) / pair.radius
    if (closing < this.resting.fastest) {
      this.resting.examine(ball, other)
      if (closing < this.resting.speed) return
    }
    // A waiting ball is only an obstacle, so the contact is the other's.
    if (!tally.waits(ball)) forecast.book(ball, other)
    else if (!tally.waits(other)) forecast.book(other, ball)
    else this.considerPinning(ball, other)
  }

  /** Of two balls that wait, one that moves is being pushed by a solid. */
  private considerPinning(a: Entity, b: Entity): void {
    const { vx, vy } = this.bodies
    const [pushed, inTheWay] = vx[a] !== 0 || vy[a] !== 0 ? [a, b] : [b, a]
    if (this.bracing.isPinned(pushed, inTheWay)) this.arena.forecast.book(pushed, inTheWay)
  }

  private collide(ball: Entity, other: Entity): boolean {
    const { anyDeepOverlap, crowding } = this.pairs
    if (anyDeepOverlap && crowding[ball] + crowding[other] > 0) return false
    return this.bodies.stillMoves(other) && !this.passes.has(ball, other)
  }

  private endPassages(ball: Entity): void {
    this.passes.keep(ball, (other) => {
      if (this.bodies.isMover[other] === 1 && this.meeting.touch(ball, other)) return true
      this.passes.keep(other, (third) => third !== ball)
      return false
    })
  }
}
