import type { Point } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import { Allowed, closingSpeed, isSnug } from './allowed.ts'
import type { Arena } from './arena.ts'
import type { Bodies } from './bodies.ts'
import { decide } from './decision.ts'
import { Escape } from './escape.ts'
import { Crushed } from './events.ts'
import { Footing } from './footing.ts'
import { Pushes } from './pushes.ts'
import { Response } from './response.ts'
import { markStruck } from './strikes.ts'
import { Support } from './support.ts'
import { Surroundings } from './surroundings.ts'
import type { Touch } from './touches.ts'

/** Answers one mover's contact with solids and walls at one instant: the response, the game's say and the damage. */
export class Resolver {
  readonly pushes = new Pushes()
  readonly touches: Surroundings
  private readonly bodies: Bodies
  private readonly escape: Escape
  private readonly footing: Footing
  private readonly support: Support
  private readonly response = new Response()
  private readonly allowed = new Allowed()
  /** The outgoing velocity that `onContact` chose for this contact, if it did. */
  private chosen: Point | undefined

  constructor(private readonly arena: Arena) {
    this.bodies = arena.bodies
    arena.kernel.memory.keep('pushes', this.pushes)
    this.touches = new Surroundings(arena)
    this.escape = new Escape(this.bodies, this.touches)
    this.footing = new Footing(this.bodies, this.touches)
    this.support = new Support(this.bodies, this.touches, this.footing)
  }

  /** Brings a mover up to now, answers whatever it has run into, and sets its new course. */
  resolve(mover: Entity): void {
    const { bodies, touches, allowed } = this
    const { incoming } = this.response
    this.arrive(mover)
    this.footing.begin(mover)
    incoming.x = bodies.velocity.x[mover]
    incoming.y = bodies.velocity.y[mover]
    const outgoing = markStruck(touches, incoming) ? this.collide(mover) : incoming
    bodies.velocity.x[mover] = outgoing.x
    bodies.velocity.y[mover] = outgoing.y

    const falls = bodies.fall.pulls(mover)
    // With no room to bounce from side to side, the mover keeps that part of its velocity but does not use it.
    if (touches.count > 1 && isSnug(touches) && !falls && allowed.find(touches, outgoing)) {
      bodies.setCourse(mover, allowed)
    } else if (falls) this.support.launch(mover)
    else bodies.setCourse(mover, outgoing)
  }

  /** For a mover that has used up its contacts: it keeps its `Velocity`, and moves only as far as it is pushed. */
  wait(mover: Entity, isPinned: boolean): void {
    const { response, touches } = this
    this.arrive(mover)
    for (const touch of isPinned ? touches.blocking() : []) if (touch.push > 0) this.crushUnder(mover, touch)
    this.bodies.fall.coast(mover)
    response.incoming.x = response.incoming.y = 0
    markStruck(touches, response.incoming)
    this.bounceOrCrush(mover)
    this.bodies.setCourse(mover, response.sliding)
  }

  private arrive(mover: Entity): void {
    const { bodies, touches } = this
    bodies.catchUp(mover)
    touches.surveyAndPart(mover)
    if (!touches.buried) return

    for (const solid of this.escape.free(mover)) this.crush(mover, solid)
    bodies.catchUp(mover)
    touches.survey(mover)
  }

  /** Returns the outgoing velocity. */
  private collide(mover: Entity): Point {
    const { touches, response } = this
    const { hits, onContact } = this.arena
    const firstHit = hits.count
    const firstOfInstant = this.arena.tally.firstHitAt(mover, this.bodies, firstHit)
    response.rests = true
    for (let index = 0; index < touches.count; index++) {
      const touch = touches.list[index]
      if (!touch.struck) continue
      const closing = closingSpeed(touch, response.incoming)
      const rests = touch.bounce < 1 && closing < this.bodies.fall.restingSpeed(mover)
      response.rests &&= rests
      // An elastic hop that is over within a step goes on for ever, unseen.
      touch.struck = !rests && closing > this.bodies.fall.hopSpeed(mover)
      // A ball between a solid and another ball goes to and fro many times in an instant, which is all one blow.
      touch.struck &&= !hits.has(mover, touch.obstacle, firstOfInstant)
      if (touch.struck) hits.add(mover, touch.obstacle, touch, this.bodies.sizes)
    }

    this.limitKicks(mover)
    this.footing.stopAtSteepSlopes(response.incoming)
    this.chosen = undefined
    if (onContact && hits.count > firstHit) this.consult(mover, firstHit)
    this.bounceOrCrush(mover)
    this.applyConsequences(mover)
    return this.chosen ?? response.outgoing
  }

  private limitKicks(mover: Entity): void {
    const { list, count } = this.touches
    let mayKick: boolean | undefined
    for (let index = 0; index < count; index++) {
      if (list[index].bounce <= 1) continue
      mayKick ??= this.arena.tally.takeKick(mover, this.response.incoming)
      if (!mayKick) list[index].bounce = 1
    }
  }

  private bounce(mover: Entity): boolean {
    this.pushes.limit(mover, this.touches, this.response)
    return this.response.bounce(this.touches)
  }

  private bounceOrCrush(mover: Entity): void {
    while (!this.bounce(mover)) {
      const fastest = this.touches.blocking().reduce((a, b) => (b.push > a.push ? b : a))
      this.crushUnder(mover, fastest)
    }
  }

  private crushUnder(mover: Entity, pusher: Touch): void {
    pusher.stands = pusher.blocks = false
    this.crush(mover, pusher.obstacle)
  }

  private crush(mover: Entity, solid: Entity): void {
    this.arena.passes.add(mover, solid)
    this.arena.world.emit(Crushed, { entity: mover, by: solid })
  }

  /** Gives the game its say on each struck obstacle. */
  private consult(mover: Entity, firstHit: number): void {
    const { arena, touches, response } = this
    const { x, y } = this.bounce(mover) ? response.outgoing : response.incoming
    const struck = touches.blocking().filter((touch) => touch.struck)
    struck.forEach((touch, index) => {
      const decision = decide(arena, arena.hits.at(firstHit + index), { x, y })
      touch.damage = decision.damage
      if (decision.velocity) this.chosen = decision.velocity
      else if (decision.response === 'stop') this.chosen = { x: touch.obstacleVx, y: touch.obstacleVy }
      if (decision.response !== 'pass') return
      touch.stands = touch.blocks = false
      arena.passes.add(mover, touch.obstacle)
    })
  }

  private applyConsequences(mover: Entity): void {
    const { touches, chosen, allowed } = this
    for (let index = 0; index < touches.count; index++) {
      const touch = touches.list[index]
      if (!touch.struck) continue
      touch.finder?.struck?.(mover, touch)
      if (touch.obstacle > 0) this.followUp(mover, touch)
      // The game may choose any way out, but not one that leads straight back in.
      if (chosen && touch.blocks && this.bodies.takesPart(mover) && allowed.slideAlong(touch, chosen)) {
        chosen.x = allowed.x
        chosen.y = allowed.y
      }
    }
  }

  private followUp(mover: Entity, touch: Touch): void {
    if (touch.push > 0) this.pushes.note(mover, touch)
    if (this.bodies.takesPart(touch.obstacle)) return
    touch.stands = touch.blocks = false
    this.bodies.halt(touch.obstacle)
  }
}
