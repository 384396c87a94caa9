import { Character } from '../../components/character.ts'
import { moveFlags } from '../../geometry/columns.ts'
import { LEAST_CLOSING_SPEED } from '../../geometry/tolerances.ts'
import { cos } from '../../geometry/trigonometry.ts'
import { kindsIn } from '../../shapes/kinds.ts'
import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import { type Kernel, kernelOf } from '../../world/kernel.ts'
import { not } from '../../world/queries.ts'
import { DT, type World } from '../../world/world.ts'
import { LINEAR_SLOP } from '../solver/resting.ts'
import type { Bodies } from '../state/bodies.ts'
import { STAGE } from '../state/collider.ts'
import { launch } from '../state/forces.ts'
import type { Manifold } from '../state/manifold.ts'
import { offerMover } from '../state/mover-geometry.ts'
import { StepPairCache } from '../state/step-pair-cache.ts'
import type { Vertical } from '../state/vertical.ts'
import type { Ground } from './ground.ts'
import { unblockedSpeed, type Walkers } from './walkers.ts'
import type { Walking } from './walking.ts'

/** A slope of just the steepest angle is walked, whatever the rounding in its normal. */
const SLOPE_ROUNDING = 1e-9
/** Walking keeps its level speed, so on ground that is nearly a wall the climb would be endlessly fast. */
const LEAST_UPRIGHTNESS = 0.01

/** Takes characters into a step and out of it: from what the game asks to their true velocities, and back. */
export class Characters {
  /** The carry that each keeps in the air or on another mover, and where it was left. It is void after a teleport. */
  readonly momentum = new StepPairCache(5)
  private readonly kernel: Kernel
  private readonly fields: Store<typeof Character.defaults>
  all: readonly Entity[] = []
  private maxSlope = Number.NaN
  private floorCosine = 0

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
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
    for (let index = 0; index < all.length; index++) {
      const e = all[index]
      this.start(e)
      bodies.isAirborne[e] = bodies.falls(e) ? 1 - walkers.stands[e] : 0
    }
  }

  /** After the step: makes each `Velocity` the character's own again, and reports its ground. */
  finish(): void {
    const { all, bodies, walkers } = this
    const { grounded, ground, normalX, normalY, airTime, drop } = this.fields
    for (let index = 0; index < all.length; index++) {
      const e = all[index]
      this.walking.use(e)
      if (bodies.falls(e)) this.finishWalking(e)
      else this.finishFloating(e)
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
  }

  private start(e: Entity): void {
    const { bodies, walkers, fields, manifold, walking } = this
    walkers.floorCosine[e] = this.floorCosineOf(e)
    walking.use(e)
    walking.readIntent(e)
    walkers.stands[e] = walkers.carry[e] = walkers.carryDown[e] = walkers.slope[e] = walkers.solverTravel[e] = 0
    walkers.ground[e] = STAGE
    walkers.hasMoverUnder[e] = 0
    walkers.normalX[e] = fields.normalX[e]
    walkers.normalY[e] = fields.normalY[e]
    walkers.recheckAt[e] = Number.POSITIVE_INFINITY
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
    if (!isFound || isOnMover) walkers.recheckAt[e] = 0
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

  private finishWalking(e: Entity): void {
    const { bodies, walkers } = this
    const { down } = this.vertical
    if (bodies.wasTeleported(e)) {
      walkers.stands[e] = 0
      return
    }
    this.walking.adoptVelocityIfSet(e)
    this.walking.takePace(e)
    const stands = walkers.stands[e] === 1
    const kept = stands ? bodies.isMover[walkers.ground[e]] * walkers.carry[e] : walkers.carry[e] + walkers.shove[e]
    if (kept !== 0) this.momentum.next.put(e, STAGE, kept * Math.sign(bodies.gravityScale[e]), bodies.x[e], bodies.y[e])
    this.setVelocity(e, walkers.walk[e], stands ? 0 : bodies.velocity.x[e] * down.x + bodies.velocity.y[e] * down.y)
  }

  /** With no weight it stands on nothing, but at the foot of a ladder a game still needs to know of the floor. */
  private finishFloating(e: Entity): void {
    const { bodies, walkers, manifold } = this
    const { x, y } = bodies.velocity
    const { right, down } = this.vertical
    const level = unblockedSpeed(walkers.walk[e], x[e] * right.x + y[e] * right.y)
    const downwards = unblockedSpeed(walkers.sink[e], x[e] * down.x + y[e] * down.y)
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
  private floorCosineOf(e: Entity): number {
    const maxSlope = this.fields.maxSlope[e]
    if (maxSlope === this.maxSlope) return this.floorCosine
    if (maxSlope > Math.PI / 2)
      throw new Error(`Character.maxSlope of entity ${e} is ${maxSlope}, but must be in radians, up to π/2.`)
    this.maxSlope = maxSlope
    this.floorCosine = Math.max(cos(maxSlope) - SLOPE_ROUNDING, LEAST_UPRIGHTNESS)
    return this.floorCosine
  }
}
