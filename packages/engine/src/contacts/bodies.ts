import { Position, Velocity } from '../components/motion.ts'
import { MOVERS, SHAPES } from '../components/roles.ts'
import type { Box } from '../geometry/box.ts'
import { Boxes } from '../geometry/boxes.ts'
import { copied, lengthened } from '../geometry/lengthened.ts'
import type { Pair } from '../geometry/pair.ts'
import { SEARCH_MARGIN } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import type { Size } from '../world/game.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import { perWorld } from '../world/per-world.ts'
import { not } from '../world/queries.ts'
import { DT } from '../world/world.ts'
import { type Paths, pathsOf } from './paths.ts'
import { GEOMETRY, ShapeSizes } from './shape-sizes.ts'

const MOVING = [Position, Velocity]
const STILL = [Position, not(Velocity)]

/**
 * Movement's working copy of every body, by entity. Each body has its own clock: it is at (x, y) at that time, and
 * goes on at (vx, vy). A contact therefore costs the same however many other bodies there are.
 */
export class Bodies extends ShapeSizes {
  x = new Float64Array(0)
  y = new Float64Array(0)
  vx = new Float64Array(0)
  vy = new Float64Array(0)
  clock = new Float64Array(0)
  /** The ground that each shape would cover in the step if it met nothing. */
  readonly reach = new Boxes()
  /** The shapes whose reach is not wholly on the stage. */
  readonly outliers: Entity[] = []
  /** The instant of the step that contacts have reached. */
  now = 0
  /** Every id is below this. */
  count = 0
  /** The shapes and movers that there were when movement began. */
  shapes: readonly Entity[] = []
  movers: readonly Entity[] = []
  /** 1 for each mover. */
  isMover = new Uint8Array(0)
  /** The bodies that `onContact` has teleported. They sit out the rest of the step. */
  readonly teleported = new Set<Entity>()
  private moving: readonly Entity[] = []

  constructor(
    private readonly kernel: Kernel,
    readonly paths: Paths,
  ) {
    super()
  }

  begin(stage: Size): void {
    const { kernel, paths } = this
    this.load(kernel)
    this.now = 0
    if (this.teleported.size > 0) this.teleported.clear()
    this.count = kernel.storage.ids.highest + 1
    this.shapes = kernel.queries.find(SHAPES)
    this.setMovers(kernel.queries.find(MOVERS))
    this.moving = kernel.queries.find(MOVING)

    paths.begin(kernel.store(Position), this.count)
    this.x = paths.endX
    this.y = paths.endY
    this.clock = lengthened(this.clock, this.count).fill(0, 0, this.count)
    this.loadVelocities()
    this.measureReach(...stage)
    // One bad number would spread to every body that it met, and hide where it came from.
    if (!this.outliers.every(this.hasFiniteReach)) kernel.checks.check(GEOMETRY)
  }

  private setMovers(movers: readonly Entity[]): void {
    this.isMover = lengthened(this.isMover, this.count)
    if (movers === this.movers) return
    this.movers = movers
    this.isMover.fill(0)
    for (let index = 0; index < movers.length; index++) this.isMover[movers[index]] = 1
  }

  private loadVelocities(): void {
    const velocity = this.kernel.store(Velocity)
    this.vx = copied(this.vx, velocity.x, this.count)
    this.vy = copied(this.vy, velocity.y, this.count)
    const { vx, vy } = this
    const still = this.kernel.queries.find(STILL)
    for (let index = 0; index < still.length; index++) vx[still[index]] = vy[still[index]] = 0
  }

  private readonly hasFiniteReach = (e: Entity): boolean => {
    const { sides } = this.reach
    return Number.isFinite(sides[4 * e + 2] + sides[4 * e + 3])
  }

