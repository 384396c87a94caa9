import { Position, Velocity } from '../components/motion.ts'
import { MOVERS, SHAPES } from '../components/roles.ts'
import { Segment } from '../components/shapes.ts'
import { type Box, Point } from '../geometry/box.ts'
import { copied, lengthened } from '../geometry/lengthened.ts'
import type { Pair } from '../geometry/pair.ts'
import { SEARCH_MARGIN } from '../geometry/tolerances.ts'
import type { Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import type { EntitySet } from '../world/entity-set.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import { not } from '../world/queries.ts'
import { DT } from '../world/world.ts'
import { Fall } from './fall.ts'
import { type Paths, pathsOf } from './paths.ts'
import { ShapeSizes } from './shape-sizes.ts'
import { keepUnfollowedPaths } from './unfollowed.ts'

const MOVING = [Position, Velocity]
const STILL = [Position, not(Velocity)]
const MOVING_SEGMENTS = [Segment, ...MOVERS]

/**
 * Movement's working copy of every body, by entity. Each body has its own clock: it is at (x, y) at that time, and
 * goes straight on at (vx, vy), its course. A contact therefore costs the same however many other bodies there are.
 *
 * The course is the body's `Velocity`, unless gravity, a platform or a jam makes them differ.
 */
export class Bodies {
  x = new Float64Array(0)
  y = new Float64Array(0)
  vx = new Float64Array(0)
  vy = new Float64Array(0)
  clock = new Float64Array(0)
  /** The instant of the step that contacts have reached. */
  now = 0
  /** Every id is below this. */
  count = 0
  /** The shapes and movers that there were when movement began. */
  shapes: readonly Entity[] = []
  movers: readonly Entity[] = []
  /** 1 for each mover. */
  isMover = new Uint8Array(0)
  readonly sizes = new ShapeSizes()
  readonly fall: Fall
  /** A mover's `Velocity` is that at its clock's time. */
  readonly velocity: Store<typeof Velocity.defaults>
  /** The bodies that `onContact` has teleported. They sit out the rest of the step. */
  readonly teleported = new Set<Entity>()
  private readonly haveVelocity: EntitySet
  private readonly place = new Point()
  private moving: readonly Entity[] = []

  constructor(
    private readonly kernel: Kernel,
    readonly paths: Paths,
  ) {
    this.fall = new Fall(this, kernel)
    this.velocity = kernel.store(Velocity)
    this.haveVelocity = kernel.storage.table(Velocity).members
  }

  begin(): void {
    const { kernel, paths } = this
    this.sizes.load(kernel)
    this.now = 0
    this.count = kernel.storage.ids.highest + 1
    this.shapes = kernel.queries.find(SHAPES)
    this.moving = kernel.queries.find(MOVING)
    this.setMovers(kernel.queries.find(MOVERS))
    if (this.teleported.size > 0) this.teleported.clear()

    paths.begin(kernel.store(Position), this.count)
    paths.tick = kernel.tick
    this.x = paths.endX
    this.y = paths.endY
    this.clock = lengthened(this.clock, this.count).fill(0, 0, this.count)
    this.loadVelocities()
    this.fall.begin()
  }

  /** Takes every body to the end of the step. */
  finish(): void {
    this.fall.finish()
    const { moving, x, y, vx, vy, clock } = this
    for (let index = 0; index < moving.length; index++) {
      const e = moving[index]
      const timeLeft = DT - clock[e]
      x[e] += vx[e] * timeLeft
      y[e] += vy[e] * timeLeft
    }
    clock.fill(DT, 0, this.count)
    this.now = DT
  }

  /** Writes every `Position`, all at once unless a game's code has run and may have teleported something. */
  publish(gameHasRun: boolean): void {
    const { moving, x, y, count } = this
    const position = this.kernel.store(Position)
    if (!gameHasRun) {
      position.x.set(x.subarray(0, count))
      position.y.set(y.subarray(0, count))
      return
    }
    const { startX, startY } = this.paths
    for (let index = 0; index < moving.length; index++) {
      const e = moving[index]
      if (position.x[e] !== startX[e] || position.y[e] !== startY[e]) continue
      position.x[e] = x[e]
      position.y[e] = y[e]
    }
  }

  /** False once a body has been despawned or teleported in this step. */
  takesPart(e: Entity): boolean {
    return this.kernel.storage.ids.living.has(e) && !this.wasTeleported(e)
  }

  stillMoves(mover: Entity): boolean {
    return this.haveVelocity.has(mover) && !this.wasTeleported(mover)
  }

  wasTeleported(e: Entity): boolean {
    return this.teleported.size > 0 && this.teleported.has(e)
  }

  /** Brings a body up to `now`, as a bend in its path. It then needs a new course. */
  catchUp(e: Entity): void {
    if (this.fall.strength > 0) this.fall.accelerate(e)
    const elapsed = this.now - this.clock[e]
    this.x[e] += this.vx[e] * elapsed
    this.y[e] += this.vy[e] * elapsed
    this.clock[e] = this.now
    this.paths.bend(e, this.clock)
  }

  /** Sets the course of a mover that is up to `now` from its `Velocity` and its acceleration. */
  launch(mover: Entity): void {
    this.vx[mover] = this.velocity.x[mover]
    this.vy[mover] = this.velocity.y[mover]
    if (this.fall.strength > 0) this.fall.bendCourse(mover)
  }

  setCourse(mover: Entity, course: Point): void {
    this.vx[mover] = course.x
    this.vy[mover] = course.y
  }

  /** Keeps a body where it is `now` for the rest of the step. It keeps its `Velocity`. */
  halt(e: Entity): void {
    this.catchUp(e)
    this.fall.coast(e)
    this.vx[e] = this.vy[e] = 0
  }

  placeNow(e: Entity, place: Point): Point {
    const elapsed = this.now - this.clock[e]
    place.x = this.x[e] + this.vx[e] * elapsed
    place.y = this.y[e] + this.vy[e] * elapsed
    return place
  }

  /** Sets up the mover, which must be up to `now`, against another body. */
  pair(mover: Entity, other: Entity, pair: Pair): void {
    this.sizes.grow(mover, other, this.placeNow(other, this.place), pair)
    pair.x = this.x[mover]
    pair.y = this.y[mover]
    pair.vx = this.vx[mover] - this.vx[other]
    pair.vy = this.vy[mover] - this.vy[other]
  }

  /** The box that holds a mover during one of several equal pieces of the rest of its step. */
  sweptBounds(mover: Entity, piece: number, pieces: number, box: Box): void {
    const { sizes } = this
    const halfPiece = (DT - this.clock[mover]) / (2 * pieces)
    const halfWayX = this.vx[mover] * halfPiece
    const halfWayY = this.vy[mover] * halfPiece
    const x = this.x[mover] + halfWayX * (2 * piece + 1)
    const y = this.y[mover] + halfWayY * (2 * piece + 1)
    const radius = sizes.radius[mover]
    const reachX = (radius > 0 ? radius : sizes.halfWidth[mover]) + SEARCH_MARGIN + Math.abs(halfWayX)
    const reachY = (radius > 0 ? radius : sizes.halfHeight[mover]) + SEARCH_MARGIN + Math.abs(halfWayY)
    box.left = x - reachX
    box.right = x + reachX
    box.top = y - reachY
    box.bottom = y + reachY
  }

  private setMovers(movers: readonly Entity[]): void {
    this.isMover = lengthened(this.isMover, this.count)
    if (this.sizes.segments.length > 0) this.refuseMovingSegments()
    if (movers === this.movers) return
    this.movers = movers
    this.isMover.fill(0)
    for (let index = 0; index < movers.length; index++) this.isMover[movers[index]] = 1
  }

  private refuseMovingSegments(): void {
    const [segment] = this.kernel.queries.find(MOVING_SEGMENTS)
    if (!segment) return
    throw new Error(`Entity ${segment} has a Segment and a Velocity, so it needs Solid, Breakable or HitArea too.`)
  }

  private loadVelocities(): void {
    this.vx = copied(this.vx, this.velocity.x, this.count)
    this.vy = copied(this.vy, this.velocity.y, this.count)
    const { vx, vy } = this
    const still = this.kernel.queries.find(STILL)
    for (let index = 0; index < still.length; index++) vx[still[index]] = vy[still[index]] = 0
  }
}

export const bodiesOf = perWorld((world) => {
  const bodies = new Bodies(kernelOf(world), pathsOf(world))
  keepUnfollowedPaths(kernelOf(world), bodies)
  return bodies
})
