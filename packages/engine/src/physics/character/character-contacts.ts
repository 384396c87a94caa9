import type { Point } from '../../geometry/box.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import { type Impacts, NO_PARTNER } from '../impact/impacts.ts'
import type { CharacterResponse, FallResponse } from '../response/extensions.ts'
import { type Bodies, LEAST_RESTING_SPEED } from '../state/bodies.ts'
import type { Manifold } from '../state/manifold.ts'
import { StepPairCache } from '../state/step-pair-cache.ts'
import type { Facing, Vertical } from '../state/vertical.ts'
import type { Characters } from './characters.ts'
import type { Walkers } from './walkers.ts'
import type { Walking } from './walking.ts'

/** Answers what the other stages ask about characters, and has each find its ground again when that may have changed. */
export class CharacterContacts implements CharacterResponse {
  /** The walls that each has run into in a step. */
  readonly leaning = new StepPairCache(2)
  /** The characters that have stood on each mover in this step. */
  private readonly riders = new Map<Entity, Set<Entity>>()

  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
    private readonly impacts: Impacts,
    private readonly walkers: Walkers,
    private readonly vertical: Vertical,
    private readonly walking: Walking,
    private readonly characters: Characters,
  ) {}

  plan(): void {
    if (this.riders.size > 0) this.riders.clear()
    this.characters.plan()
  }

  finish(): void {
    this.characters.finish()
    this.leaning.endStep()
  }

  predictAll(): void {
    const { all } = this.characters
    for (let index = 0; index < all.length; index++) this.bookRecheck(all[index])
  }

  predict(mover: Entity): void {
    const { bodies, impacts, walkers } = this
    if (bodies.isCharacter[mover] === 1) this.bookRecheck(mover)
    if (this.riders.size === 0) return
    for (const rider of this.riders.get(mover) ?? [])
      if (walkers.stands[rider] === 1 && walkers.ground[rider] === mover) impacts.bookAt(rider, bodies.now, NO_PARTNER)
  }

  responseOf(mover: Entity): FallResponse | undefined {
    return this.bodies.isCharacter[mover] === 1 && this.bodies.falls(mover) ? this.walking : undefined
  }

  standsOn(mover: Entity, contact: Facing, sign: number): boolean {
    const { bodies, walkers } = this
    return (
      this.isUnder(mover, contact, sign) && walkers.stands[mover] === 1 && bodies.isMover[walkers.ground[mover]] === 1
    )
  }

  rides(mover: Entity, other: Entity): boolean {
    return (
      this.responseOf(mover) !== undefined && this.walkers.stands[mover] === 1 && this.walkers.ground[mover] === other
    )
  }

  mayLandOn(mover: Entity, contact: Facing, sign: number): boolean {
    return this.isUnder(mover, contact, sign) && this.walkers.stands[mover] === 0
  }

  level(mover: Entity, contact: Facing): void {
    const { walkers, vertical } = this
    if (!this.isUnder(mover, contact, 1) || walkers.stands[mover] === 0 || walkers.walk[mover] !== 0) return
    if (walkers.carry[mover] !== 0) return
    contact.normalX = 0 - vertical.down.x
    contact.normalY = 0 - vertical.down.y
  }

  screenHits(mover: Entity): void {
    const { bodies, manifold, leaning } = this
    if (bodies.isCharacter[mover] === 0) return
    for (let index = 0; index < manifold.count; index++) {
      const contact = manifold.contacts[index]
      if (!contact.struck || this.isUnder(mover, contact, 1)) continue
      // It is not its weight that takes it into a wall, so that is a hit at any speed, but only once.
      contact.restingSpeed += LEAST_RESTING_SPEED - bodies.restingSpeed(mover)
      if (leaning.last.has(mover, contact.collider)) contact.restingSpeed = Number.POSITIVE_INFINITY
      leaning.next.put(mover, contact.collider)
    }
  }

  restrict(mover: Entity, way: Point): void {
    const { walkers } = this
    if (!this.responseOf(mover) || walkers.stands[mover] === 0) return
    if (this.isUnder(mover, { normalX: way.x, normalY: way.y }, 1)) return
    const into = way.x * walkers.normalX[mover] + way.y * walkers.normalY[mover]
    way.x -= into * walkers.normalX[mover]
    way.y -= into * walkers.normalY[mover]
  }

  disturb(mover: Entity, contact: Facing, sign: number): void {
    if (!this.responseOf(mover)) return
    this.walkers.recheckAt[mover] = this.bodies.now
    if (this.isUnder(mover, contact, sign)) this.walkers.hasMoverUnder[mover] = 1
  }

  adoptVelocity(mover: Entity): void {
    if (this.bodies.isCharacter[mover] === 1) this.walking.adoptVelocity(mover)
  }

  private isUnder(mover: Entity, contact: Facing, sign: number): boolean {
    if (!this.responseOf(mover)) return false
    this.vertical.use(mover)
    return sign * this.vertical.uprightness(contact) > this.walkers.floorCosine[mover]
  }

  private bookRecheck(e: Entity): void {
    const { bodies, impacts, walkers } = this
    const isSolved = bodies.isSolved[e] === 1 && bodies.falls(e)
    const time = isSolved ? DT : walkers.recheckAt[e]
    if (time > DT) return
    if (isSolved) walkers.solverTravel[e] = (Math.abs(bodies.vx[e]) + Math.abs(bodies.vy[e])) * DT
    const under = walkers.ground[e]
    if (bodies.isMover[under] === 1) this.riders.set(under, (this.riders.get(under) ?? new Set()).add(e))
    impacts.bookAt(e, Math.max(time, bodies.now), NO_PARTNER)
  }
}
