import { Character } from '../../components/character.ts'
import type { Point } from '../../geometry/box.ts'
import { moveFlags } from '../../geometry/columns.ts'
import { LEAST_CLOSING_SPEED } from '../../geometry/tolerances.ts'
import { cos } from '../../geometry/trigonometry.ts'
import { kindsIn } from '../../shapes/kinds.ts'
import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import { type Kernel, kernelOf } from '../../world/kernel.ts'
import { not } from '../../world/queries.ts'
import { DT, type World } from '../../world/world.ts'
import { type Impacts, NO_PARTNER } from '../impact/impacts.ts'
import type { CharacterResponse, FallResponse } from '../response/extensions.ts'
import { LINEAR_SLOP } from '../solver/resting.ts'
import { type Bodies, LEAST_RESTING_SPEED } from '../state/bodies.ts'
import { STAGE } from '../state/collider.ts'
import { launch } from '../state/forces.ts'
import type { Manifold } from '../state/manifold.ts'
import { offerMover } from '../state/mover-geometry.ts'
import { StepNotes } from '../state/step-notes.ts'
import type { Facing, Vertical } from '../state/vertical.ts'
import type { Ground } from './ground.ts'
import { leftOf, type Walkers } from './walkers.ts'
import type { Walking } from './walking.ts'

/** A slope of just the steepest angle is walked, whatever the rounding in its normal. */
const SLOPE_ROUNDING = 1e-9
/** Ground must not be so nearly a wall that walking it is climbing at an endless speed. */
const LEAST_UPRIGHTNESS = 0.01

