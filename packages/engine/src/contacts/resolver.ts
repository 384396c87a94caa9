import { Velocity } from '../components/motion.ts'
import { Point } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { isSnug, nearestAllowed, slideAlong } from './allowed.ts'
import type { Bodies } from './bodies.ts'
import type { ContactFinder } from './contact-system.ts'
import { type ContactHandler, decide } from './decision.ts'
import { Escape } from './escape.ts'
import { Crushed } from './events.ts'
import { HitLog } from './hit-log.ts'
import type { Passes } from './passes.ts'
import { Pushes } from './pushes.ts'
import { Response } from './response.ts'
import { markStruck } from './strikes.ts'
import { Surroundings } from './surroundings.ts'
import type { Touch } from './touches.ts'

/** Answers one mover's contact at one instant: the response, the game's say, the damage and the events. */
export class Resolver {
  hits = new HitLog()
  readonly pushes = new Pushes()
  private readonly kernel: Kernel
  private readonly touches: Surroundings
  private readonly escape: Escape
  private readonly response = new Response()
  private readonly course = new Point()
  /** The outgoing velocity that `onContact` chose for this contact, if it did. */
  private chosen: Point | undefined

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    finders: readonly ContactFinder[],
    private readonly passes: Passes,
    private readonly onContact: ContactHandler | undefined,
  ) {
    this.kernel = kernelOf(world)
    this.touches = new Surroundings(bodies, finders, passes)
    this.escape = new Escape(bodies, this.touches)
  }

  /** Brings a mover up to now, answers whatever it has run into, and sets its new course. */
  resolve(mover: Entity): void {
    const { touches, response } = this
    const velocity = this.kernel.store(Velocity)
    response.incoming.x = velocity.x[mover]
    response.incoming.y = velocity.y[mover]
    this.arrive(mover)
    if (!markStruck(touches, response.incoming)) return

    const firstHit = this.hits.count
    for (let index = 0; index < touches.count; index++) {
      if (touches.list[index].struck) this.hits.add(mover, touches.list[index], this.bodies)
    }
    this.chosen = undefined
    if (this.onContact) this.consult(mover, this.onContact, firstHit)
    this.bounceOrCrush(mover)
    this.applyConsequences(mover)

    const outgoing = this.chosen ?? response.outgoing
    velocity.x[mover] = outgoing.x
    velocity.y[mover] = outgoing.y
    // With no room to bounce from side to side, the mover keeps that part of its velocity but does not use it.
    const snug = touches.count > 1 && isSnug(touches) && nearestAllowed(touches, outgoing, this.course)
    this.setCourse(mover, snug ? this.course : outgoing)
  }

  /** For a mover that has used up its contacts: it keeps its `Velocity`, and moves only as far as it is pushed. */
  wait(mover: Entity): void {
    this.response.incoming.x = this.response.incoming.y = 0
    this.arrive(mover)
    markStruck(this.touches, this.response.incoming)
    this.bounceOrCrush(mover)
    this.setCourse(mover, this.response.sliding)
  }

  private arrive(mover: Entity): void {
    const { bodies, touches } = this
    bodies.catchUp(mover)
    this.setCourse(mover, this.response.incoming)
    touches.survey(mover)
    this.passes.keepTouching(mover, touches)
    if (!touches.buried) return

    for (const solid of this.escape.free(mover)) this.crush(mover, solid)
    bodies.catchUp(mover)
    touches.survey(mover)
  }

  private setCourse(mover: Entity, velocity: Point): void {
    this.bodies.vx[mover] = velocity.x
    this.bodies.vy[mover] = velocity.y
  }

  private bounce(mover: Entity): boolean {
    this.pushes.limit(mover, this.touches, this.response)
    return this.response.bounce(this.touches)
  }

  private bounceOrCrush(mover: Entity): void {
    while (!this.bounce(mover)) {
      const pusher = this.touches.blocking().reduce((a, b) => (b.push > a.push ? b : a))
      pusher.blocks = false
      this.crush(mover, pusher.obstacle)
    }
  }

  private crush(mover: Entity, solid: Entity): void {
    this.passes.add(mover, solid)
    this.world.emit(Crushed, { entity: mover, by: solid })
  }

  /** Gives the game its say on each struck obstacle. */
  private consult(mover: Entity, onContact: ContactHandler, firstHit: number): void {
    const { world, touches, response } = this
    const bounce = { ...(this.bounce(mover) ? response.outgoing : response.incoming) }
    const struck = touches.blocking().filter((touch) => touch.struck)
    struck.forEach((touch, index) => {
      const decision = decide(world, onContact, this.bodies, this.hits.at(firstHit + index), bounce)
      for (const body of decision.teleported) this.bodies.teleported.add(body)
      touch.damage = decision.damage
      if (decision.velocity) this.chosen = decision.velocity
      else if (decision.response === 'stop') this.chosen = { x: touch.obstacleVx, y: touch.obstacleVy }
      if (decision.response !== 'pass') return
      touch.blocks = false
      this.passes.add(mover, touch.obstacle)
    })
  }

  private applyConsequences(mover: Entity): void {
    const { touches, chosen } = this
    for (let index = 0; index < touches.count; index++) {
      const touch = touches.list[index]
      if (!touch.struck) continue
      touch.finder?.struck?.(mover, touch)
      if (touch.obstacle > 0) this.followUp(mover, touch)
      // The game may choose any way out, but not one that leads straight back in.
      if (chosen && touch.blocks && this.bodies.takesPart(mover)) slideAlong(touch, chosen, chosen)
    }
  }

  private followUp(mover: Entity, touch: Touch): void {
    if (touch.push > 0) this.pushes.note(mover, touch)
    if (this.bodies.takesPart(touch.obstacle)) return
    touch.blocks = false
    this.bodies.halt(touch.obstacle)
  }
}
