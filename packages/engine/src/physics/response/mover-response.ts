import { clamp, Point } from '../../geometry/box.ts'
import { Pair } from '../../geometry/pair.ts'
import { LEAST_CLOSING_SPEED, TOUCH } from '../../geometry/tolerances.ts'
import type { Entity } from '../../world/entity.ts'
import { type Budget, ELASTIC_JAM, INSTANT, LOSSY_JAM } from '../impact/budget.ts'
import type { SolvedCourses } from '../solver/courses.ts'
import { ContactSettings, type Resting } from '../solver/resting.ts'
import { type Bodies, LEAST_RESTING_SPEED } from '../state/bodies.ts'
import { launch, launchFreely } from '../state/forces.ts'
import type { HitLog } from '../state/hit-log.ts'
import type { Jams } from '../state/jams.ts'
import { type Materials, massOf } from '../state/materials.ts'
import { measureMovers } from '../state/mover-geometry.ts'
import type { PairCache } from '../state/pair-cache.ts'
import type { Extensions } from './extensions.ts'
import { type PreSolve, PreSolveResult } from './pre-solve.ts'

/** Where two movers give less than this share of what they would if free, the ground does not hold them. */
const LEAST_GIVE = 1e-6

/** One mover's side of an impact. */
class ImpactBody {
  mover = 0 as Entity
  /** 0 for one that has used up its budget: it holds its place, like a solid. */
  inverseMass = 0
  readonly incoming = new Point()
  readonly outgoing = new Point()
  /** Whether the pre-solve callback has chosen that. */
  isChosen = false
}

/** Answers the impact of two movers, keeping their momentum and, if it is elastic, their energy. */
export class MoverResponse {
  private readonly first = new ImpactBody()
  private readonly second = new ImpactBody()
  /** The first mover's place, and the normal from the second to it. */
  private readonly pair = new Pair()
  private readonly settings = new ContactSettings()
  private readonly result = new PreSolveResult()

  constructor(
    private readonly bodies: Bodies,
    private readonly materials: Materials,
    private readonly budget: Budget,
    private readonly hits: HitLog,
    private readonly disabledPairs: PairCache,
    private readonly preSolve: PreSolve | undefined,
    private readonly resting: Resting,
    private readonly jams: Jams,
    private readonly courses: SolvedCourses,
    private readonly extensions: Extensions,
  ) {}

  /** Gives two movers new courses. False, and nothing is done, if they turn out not to touch. */
  respond(mover: Entity, partner: Entity): boolean {
    const { first, second, pair, bodies, budget } = this
    const a = Math.min(mover, partner)
    const b = Math.max(mover, partner)
    measureMovers(bodies, a, b, pair)
    if (!(pair.gap <= TOUCH)) return false
    budget.spendAsPartner(partner)
    this.arrive(first, a)
    this.arrive(second, b)
    const closing = this.closingSpeed(first.incoming, second.incoming)
    // Under gravity, their chords can meet though their velocities do not.
    const isImpact = closing > LEAST_CLOSING_SPEED
    if (isImpact) this.collide(a, b, closing)
    this.leave(first, isImpact)
    this.leave(second, isImpact)
    return true
  }

  /** Enables again the pairs of a mover that have parted. */
  enablePartedPairs(mover: Entity): void {
    const { bodies, disabledPairs, pair } = this
    for (const other of disabledPairs.of(mover)?.keys() ?? []) {
      const areMovers = bodies.isMover[mover] + bodies.isMover[other] === 2
      if (areMovers) measureMovers(bodies, mover, other, pair)
      if (areMovers && pair.gap <= TOUCH) continue
      disabledPairs.delete(other, mover)
      disabledPairs.delete(mover, other)
    }
  }

  private arrive(body: ImpactBody, mover: Entity): void {
    const { bodies } = this
    const waits = this.budget.waits(mover)
    bodies.catchUp(mover)
    this.courses.release(mover)
    body.mover = mover
    body.isChosen = false
    body.inverseMass = waits ? 0 : 1 / massOf(this.materials, mover, bodies.shapes)
    body.incoming.x = waits ? bodies.vx[mover] : bodies.velocity.x[mover]
    body.incoming.y = waits ? bodies.vy[mover] : bodies.velocity.y[mover]
  }

  private collide(a: Entity, b: Entity, closing: number): void {
    const { first, second, budget, jams, preSolve } = this
    const settings = this.resting.settingsOf(a, b, this.pair, this.settings)
    const rests = closing < settings.restingSpeed
    const isChattering = budget.isChattering(a, LOSSY_JAM) || budget.isChattering(b, LOSSY_JAM)
    if ((isChattering && this.jam(a, b, settings)) || rests) settings.bounce = 0
    // One that is steered against a jam joins it.
    if (jams.has(a) !== jams.has(b)) jams.noteChatter(jams.has(a) ? b : a, LOSSY_JAM)
    if (settings.bounce > 1 && !(budget.takeKick(a, first.incoming) && budget.takeKick(b, second.incoming)))
      settings.bounce = 1
    const hasCharacter = this.materials.hasCharacter(a, b)
    if (hasCharacter) this.push(closing, settings)
    else this.exchange(settings)
    if (!rests && this.hits.add(a, b, this.pair, this.bodies.now - INSTANT) && preSolve) this.runPreSolve(preSolve)
    // A character goes on pushing, which would be a new hit at every step.
    if (hasCharacter) for (const mover of [a, b]) jams.add(mover)
  }

