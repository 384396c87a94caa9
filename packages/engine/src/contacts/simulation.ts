import type { Entity } from '../world/entity.ts'
import type { World } from '../world/world.ts'
import { Arena } from './arena.ts'
import { type ContactFinder, isContactSystem } from './contact-system.ts'
import type { ContactHandler } from './decision.ts'
import { Hit } from './events.ts'
import { Resolver } from './resolver.ts'
import { noteTouching } from './touching.ts'

/** Moves a world's bodies through one step, from contact to contact in time order. */
export class Simulation {
  private readonly arena: Arena
  private readonly resolver: Resolver
  /** The finder that books contacts between two movers, if there is one. */
  private readonly pairs: ContactFinder | undefined

  constructor(world: World, onContact: ContactHandler | undefined) {
    const arena = new Arena(world, onContact)
    arena.bodies.fall.gravity.x = arena.bodies.fall.gravity.y = 0
    const systems = arena.kernel.systems.filter(isContactSystem).sort((a, b) => (a.name < b.name ? -1 : 1))
    for (const system of systems) arena.finders.push(system.createFinder(arena))
    this.arena = arena
    this.resolver = new Resolver(arena)
    this.pairs = arena.finders.find((finder) => finder.meet)
  }

  step(): void {
    const { arena, resolver } = this
    const { bodies, finders } = arena
    arena.begin()
    resolver.pushes.begin(bodies)
    for (const finder of finders) finder.prepare?.()
    for (const finder of finders) finder.settle?.()
    this.predictAll()
    this.attendAll()

    const { hits } = arena
    bodies.finish()
    bodies.publish(arena.onContact !== undefined && hits.count > 0)
    noteTouching(arena, resolver.touches)
    if (hits.count > 0) arena.kernel.events.emitLazily(Hit, hits)
    for (const finder of finders) finder.end?.()
  }

  private predictAll(): void {
    const { bodies, finders, forecast, passes } = this.arena
    for (const finder of finders) finder.predictAll?.()
    this.arena.outliers.all()
    // A mover that is passing through something must look whether the two have parted.
    forecast.pair.time = 0
    for (const mover of passes.among(bodies.isMover)) forecast.book(mover, 0)
  }

  private attendAll(): void {
    const { schedule } = this.arena.forecast
    for (let mover = schedule.first(); mover !== undefined; mover = schedule.first()) this.attend(mover)
  }

  private attend(mover: Entity): void {
    const { bodies, forecast, tally } = this.arena
    const partner = forecast.partner[mover]
    bodies.now = forecast.schedule.due[mover]
    // A mover that waits is booked to meet a ball only when it is pinned against it.
    const isPinned = partner > 0 && tally.waits(mover)
    tally.add(mover)

    if (!bodies.stillMoves(mover)) bodies.halt(mover)
    else if (tally.waits(mover)) this.resolver.wait(mover, isPinned)
    else if (partner === 0) this.resolver.resolve(mover)
    else if (this.pairs?.meet?.(mover, partner)) {
      this.forget(mover)
      this.renew(partner)
      this.predict(mover)
      return
    }
    this.renew(mover)
  }

  private renew(mover: Entity): void {
    this.forget(mover)
    this.predict(mover)
  }

  /** Drops what was known of a mover on its old course. */
  private forget(mover: Entity): void {
    const { bodies, forecast, tally, passes } = this.arena
    forecast.schedule.remove(mover)
    if (!bodies.stillMoves(mover) || tally.isSpent(mover)) bodies.halt(mover)
    else if (passes.any(mover)) this.resolver.touches.surveyAndPart(mover)
  }

  private predict(mover: Entity): void {
    const { bodies, finders, ahead } = this.arena
    if (!bodies.stillMoves(mover)) return
    bodies.sweptBounds(mover, 0, 1, ahead)
    for (let index = 0; index < finders.length; index++) finders[index].predict?.(mover)
  }
}