/** Takes characters into a step and out of it, and has each find its ground again when that may have changed. */
export class Characters implements CharacterResponse {
  /** The carry that each keeps in the air or on another mover, and where it was left. It is void after a teleport. */
  readonly momentum = new StepNotes(5)
  /** The walls that each has run into in a step. */
  readonly leaning = new StepNotes(2)
  private readonly kernel: Kernel
  private readonly fields: Store<typeof Character.defaults>
  private all: readonly Entity[] = []
  /** The characters that have stood on each mover in this step. */
  private readonly riders = new Map<Entity, Set<Entity>>()
  private maxSlope = Number.NaN
  private steepest = 0

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
    private readonly impacts: Impacts,
    private readonly walkers: Walkers,
    private readonly vertical: Vertical,
    private readonly ground: Ground,
    private readonly walking: Walking,
  ) {
    this.kernel = kernelOf(world)
    this.fields = this.kernel.peek(Character)
  }

  /** Before the solver: gives each character its true velocity. */
  plan(): void {
    const { bodies, kernel, walkers } = this
    kernel.checks.checkWritten([Character])
    const all = kernel.queries.find([Character, ...kindsIn(this.world).movers])
    const [shapeless] = kernel.queries.find([
      Character,
      not(...kindsIn(this.world).all.map(({ table }) => table.component)),
    ])
    if (shapeless) throw new Error(`Entity ${shapeless} is a Character, so it needs a shape, such as a Rect.`)
    moveFlags(bodies.isCharacter, this.all, all)
    this.all = all
    walkers.reserve(bodies.count)
    if (this.riders.size > 0) this.riders.clear()
    for (let index = 0; index < all.length; index++) {
      const e = all[index]
      this.start(e)
      bodies.isAirborne[e] = bodies.falls(e) ? 1 - walkers.stands[e] : 0
    }
  }

  predictAll(): void {
    const { all } = this
    for (let index = 0; index < all.length; index++) this.bookLook(all[index])
  }

  predict(mover: Entity): void {
    const { bodies, impacts, walkers } = this
    if (bodies.isCharacter[mover] === 1) this.bookLook(mover)
    if (this.riders.size === 0) return
    impacts.pair.time = 0
    for (const rider of this.riders.get(mover) ?? [])
      if (walkers.stands[rider] === 1 && walkers.ground[rider] === mover) impacts.book(rider, NO_PARTNER)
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
    this.walkers.lookAgain[mover] = this.bodies.now
    if (this.isUnder(mover, contact, sign)) this.walkers.hasMoverUnder[mover] = 1
  }

  obey(mover: Entity): void {
    if (this.bodies.isCharacter[mover] === 1) this.walking.obey(mover)
  }

  /** After the step: makes each `Velocity` the character's own again, and reports its ground. */
  finish(): void {
    const { all, bodies, walkers } = this
    const { grounded, ground, normalX, normalY, airTime, drop } = this.fields
    for (let index = 0; index < all.length; index++) {
      const e = all[index]
      this.walking.use(e)
      if (bodies.falls(e)) this.stopWalking(e)
      else this.stopFloating(e)
      const stands = walkers.stands[e] === 1
      const under = stands && walkers.ground[e] !== STAGE && bodies.takesPart(walkers.ground[e])
      grounded[e] = stands
      ground[e] = under ? walkers.ground[e] : undefined
      normalX[e] = stands ? walkers.normalX[e] : 0
      normalY[e] = stands ? walkers.normalY[e] : 0
      airTime[e] = stands ? 0 : airTime[e] + DT
      drop[e] = false
      bodies.isAirborne[e] = 0
    }
    this.momentum.endStep()
    this.leaning.endStep()
  }

  private isUnder(mover: Entity, contact: Facing, sign: number): boolean {
    if (!this.responseOf(mover)) return false
    this.vertical.use(mover)
    return sign * this.vertical.uprightness(contact) > this.walkers.steepest[mover]
  }

  private start(e: Entity): void {
    const { bodies, walkers, fields, manifold, walking } = this
    walkers.steepest[e] = this.steepestFor(e)
    walking.use(e)
    walking.ask(e)
    walkers.stands[e] = walkers.carry[e] = walkers.carryDown[e] = walkers.slope[e] = walkers.strayed[e] = 0
    walkers.ground[e] = STAGE
    walkers.hasMoverUnder[e] = 0
    walkers.lookAgain[e] = Number.POSITIVE_INFINITY
    // A new one may have been put on the ground.
    const stood = (fields.grounded[e] || fields.airTime[e] === 0) && bodies.falls(e)
    if (stood || fields.drop[e]) manifold.build(e)
    if (fields.drop[e]) walking.dropThroughLedges(e)
    if (!stood) {
      if (bodies.falls(e)) this.takeOff(e, this.momentumOf(e), 0)
      return
    }

    const jumps = walkers.sink[e] < -LEAST_CLOSING_SPEED
    const isClear = !manifold.isPenetrating
    const isOnMover = this.offerMoverUnder(e)
    const isFound = isClear && this.ground.find(manifold, jumps ? 0 : walkers.walk[e])
    if (jumps) {
      const { surfaceVx, surfaceVy } = this.ground
      const { right, down } = this.vertical
      if (isFound) this.takeOff(e, surfaceVx * right.x + surfaceVy * right.y, surfaceVx * down.x + surfaceVy * down.y)
      return
    }
    if (!isFound && !fields.grounded[e]) return
    walkers.stands[e] = 1
    if (isFound) walking.stand(e)
    // If its ground has gone, it starts to fall at the speed that it was given.
    else walkers.carryDown[e] = walkers.sink[e]
    // A mover's course is not known until the solver has run.
    if (!isFound || isOnMover) walkers.lookAgain[e] = 0
  }

  /** Adds the mover that it stood on to its manifold, as if that were going on as it did. */
  private offerMoverUnder(e: Entity): boolean {
    const { bodies, manifold } = this
    const under = this.fields.ground[e]
    if (under === undefined || bodies.isMover[under] === 0) return false
    const contact = offerMover(bodies, e, under, manifold, LINEAR_SLOP)
    if (!contact) return false
    const { right, down } = this.vertical
    const downwards = bodies.velocity.x[under] * down.x + bodies.velocity.y[under] * down.y
    contact.surfaceVx = this.momentumOf(e) * right.x + downwards * down.x
    contact.surfaceVy = this.momentumOf(e) * right.y + downwards * down.y
    return true
  }

  private takeOff(e: Entity, carry: number, carryDown: number): void {
    if (carry === 0 && carryDown === 0) return
    this.walkers.carry[e] = carry
    this.setVelocity(e, this.walkers.walk[e] + carry, this.walkers.sink[e] + carryDown)
    launch(this.bodies, e)
  }

  private momentumOf(e: Entity): number {
    const row = this.momentum.last.of(e)?.get(STAGE)
    return row?.[3] === this.bodies.x[e] && row[4] === this.bodies.y[e]
      ? row[2] * Math.sign(this.bodies.gravityScale[e])
      : 0
  }

  private bookLook(e: Entity): void {
    const { bodies, impacts, walkers } = this
    const isSolved = bodies.isSolved[e] === 1 && bodies.falls(e)
    const time = isSolved ? DT : walkers.lookAgain[e]
    if (time > DT) return
    if (isSolved) walkers.strayed[e] = (Math.abs(bodies.vx[e]) + Math.abs(bodies.vy[e])) * DT
    const under = walkers.ground[e]
    if (bodies.isMover[under] === 1) this.riders.set(under, (this.riders.get(under) ?? new Set()).add(e))
    impacts.bookAt(e, Math.max(time, bodies.now), NO_PARTNER)
  }

  private stopWalking(e: Entity): void {
    const { bodies, walkers } = this
    const { down } = this.vertical
    if (bodies.wasTeleported(e)) {
      walkers.stands[e] = 0
      return
    }
    this.walking.obeyIfSet(e)
    this.walking.takePace(e)
    const stands = walkers.stands[e] === 1
    const kept = stands ? bodies.isMover[walkers.ground[e]] * walkers.carry[e] : walkers.carry[e] + walkers.shove[e]
    if (kept !== 0) this.momentum.next.put(e, STAGE, kept * Math.sign(bodies.gravityScale[e]), bodies.x[e], bodies.y[e])
    this.setVelocity(e, walkers.walk[e], stands ? 0 : bodies.velocity.x[e] * down.x + bodies.velocity.y[e] * down.y)
  }

  /** With no weight it stands on nothing, but at the foot of a ladder a game still needs to know of the floor. */
  private stopFloating(e: Entity): void {
    const { bodies, walkers, manifold } = this
    const { x, y } = bodies.velocity
    const { right, down } = this.vertical
    const level = leftOf(walkers.walk[e], x[e] * right.x + y[e] * right.y)
    const downwards = leftOf(walkers.sink[e], x[e] * down.x + y[e] * down.y)
    if (bodies.hasGravity && bodies.stillMoves(e)) {
      manifold.build(e)
      if (this.ground.find(manifold, 0)) this.walking.noteGround(e)
    }
    this.setVelocity(e, level, downwards)
  }

  private setVelocity(e: Entity, level: number, downwards: number): void {
    const { right, down } = this.vertical
    this.bodies.velocity.x[e] = level * right.x + downwards * down.x + 0
    this.bodies.velocity.y[e] = level * right.y + downwards * down.y + 0
  }

  /** Most characters share one limit, so its cosine is kept. */
  private steepestFor(e: Entity): number {
    const maxSlope = this.fields.maxSlope[e]
    if (maxSlope === this.maxSlope) return this.steepest
    if (maxSlope > Math.PI / 2)
      throw new Error(`Character.maxSlope of entity ${e} is ${maxSlope}, but must be in radians, up to π/2.`)
    this.maxSlope = maxSlope
    this.steepest = Math.max(cos(maxSlope) - SLOPE_ROUNDING, LEAST_UPRIGHTNESS)
    return this.steepest
  }
}