  /**
   * Hands two movers that chatter to the solver, which takes the speed that they cannot use. Elastic ones may only be
   * squeezed for a moment, and must then lose nothing, so they have to be stuck for a second step. False if not yet.
   */
  private jam(a: Entity, b: Entity, settings: ContactSettings): boolean {
    const { jams, budget, first, second } = this
    const { last } = jams.chatter
    const speed = Math.abs(first.incoming.x - second.incoming.x) + Math.abs(first.incoming.y - second.incoming.y)
    const isStuck = budget.isChattering(a, ELASTIC_JAM) || budget.isChattering(b, ELASTIC_JAM)
    const isLossy = settings.restingSpeed > 0 || settings.friction > 0 || speed < LEAST_RESTING_SPEED
    const isJam = isLossy || (isStuck && last.has(a, ELASTIC_JAM) && last.has(b, ELASTIC_JAM))
    for (const mover of [a, b]) {
      if (isJam) jams.add(mover)
      else jams.noteChatter(mover, isStuck ? ELASTIC_JAM : LOSSY_JAM)
    }
    return isJam
  }

  private closingSpeed(first: Point, second: Point): number {
    return (second.x - first.x) * this.pair.normalX + (second.y - first.y) * this.pair.normalY
  }

  private exchange({ bounce, friction }: ContactSettings): void {
    const { first, second } = this
    const { normalX, normalY } = this.pair
    const mass = 1 / (first.inverseMass + second.inverseMass)
    const relativeX = second.incoming.x - first.incoming.x
    const relativeY = second.incoming.y - first.incoming.y
    const normalImpulse = (1 + bounce) * (relativeX * normalX + relativeY * normalY) * mass
    const grip = friction * normalImpulse
    const tangentImpulse = clamp((relativeY * normalX - relativeX * normalY) * mass, -grip, grip)
    const impulseX = normalImpulse * normalX - tangentImpulse * normalY
    const impulseY = normalImpulse * normalY + tangentImpulse * normalX
    first.outgoing.x = first.incoming.x + impulseX * first.inverseMass
    first.outgoing.y = first.incoming.y + impulseY * first.inverseMass
    second.outgoing.x = second.incoming.x - impulseX * second.inverseMass
    second.outgoing.y = second.incoming.y - impulseY * second.inverseMass
  }

  /** A character on the ground would throw away any other part of an impulse, and the two would meet again at once. */
  private push(closing: number, settings: ContactSettings): void {
    const { first, second } = this
    const { normalX, normalY } = this.pair
    let inverseMass = 0
    for (const body of [first, second]) {
      const sign = body === first ? 1 : -1
      const way = Object.assign(body.outgoing, { x: sign * normalX, y: sign * normalY })
      this.extensions.characters?.restrict(body.mover, way)
      inverseMass += body.inverseMass * sign * (way.x * normalX + way.y * normalY)
    }
    if (inverseMass < LEAST_GIVE * (first.inverseMass + second.inverseMass)) {
      this.exchange(settings)
      return
    }
    for (const { incoming, outgoing, inverseMass: own } of [first, second]) {
      outgoing.x = incoming.x + (outgoing.x * closing * own) / inverseMass
      outgoing.y = incoming.y + (outgoing.y * closing * own) / inverseMass
    }
  }

  private runPreSolve(preSolve: PreSolve): void {
    const { bodies, first, second, pair, result } = this
    const { x, y } = bodies.velocity
    preSolve.ask(this.hits.count - 1, first.outgoing, result)
    if (result.response !== 'bounce') {
      for (const { outgoing, incoming } of [first, second]) {
        Object.assign(outgoing, result.response === 'pass' ? incoming : new Point())
      }
    }
    first.isChosen = result.hasVelocity
    if (result.hasVelocity) Object.assign(first.outgoing, { x: result.x, y: result.y })
    if (second.inverseMass > 0 && (x[second.mover] !== second.incoming.x || y[second.mover] !== second.incoming.y)) {
      second.isChosen = true
      Object.assign(second.outgoing, { x: x[second.mover], y: y[second.mover] })
    }

    if (result.response === 'pass') {
      this.disabledPairs.put(first.mover, second.mover)
      this.disabledPairs.put(second.mover, first.mover)
    } else if (bodies.stillMoves(first.mover) && bodies.stillMoves(second.mover)) {
      // The game may choose any way out, but not one that leads straight back in.
      const closing = Math.max(this.closingSpeed(first.outgoing, second.outgoing), 0)
      first.outgoing.x += closing * pair.normalX
      first.outgoing.y += closing * pair.normalY
    }
  }

  private leave({ mover, inverseMass, outgoing, isChosen }: ImpactBody, isImpact: boolean): void {
    const { bodies } = this
    if (inverseMass === 0) return
    if (isImpact) {
      bodies.velocity.x[mover] = outgoing.x
      bodies.velocity.y[mover] = outgoing.y
      launchFreely(bodies, mover)
      if (isChosen) this.extensions.characters?.adoptVelocity(mover)
      this.extensions.characters?.disturb(mover, this.pair, mover === this.first.mover ? 1 : -1)
    } else launch(bodies, mover)
  }
}