  private measureReach(stageWidth: number, stageHeight: number): void {
    const { shapes, outliers, x, y, vx, vy, halfWidth, halfHeight, radius } = this
    this.reach.reserve(this.count)
    const { sides } = this.reach
    let outlierCount = 0
    for (let index = 0; index < shapes.length; index++) {
      const e = shapes[index]
      const halfTravelX = vx[e] * (DT / 2)
      const halfTravelY = vy[e] * (DT / 2)
      const middleX = x[e] + halfTravelX
      const middleY = y[e] + halfTravelY
      const reachX = halfWidth[e] + radius[e] + SEARCH_MARGIN + Math.abs(halfTravelX)
      const reachY = halfHeight[e] + radius[e] + SEARCH_MARGIN + Math.abs(halfTravelY)
      sides[4 * e] = middleX - reachX
      sides[4 * e + 1] = middleY - reachY
      sides[4 * e + 2] = middleX + reachX
      sides[4 * e + 3] = middleY + reachY
      const within =
        middleX > reachX && middleY > reachY && middleX + reachX < stageWidth && middleY + reachY < stageHeight
      if (!within) outliers[outlierCount++] = e
    }
    outliers.length = outlierCount
  }

  /** Takes every body to the end of the step. */
  finish(): void {
    const { moving, x, y, vx, vy, clock } = this
    for (let index = 0; index < moving.length; index++) {
      const e = moving[index]
      const timeLeft = DT - clock[e]
      x[e] += vx[e] * timeLeft
      y[e] += vy[e] * timeLeft
    }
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
    for (const e of moving) {
      if (position.x[e] !== startX[e] || position.y[e] !== startY[e]) continue
      position.x[e] = x[e]
      position.y[e] = y[e]
    }
  }

  /** False once a body has been despawned or teleported in this step. */
  takesPart(e: Entity): boolean {
    return this.kernel.storage.ids.living.has(e) && !this.wasTeleported(e)
  }

  wasTeleported(e: Entity): boolean {
    return this.teleported.size > 0 && this.teleported.has(e)
  }

  /** Brings a body up to `now`, as a bend in its path. */
  catchUp(e: Entity): void {
    this.x[e] += this.vx[e] * (this.now - this.clock[e])
    this.y[e] += this.vy[e] * (this.now - this.clock[e])
    this.clock[e] = this.now
    this.paths.bend(e, this.clock)
  }

  /** Keeps a body where it is `now` for the rest of the step. Its `Velocity` is untouched. */
  halt(e: Entity): void {
    this.catchUp(e)
    this.vx[e] = this.vy[e] = 0
  }

  /** Sets up the mover, which must be up to `now`, against another body. */
  pair(mover: Entity, other: Entity, pair: Pair): void {
    const x = this.x[other] + this.vx[other] * (this.now - this.clock[other])
    const y = this.y[other] + this.vy[other] * (this.now - this.clock[other])
    const halfWidth = this.halfWidth[mover] + this.halfWidth[other]
    const halfHeight = this.halfHeight[mover] + this.halfHeight[other]
    pair.left = x - halfWidth
    pair.right = x + halfWidth
    pair.top = y - halfHeight
    pair.bottom = y + halfHeight
    pair.radius = this.radius[mover] + this.radius[other]
    pair.x = this.x[mover]
    pair.y = this.y[mover]
    pair.vx = this.vx[mover] - this.vx[other]
    pair.vy = this.vy[mover] - this.vy[other]
  }

  /** The box that holds a body from `from` to `to` seconds after its clock. */
  sweptBounds(e: Entity, from: number, to: number, box: Box): void {
    const reachX = this.halfWidth[e] + this.radius[e] + SEARCH_MARGIN
    const reachY = this.halfHeight[e] + this.radius[e] + SEARCH_MARGIN
    const vx = this.vx[e]
    const vy = this.vy[e]
    box.left = this.x[e] + Math.min(vx * from, vx * to) - reachX
    box.right = this.x[e] + Math.max(vx * from, vx * to) + reachX
    box.top = this.y[e] + Math.min(vy * from, vy * to) - reachY
    box.bottom = this.y[e] + Math.max(vy * from, vy * to) + reachY
  }
}

export const bodiesOf = perWorld((world) => new Bodies(kernelOf(world), pathsOf(world)))
