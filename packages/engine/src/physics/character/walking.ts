import type { Character } from '../../components/character.ts'
import { Point } from '../../geometry/box.ts'
import { LEAST_CLOSING_SPEED, TOUCH } from '../../geometry/tolerances.ts'
import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import { DT } from '../../world/world.ts'
import type { Extensions, FallResponse } from '../response/extensions.ts'
import { markStruck } from '../response/strikes.ts'
import { Support } from '../response/support.ts'
import { type Bodies, LEAST_RESTING_SPEED } from '../state/bodies.ts'
import { launchFreely } from '../state/forces.ts'
import type { Manifold } from '../state/manifold.ts'
import type { PairCache } from '../state/pair-cache.ts'
import type { Vertical } from '../state/vertical.ts'
import type { CharacterMoves } from './character-moves.ts'
import type { Ground } from './ground.ts'
import { stopAtSteepSlopes } from './steep-slopes.ts'
import type { Walkers } from './walkers.ts'

/** It keeps to ground that falls away by this many pixels, whatever its `stepHeight`. */
const LEAST_SNAP = 0.5
/** One that leaves another mover more slowly than this, in pixels per second, has landed on it. */
const SETTLING_SPEED = 5
/** Walls that still close on it after so many changes of pace leave it no way along the ground. */
const MOST_TRIES = 3
const NO_CARRY = new Point()

/** Answers the contacts of a character that gravity pulls. On the ground it has no weight, and goes along the surface. */
export class Walking implements FallResponse {
  private readonly support: Support
  private readonly velocity = new Point()
  private mover = 0 as Entity

  constructor(
    private readonly bodies: Bodies,
    private readonly manifold: Manifold,
    private readonly disabledPairs: PairCache,
    private readonly extensions: Extensions,
    private readonly settings: Store<typeof Character.defaults>,
    private readonly walkers: Walkers,
    private readonly vertical: Vertical,
    private readonly ground: Ground,
    private readonly moves: CharacterMoves,
  ) {
    this.support = new Support(bodies, manifold, extensions)
  }

  use(mover: Entity): void {
    this.mover = mover
    this.vertical.use(mover)
    this.ground.floorCosine = this.walkers.floorCosine[mover]
  }

  begin(mover: Entity): void {
    const { walkers } = this
    this.use(mover)
    if (this.settings.drop[mover]) this.dropThroughLedges(mover)
    this.adoptVelocityIfSet(mover)
    this.takePace(mover)
    walkers.recheckAt[mover] = Number.POSITIVE_INFINITY
    if (walkers.stands[mover] === 1) this.keepToGround(mover)
    else if (walkers.hasMoverUnder[mover] === 1) this.landOnMover(mover)
    walkers.hasMoverUnder[mover] = 0
    if (walkers.stands[mover] === 1) this.meetWalls(mover)
    else this.meetCeilings(mover)
  }

  restrain(velocity: Point): void {
    stopAtSteepSlopes(this.manifold, this.vertical, this.walkers.floorCosine[this.mover], velocity)
  }

  launch(mover: Entity): void {
    const { bodies, walkers, support } = this
    if ((walkers.stands[mover] === 1 || this.land(mover)) && this.walkBetweenWalls(mover)) return
    walkers.stands[mover] = 0
    walkers.recheckAt[mover] = Number.POSITIVE_INFINITY
    this.takePace(mover)
    if (bodies.stillMoves(mover) && support.hold(mover)) support.launch(mover, NO_CARRY)
  }

  /** Puts a character on the ground that has been found, and on a course along it. */
  stand(mover: Entity): void {
    const { bodies, walkers, ground } = this
    const { right, down } = this.vertical
    this.noteGround(mover)
    walkers.slope[mover] = ground.slope
    walkers.carry[mover] = ground.surfaceVx * right.x + ground.surfaceVy * right.y
    walkers.carryDown[mover] = ground.surfaceVx * down.x + ground.surfaceVy * down.y
    const end = bodies.now + ground.run / Math.abs(walkers.paceOf(mover))
    const mayChange = bodies.now < DT && (!ground.isFlat || bodies.isMover[ground.entity] === 1)
    walkers.recheckAt[mover] = mayChange ? Math.min(end, DT) : end
    this.setCourse(mover)
  }

  noteGround(mover: Entity): void {
    const { walkers, ground } = this
    walkers.stands[mover] = 1
    this.bodies.isAirborne[mover] = 0
    walkers.ground[mover] = ground.entity
    walkers.normalX[mover] = ground.normalX
    walkers.normalY[mover] = ground.normalY
  }

  /** The manifold must be the mover's. */
  dropThroughLedges(mover: Entity): void {
    for (const contact of this.manifold.all()) {
      if (!contact.isOneWay || !contact.enabled) continue
      this.manifold.disable(contact.collider)
      this.disabledPairs.put(mover, contact.collider)
    }
  }

  /** Notes its `Velocity` as what the game has asked for. */
  readIntent(e: Entity): void {
    const { x, y } = this.bodies.velocity
    const { right, down } = this.vertical
    this.walkers.walk[e] = x[e] * right.x + y[e] * right.y
    this.walkers.sink[e] = x[e] * down.x + y[e] * down.y
    this.walkers.shove[e] = 0
  }

  /** Takes a true velocity that the game has set within the step as its walk, and as a jump if it leads upwards. */
  adoptVelocity(mover: Entity): void {
    const { walkers } = this
    const standing = walkers.carryDown[mover] + Math.min(walkers.paceOf(mover) * walkers.slope[mover], 0)
    this.vertical.use(mover)
    this.readIntent(mover)
    walkers.walk[mover] -= walkers.carry[mover]
    if (walkers.sink[mover] < standing - LEAST_RESTING_SPEED) walkers.stands[mover] = 0
  }

