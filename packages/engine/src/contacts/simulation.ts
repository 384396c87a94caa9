import { Velocity } from '../components/motion.ts'
import { lengthened } from '../geometry/lengthened.ts'
import type { Entity } from '../world/entity.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import type { World } from '../world/world.ts'
import { type Bodies, bodiesOf } from './bodies.ts'
import { type ContactFinder, isContactSystem } from './contact-system.ts'
import type { ContactHandler } from './decision.ts'
import { Hit } from './events.ts'
import { Forecast } from './forecast.ts'
import { HitLog } from './hit-log.ts'
import { Resolver } from './resolver.ts'

/** After this many contacts in one step a mover waits for the next, which bounds the time that a step can take. */
const CONTACT_CAP = 256
/** A waiting mover is still pushed aside by driven solids, this many times. */
const PUSH_CAP = 64

/** Moves a world's bodies through one step, from contact to contact in time order. */
export class Simulation {
  private readonly kernel: Kernel
  private readonly bodies: Bodies
  private readonly forecast: Forecast
  private readonly finders: readonly ContactFinder[]
  private readonly resolver: Resolver
  /** Hits can be read until the end of the next step, so two logs take turns. */
  private readonly hitLogs = [new HitLog(), new HitLog()]
  private contactCounts = new Int32Array(0)

  constructor(
    private readonly world: World,
    private readonly onContact: ContactHandler | undefined,
  ) {
    this.kernel = kernelOf(world)
    this.bodies = bodiesOf(world)
    this.forecast = new Forecast(this.bodies)
    this.finders = this.kernel.game.systems
      .filter(isContactSystem)
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .map((system) => system.createFinder(world, this.forecast))
    this.resolver = new Resolver(world, this.bodies, this.finders, this.forecast.passes, onContact)
  }

  step(): void {
    const { bodies, finders, resolver } = this
    const { schedule, passes } = this.forecast
    const hits = this.hitLogs[this.world.tick % 2]
    hits.count = 0
    resolver.hits = hits

    bodies.begin(this.world.size)
    schedule.begin(bodies.count)
    this.contactCounts = lengthened(this.contactCounts, bodies.count).fill(0)
    resolver.pushes.begin(bodies)
    for (const finder of finders) finder.begin()
    // A mover that is passing through something must look whether the two have parted.
    for (const mover of passes.among(bodies.isMover)) {
      schedule.due[mover] = 0
      schedule.enqueue(mover)
    }

    while (!schedule.isEmpty) this.attend(schedule.dequeue())

    bodies.finish()
    bodies.publish(this.onContact !== undefined && hits.count > 0)
    if (hits.count > 0) this.kernel.events.emitLazily(Hit, () => hits.all())
    for (const finder of finders) finder.end?.()
  }

  private attend(mover: Entity): void {
    const { bodies, finders } = this
    const { due } = this.forecast.schedule
    bodies.now = due[mover]
    due[mover] = Number.POSITIVE_INFINITY

    const contacts = ++this.contactCounts[mover]
    if (this.stillMoves(mover)) {
      if (contacts <= CONTACT_CAP) this.resolver.resolve(mover)
      else this.resolver.wait(mover)
    }
    if (!this.stillMoves(mover) || contacts >= CONTACT_CAP + PUSH_CAP) bodies.halt(mover)
    else for (let index = 0; index < finders.length; index++) finders[index].predict(mover)
  }

  private stillMoves(mover: Entity): boolean {
    return this.bodies.takesPart(mover) && this.kernel.storage.table(Velocity).members.has(mover)
  }
}
