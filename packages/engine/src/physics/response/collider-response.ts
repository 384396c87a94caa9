import { Point } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import { type Budget, ELASTIC_JAM, LOSSY_JAM } from '../impact/budget.ts'
import type { Bodies } from '../state/bodies.ts'
import type { HitLog } from '../state/hit-log.ts'
import type { ContactPoint, Manifold } from '../state/manifold.ts'
import type { PairCache } from '../state/pair-cache.ts'
import type { Extensions, FallResponse } from './extensions.ts'
import { type PreSolve, PreSolveResult } from './pre-solve.ts'
import { isExactFit, Projection } from './projection.ts'
import { Bounce } from './restitution.ts'
import { leavesAlongExactFit, markStruck } from './strikes.ts'
import { moveOntoStage } from './wall-depenetration.ts'

/** Answers one mover's contact with all the colliders that it touches at one instant. */
export class ColliderResponse {
  private readonly bounce = new Bounce()
  private readonly projection = new Projection()
  private readonly result = new PreSolveResult()
  private readonly proposed = new Point()
  /** The outgoing velocity that the pre-solve callback chose, if it did. */
  private chosen: Point | undefined

  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
    private readonly budget: Budget,
    private readonly hits: HitLog,
    private readonly disabledPairs: PairCache,
    private readonly preSolve: PreSolve | undefined,
    private readonly extensions: Extensions,
  ) {}

  /** Brings a mover up to now, answers whatever it has run into, and sets its new course. */
  respond(mover: Entity): void {
    const { bodies, manifold, projection, extensions } = this
    const { incoming } = this.bounce
    this.arrive(mover)
    const walking = extensions.characters?.responseOf(mover)
    // A character must end the step on its ground, wherever the solver has taken it.
    if (walking && bodies.now === DT) extensions.crowd?.release(mover)
    if (bodies.isSolved[mover] === 1 && extensions.crowd?.slide(mover)) return
    const fall = walking ?? (bodies.falls(mover) ? extensions.fall : undefined)
    this.chosen = undefined
    fall?.begin(mover)
    incoming.x = bodies.velocity.x[mover]
    incoming.y = bodies.velocity.y[mover]
    const outgoing = markStruck(manifold, incoming, extensions) ? this.collide(mover, fall) : incoming
    bodies.velocity.x[mover] = outgoing.x
    bodies.velocity.y[mover] = outgoing.y
    if (this.chosen) extensions.characters?.adoptVelocity(mover)

    if (fall) fall.launch(mover)
    else if (leavesAlongExactFit(manifold, outgoing, extensions) && projection.find(manifold, outgoing)) {
      // It keeps the part of its velocity that is across the gap, but does not use it.
      bodies.setCourse(mover, projection)
    } else bodies.setCourse(mover, outgoing)
  }

  /** For a mover that has used up its budget: it keeps its `Velocity`, and moves only as far as it is pushed. */
  wait(mover: Entity): void {
    const { bodies, bounce, manifold, extensions } = this
    this.arrive(mover)
    extensions.crowd?.release(mover)
    bodies.halt(mover)
    bounce.incoming.x = bounce.incoming.y = 0
    markStruck(manifold, bounce.incoming, extensions)
    this.bounceOrCrush(mover)
    bodies.setCourse(mover, bounce.sliding)
  }

  /** Builds a mover's manifold, and enables again the pairs that have parted. */
  findContacts(mover: Entity): void {
    const { manifold, disabledPairs } = this
    manifold.build(mover)
    const disabled = disabledPairs.of(mover)
    if (!disabled) return
    const touched = manifold.all().map(({ collider }) => collider)
    for (const collider of disabled.keys()) if (!touched.includes(collider)) disabledPairs.delete(mover, collider)
  }

  private arrive(mover: Entity): void {
    const { bodies, manifold } = this
    const { solids, crowd } = this.extensions
    bodies.catchUp(mover)
    this.findContacts(mover)
    if (manifold.isPenetrating) {
      if (solids) solids.depenetrate(mover)
      else moveOntoStage(bodies, mover, manifold)
      bodies.catchUp(mover)
      manifold.build(mover)
    }
    crowd?.crushIfPinned(mover)
  }

  /** Returns the outgoing velocity. */
  private collide(mover: Entity, fall: FallResponse | undefined): Point {
    const { bounce, hits, preSolve } = this
    const firstHit = hits.count
    this.extensions.solids?.followCurves(bounce.incoming)
    this.extensions.characters?.screenHits(mover)
    this.logHits(mover)
    this.limitBounces(mover)
    bounce.isExactFit = isExactFit(this.manifold)
    fall?.restrain(bounce.incoming)
    if (preSolve && hits.count > firstHit) this.runPreSolve(preSolve, mover, firstHit)
    this.bounceOrCrush(mover)
    this.applyConsequences(mover)
    return this.chosen ?? bounce.outgoing
  }

  /** Leaves struck only the contacts that count as hits. */
  private logHits(mover: Entity): void {
    const { bodies, bounce } = this
    const { contacts, count } = this.manifold
    const instant = this.budget.instantOf(mover)
    bounce.rests = true
    for (let index = 0; index < count; index++) {
      const contact = contacts[index]
      if (!contact.struck) continue
      const closing = contact.closingSpeed(bounce.incoming)
      const rests = contact.bounce < 1 && closing < bodies.restingSpeed(mover) + contact.restingSpeed
      bounce.rests &&= rests
      // An elastic hop that is over within a step goes on for ever, unseen.
      contact.struck =
        !rests &&
        (contact.bounce < 1 || closing > bodies.hopSpeed(mover)) &&
        this.hits.add(mover, contact.collider, contact, instant)
    }
  }

  /** A mover that chatters in a wedge would do so for ever, held there by its own bounces, so those die. */
  private limitBounces(mover: Entity): void {
    const { budget } = this
    const { contacts, count } = this.manifold
    let mayKick: boolean | undefined
    for (let index = 0; index < count; index++) {
      const contact = contacts[index]
      const isLossy = contact.bounce < 1 || contact.friction > 0
      if ((isLossy || this.bodies.falls(mover)) && budget.isChattering(mover, isLossy ? LOSSY_JAM : ELASTIC_JAM))
        contact.bounce = 0
      if (contact.bounce <= 1) continue
      mayKick ??= budget.takeKick(mover, this.bounce.incoming)
      if (!mayKick) contact.bounce = 1
    }
  }

  private tryBounce(mover: Entity): boolean {
    return this.bounce.solve(this.manifold) && this.extensions.solids?.limitSpeed(mover, this.bounce) !== false
  }

  private bounceOrCrush(mover: Entity): void {
    const { solids } = this.extensions
    while (!this.tryBounce(mover) && solids) {
      solids.crush(
        mover,
        this.manifold.blocking().reduce((a, b) => (b.push > a.push ? b : a)),
      )
    }
  }

  private runPreSolve(preSolve: PreSolve, mover: Entity, firstHit: number): void {
    const { bounce, result, proposed } = this
    const { contacts, count } = this.manifold
    const { x, y } = this.tryBounce(mover) ? bounce.outgoing : bounce.incoming
    proposed.x = x
    proposed.y = y
    for (let index = 0, hit = firstHit; index < count; index++) {
      const contact = contacts[index]
      if (!contact.struck) continue
      preSolve.ask(hit++, proposed, result)
      this.applyResult(mover, contact, result)
    }
  }

  private applyResult(mover: Entity, contact: ContactPoint, result: PreSolveResult): void {
    contact.damage = result.damage
    if (result.hasVelocity) this.chosen = { x: result.x, y: result.y }
    else if (result.response === 'stop') this.chosen = { x: contact.surfaceVx, y: contact.surfaceVy }
    if (result.response !== 'pass') return
    this.manifold.disable(contact.collider)
    this.disabledPairs.put(mover, contact.collider)
  }

  private applyConsequences(mover: Entity): void {
    const { chosen, projection } = this
    const { contacts, count } = this.manifold
    for (let index = 0; index < count; index++) {
      const contact = contacts[index]
      if (!contact.struck) continue
      this.extensions.solids?.strike(mover, contact)
      // The game may choose any way out, but not one that leads straight back in.
      if (chosen && contact.blocks && this.bodies.takesPart(mover) && projection.slideAlong(contact, chosen)) {
        chosen.x = projection.x
        chosen.y = projection.y
      }
    }
  }
}