  /** The pre-solve callback may set any character's velocity. On a steady course, that shows as a mismatch. */
  adoptVelocityIfSet(mover: Entity): void {
    const { velocity, vx, vy, ax, ay, isSolved } = this.bodies
    const wasSteady = this.walkers.stands[mover] === 1 && isSolved[mover] === 0 && ax[mover] === 0 && ay[mover] === 0
    if (wasSteady && (velocity.x[mover] !== vx[mover] || velocity.y[mover] !== vy[mover])) this.adoptVelocity(mover)
  }

  /** Takes in whatever has changed the character's true velocity. */
  takePace(mover: Entity): void {
    const { x, y } = this.bodies.velocity
    const { right } = this.vertical
    this.walkers.force(mover, x[mover] * right.x + y[mover] * right.y - this.walkers.carry[mover])
  }

  private keepToGround(mover: Entity): void {
    const { bodies, walkers, manifold } = this
    const pace = walkers.paceOf(mover)
    const distance = Math.max(this.settings.stepHeight[mover], LEAST_SNAP) + walkers.solverTravel[mover]
    const isFound = walkers.hasMoverUnder[mover] === 0 && this.ground.find(manifold, pace)
    walkers.solverTravel[mover] = 0
    if (isFound) this.stand(mover)
    else if (this.moves.snap(mover, distance, pace, walkers.ground[mover])) {
      manifold.build(mover)
      this.stand(mover)
    } else {
      walkers.slope[mover] = walkers.stands[mover] = 0
      bodies.isAirborne[mover] = 1
      this.setCourse(mover)
      launchFreely(bodies, mover)
    }
  }

  private landOnMover(mover: Entity): void {
    if (!this.moves.isOnMover(mover, SETTLING_SPEED)) return
    this.walkers.shove[mover] = 0
    if (!this.moves.snap(mover, 0, this.walkers.paceOf(mover))) return
    this.manifold.build(mover)
    this.stand(mover)
  }

  private meetWalls(mover: Entity): void {
    const { manifold, walkers } = this
    const pace = walkers.paceOf(mover)
    if (!markStruck(manifold, this.velocityOf(mover), this.extensions)) return
    if (pace !== 0 && this.moves.stepUp(mover, this.settings.stepHeight[mover], pace)) {
      manifold.build(mover)
      this.stand(mover)
    }
  }

  private meetCeilings(mover: Entity): void {
    const { manifold, vertical } = this
    const velocity = this.velocityOf(mover)
    const isRising = velocity.x * vertical.down.x + velocity.y * vertical.down.y < 0
    if (!isRising || !markStruck(manifold, velocity, this.extensions)) return
    if (this.moves.nudge(mover, manifold, this.settings.nudge[mover])) manifold.build(mover)
  }

  /** After the bounce: whether its fall is held by ground that it can walk on. */
  private land(mover: Entity): boolean {
    const { bodies, manifold, vertical, walkers } = this
    const velocity = this.velocityOf(mover)
    const gain = Math.max((bodies.pull[mover] * (DT - bodies.now)) / 2, LEAST_RESTING_SPEED)
    velocity.x += gain * vertical.down.x
    velocity.y += gain * vertical.down.y
    if (!markStruck(manifold, velocity, this.extensions)) return false
    const isHeldUp = manifold.all().some((contact) => contact.struck && vertical.uprightness(contact) > TOUCH)
    if (!isHeldUp || !this.ground.find(manifold, walkers.walk[mover])) return false
    walkers.shove[mover] = 0
    return true
  }

  /** Changes its pace until it runs into nothing. False, with its velocity as it was, if no pace will do. */
  private walkBetweenWalls(mover: Entity): boolean {
    const { bodies, manifold, vertical, walkers, ground } = this
    const { x, y } = bodies.velocity
    const [formerX, formerY] = [x[mover], y[mover]]
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      this.stand(mover)
      const velocity = this.velocityOf(mover)
      if (!markStruck(manifold, velocity, this.extensions)) return true
      const wall = manifold
        .all()
        .reduce((a, b) => (b.struck && (!a.struck || b.closingSpeed(velocity) > a.closingSpeed(velocity)) ? b : a))
      const rate = vertical.lean(wall) - ground.slope * vertical.uprightness(wall)
      if (Math.abs(rate) < LEAST_CLOSING_SPEED) break
      const before = walkers.paceOf(mover)
      walkers.force(mover, before + wall.closingSpeed(velocity) / rate)
      // The ground ahead is another, once it goes the other way.
      const isLost = before * walkers.paceOf(mover) <= 0 && !ground.find(manifold, walkers.paceOf(mover))
      // A corner that it cannot walk on to is only a seam in the wall.
      if (isLost && bodies.isMover[ground.entity] === 0 && Math.abs(ground.edgeDistance) <= TOUCH) break
    }
    x[mover] = formerX
    y[mover] = formerY
    return false
  }

  private setCourse(mover: Entity): void {
    const { bodies, walkers } = this
    const { right, down } = this.vertical
    const pace = walkers.paceOf(mover)
    const level = walkers.carry[mover] + pace
    const downwards = walkers.carryDown[mover] + pace * walkers.slope[mover]
    bodies.vx[mover] = bodies.velocity.x[mover] = level * right.x + downwards * down.x
    bodies.vy[mover] = bodies.velocity.y[mover] = level * right.y + downwards * down.y
    bodies.ax[mover] = bodies.ay[mover] = 0
  }

  private velocityOf(mover: Entity): Point {
    this.velocity.x = this.bodies.velocity.x[mover]
    this.velocity.y = this.bodies.velocity.y[mover]
    return this.velocity
  }
}
