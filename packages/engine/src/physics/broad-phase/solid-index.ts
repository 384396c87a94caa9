import { Velocity } from '../../components/motion.ts'
import { Breakable, Solid } from '../../components/roles.ts'
import { Box, clamp } from '../../geometry/box.ts'
import { kindsIn } from '../../shapes/kinds.ts'
import type { Entity } from '../../world/entity.ts'
import { kernelOf } from '../../world/kernel.ts'
import { either } from '../../world/queries.ts'
import { DT, type World } from '../../world/world.ts'
import type { Bodies } from '../state/bodies.ts'
import { Grid } from './grid.ts'
import { placeShape } from './place-shape.ts'
import { sampledQuantile } from './sampled-quantile.ts'

/** The cells are fitted to the movers again this often, in steps, if there are enough movers for that to pay. */
const REFIT_INTERVAL = 60
const MOST_SOLIDS_PER_MOVER = 32
/** A cell is this many times as wide as the swept bounds of most movers. */
const CELL_IN_SWEEPS = 1.25

/** A turning solid is touched from a little way off, which is less than this many pixels. */
const TURNING_MARGIN = 1

const IS_SOLID = [either(Solid, Breakable)]
const HAS_VELOCITY = [Velocity]

/**
 * Where the solids are. Those at rest stay in a grid that changes only where they do. Kinematic ones go, by their swept
 * bounds, in a grid of their own that is built anew.
 */
export class SolidIndex {
  readonly static = new Grid((solidSize) => this.bestCellSize(solidSize), 1)
  readonly kinematic = new Grid((solidSize) => solidSize)
  private readonly box = new Box()
  private steps = 0

  constructor(
    private readonly world: World,
    private readonly bodies: Bodies,
  ) {}

  update(changed: readonly Entity[]): void {
    const { bodies, kinematic } = this
    const { turns } = bodies.traces
    const { queries } = kernelOf(this.world)
    const solids = queries.of(IS_SOLID, queries.of(kindsIn(this.world).shapes))
    for (const e of this.steps++ === 0 ? solids.result() : changed) {
      if (solids.matches(e) && bodies.vx[e] === 0 && bodies.vy[e] === 0 && !turns?.isSwept(e))
        placeShape(this.static, bodies.shapes, e, bodies)
      else this.static.remove(e)
    }
    kinematic.clear()
    for (const solid of queries.of(HAS_VELOCITY, solids).result()) this.placeKinematic(solid)
    for (const e of turns?.entities ?? []) if (solids.matches(e)) this.placeTurning(e)

    this.static.prepare()
    const mayPay = MOST_SOLIDS_PER_MOVER * bodies.movers.length >= this.static.size
    if (this.steps % REFIT_INTERVAL === 0 && mayPay) this.static.refit()
  }

  private placeKinematic(solid: Entity): void {
    const { bodies, box } = this
    const { x, y, vx, vy, shapes } = bodies
    if (vx[solid] === 0 && vy[solid] === 0) {
      placeShape(this.static, shapes, solid, bodies)
      return
    }
    box.left = x[solid] + Math.min(vx[solid], 0) * DT
    box.right = x[solid] + Math.max(vx[solid], 0) * DT
    box.top = y[solid] + Math.min(vy[solid], 0) * DT
    box.bottom = y[solid] + Math.max(vy[solid], 0) * DT
    this.static.remove(solid)
    this.kinematic.insert(solid, shapes.widen(solid, box))
  }

  private placeTurning(solid: Entity): void {
    const { x, y, vx, vy, shapes } = this.bodies
    const reach = shapes.outerRadius[solid] + TURNING_MARGIN
    this.box.left = this.box.top = -reach
    this.box.right = this.box.bottom = reach
    this.static.remove(solid)
    this.kinematic.place(solid, this.box.sweep(x[solid], y[solid], vx[solid] * DT, vy[solid] * DT))
  }

  /** Small enough that most cells list one solid, yet large enough that most movers need look in only one. */
  private bestCellSize(solidSize: number): number {
    const { movers, vx, vy, shapes } = this.bodies
    const swept = sampledQuantile(movers.length, 3 / 4, (index) => {
      const e = movers[index]
      return 2 * shapes.extent[e] + Math.max(Math.abs(vx[e]), Math.abs(vy[e])) * DT
    })
    return clamp(CELL_IN_SWEEPS * swept, solidSize / 3, 2 * solidSize)
  }
}
