import { Position, Velocity } from '../../components/motion.ts'
import { Breakable, Solid } from '../../components/roles.ts'
import { type Box, Point } from '../../geometry/box.ts'
import { SEARCH_MARGIN } from '../../geometry/tolerances.ts'
import { WorldShapes } from '../../shapes/world-shapes.ts'
import type { Store } from '../../world/component.ts'
import type { Entity } from '../../world/entity.ts'
import type { EntitySet } from '../../world/entity-set.ts'
import { kernelOf } from '../../world/kernel.ts'
import { perWorld } from '../../world/per-world.ts'
import { DT, type World } from '../../world/world.ts'
import { type Traces, tracesOf } from './traces.ts'

/** Without gravity, an inelastic contact slower than this rests, or it would take endless ever smaller bounces. */
export const LEAST_RESTING_SPEED = 0.5

export const MOVING = [Position, Velocity]

/** Every shape as the last movement began, and the entities that had changed since the one before. */
export const movedShapesOf = perWorld((world) => ({
  shapes: new WorldShapes(world, [Solid, Breakable]),
  changed: [] as readonly Entity[],
}))

/**
 * The step's working copy of every body, by entity. Each body has its own clock: it is at (x, y) at that time, and goes
 * straight on at (vx, vy), its course. A contact therefore costs the same however many other bodies there are.
 *
 * The course is the body's `Velocity`, unless gravity, a platform or the solver makes them differ.
 */
export class Bodies {
  x = new Float64Array(0)
  y = new Float64Array(0)
  vx = new Float64Array(0)
  vy = new Float64Array(0)
  clock = new Float64Array(0)
  /** The acceleration from the body's clock to the end of the step: gravity, less what holds it up. */
  ax = new Float64Array(0)
  ay = new Float64Array(0)
  /** The strength of gravity on the body. */
  pull = new Float64Array(0)
  /** What gravity is multiplied by for the body, while it is pulled. */
  gravityScale = new Float64Array(0)
  isMover = new Uint8Array(0)
  isCharacter = new Uint8Array(0)
  /** 1 for a character that began the step falling or jumping, until it lands. */
  isAirborne = new Uint8Array(0)
  /** 1 for a box whose `Velocity` has been given its platform's for this step. */
  isCarried = new Uint8Array(0)
  /** 1 while the body is on the course that the solver gave it. Its `Velocity` is then that at the end of the step. */
  isSolved = new Uint8Array(0)
  readonly gravity = new Point()
  gravityStrength = 0
  hasGravity = false
  /** Set by `gravity()`, so that a game without it does not download the code. */
  accelerate: ((bodies: Bodies, e: Entity) => void) | undefined
  /** The instant of the step that contacts have reached. */
  now = 0
  /** Every id is below this. */
  count = 0
  /** As the step began: all that have a `Velocity`, and the movers among them. */
  moving: readonly Entity[] = []
  movers: readonly Entity[] = []
  /** The first of those lists, as `runsOf` gives it. */
  runs: readonly number[] = []
  /** The bodies that the pre-solve callback has teleported. They sit out the rest of the step. */
  readonly teleported = new Set<Entity>()
  readonly shapes: WorldShapes
  readonly traces: Traces
  /** A mover's `Velocity` is that at its clock's time. */
  readonly velocity: Store<typeof Velocity.defaults>
  private readonly living: EntitySet
  private readonly haveVelocity: EntitySet

  constructor(world: World) {
    const kernel = kernelOf(world)
    this.shapes = movedShapesOf(world).shapes
    this.traces = tracesOf(world)
    this.velocity = kernel.store(Velocity)
    this.living = kernel.storage.ids.living
    this.haveVelocity = kernel.storage.table(Velocity).members
  }

  /** False once a body has been despawned or teleported in this step. */
  takesPart(e: Entity): boolean {
    return this.living.has(e) && !this.wasTeleported(e)
  }

  stillMoves(e: Entity): boolean {
    return this.haveVelocity.has(e) && !this.wasTeleported(e)
  }

  wasTeleported(e: Entity): boolean {
    return this.teleported.size > 0 && this.teleported.has(e)
  }

  falls(e: Entity): boolean {
    return this.hasGravity && this.pull[e] > 0
  }

  /** An inelastic contact slower than two steps of falling neither bounces nor counts as a hit. */
  restingSpeed(mover: Entity): number {
    return Math.max(2 * this.pull[mover] * DT, LEAST_RESTING_SPEED)
  }

  /** Slower than this, a bounce lands again before the step is over. */
  hopSpeed(mover: Entity): number {
    return this.hasGravity ? (this.pull[mover] * DT) / 2 : 0
  }

  /** Brings a body up to `now`, as a bend in its path. It then needs a new course. */
  catchUp(e: Entity): void {
    const elapsed = this.now - this.clock[e]
    if (elapsed > 0) this.accelerate?.(this, e)
    this.x[e] += this.vx[e] * elapsed
    this.y[e] += this.vy[e] * elapsed
    this.clock[e] = this.now
    this.traces.bend(e, this.clock)
  }

  setCourse(mover: Entity, course: Point): void {
    this.vx[mover] = course.x
    this.vy[mover] = course.y
  }

  /** Keeps a body where it is `now` for the rest of the step. It keeps its `Velocity`. */
  halt(e: Entity): void {
    this.catchUp(e)
    this.vx[e] = this.vy[e] = this.ax[e] = this.ay[e] = 0
  }

  placeNow(e: Entity, place: Point): Point {
    const elapsed = this.now - this.clock[e]
    place.x = this.x[e] + this.vx[e] * elapsed
    place.y = this.y[e] + this.vy[e] * elapsed
    return place
  }

  /** The box that holds a mover during one of several equal pieces of the rest of its step. */
  sweptBounds(mover: Entity, piece: number, pieces: number, box: Box): Box {
    const { shapes } = this
    const halfPiece = (DT - this.clock[mover]) / (2 * pieces)
    const halfWayX = this.vx[mover] * halfPiece
    const halfWayY = this.vy[mover] * halfPiece
    const x = this.x[mover] + halfWayX * (2 * piece + 1)
    const y = this.y[mover] + halfWayY * (2 * piece + 1)
    const reachX = shapes.radius[mover] + shapes.halfWidthOf(mover) + SEARCH_MARGIN + Math.abs(halfWayX)
    const reachY = shapes.radius[mover] + shapes.halfHeightOf(mover) + SEARCH_MARGIN + Math.abs(halfWayY)
    box.left = x - reachX
    box.right = x + reachX
    box.top = y - reachY
    box.bottom = y + reachY
    return shapes.anyHulls ? shapes.widenByHull(mover, box) : box
  }
}
