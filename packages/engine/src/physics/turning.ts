import { clamp } from '../geometry/box.ts'
import { kindsIn } from '../shapes/kinds.ts'
import { turnShape } from '../shapes/turn-shape.ts'
import type { AnyComponent, Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { type Kernel, kernelOf } from '../world/kernel.ts'
import type { Table } from '../world/table.ts'
import { DT, type World } from '../world/world.ts'
import { TurningSolids } from './impact/turning-solids.ts'
import { Hopping } from './response/hopping.ts'
import { MoverTurning } from './response/mover-turning.ts'
import type { Stages, Tables, TurningStage } from './stages.ts'
import type { Bodies } from './state/bodies.ts'
import { Manifold } from './state/manifold.ts'
import { Turns } from './state/turns.ts'

type Rotations = Store<Record<'angle' | 'speed' | 'min' | 'max', number>>

/** In radians a second. */
const FASTEST = 1_000_000

/** Advances every `Rotation` through a step. */
export class Turning implements TurningStage {
  readonly solids: TurningSolids
  readonly hopping: Hopping
  private readonly turns = new Turns()
  private readonly kernel: Kernel
  private readonly bodies: Bodies
  private readonly table: Table
  private readonly rotation: Rotations
  private readonly movers: MoverTurning
  /** Each turning entity's angle as the step began. */
  private readonly starts: number[] = []

  constructor(
    private readonly world: World,
    { bodies, impacts, manifold, materials, disabledPairs }: Tables,
    private readonly stages: Stages,
    private readonly Rotation: AnyComponent,
  ) {
    this.kernel = kernelOf(world)
    this.bodies = bodies
    this.table = this.kernel.storage.table(Rotation)
    this.rotation = this.table.store as Rotations
    this.solids = new TurningSolids(bodies, impacts, this.turns)
    this.hopping = new Hopping(bodies, manifold, impacts)
    this.movers = new MoverTurning(bodies, new Manifold(bodies, stages.colliders, materials, disabledPairs), this.pose)
  }

  plan(): void {
    const { bodies, turns, starts, kernel } = this
    const { angle, speed, min, max } = this.rotation
    const layers = kernel.storage.tables.named('TileLayer')?.members
    bodies.traces.turns = turns
    turns.begin(bodies.count)
    starts.length = 0
    this.solids.begin()
    for (const e of kernel.queries.find([this.Rotation])) {
      if (min[e] > max[e])
        throw new Error(`Rotation.min of entity ${e} is ${min[e]}, which is above its max, ${max[e]}.`)
      if (layers?.has(e)) throw new Error(`Entity ${e} is a layer of tiles, which cannot have a Rotation.`)
      if (Math.abs(speed[e]) > FASTEST)
        throw new Error(`Rotation.speed of entity ${e} is ${speed[e]}, but must be within ±${FASTEST}.`)
      const free = angle[e] + speed[e] * DT
      // One that is outside its limits can only turn towards them.
      const end = min[e] === max[e] ? free : clamp(free, Math.min(min[e], angle[e]), Math.max(max[e], angle[e]))
      if (end === angle[e]) continue
      const isSwept = bodies.isMover[e] === 0 && bodies.shapes.has[e] === 1
      turns.add(e, speed[e], end === free ? DT : Math.min((end - angle[e]) / speed[e], DT), end, isSwept)
      starts.push(angle[e])
      if (isSwept) this.table.noteWrite(e)
    }
  }

  turnMovers(): void {
    const { bodies, turns, starts } = this
    const { entities, end, until, speed } = turns
    for (let index = 0; index < entities.length; index++) {
      const e = entities[index]
      if (bodies.isMover[e] === 0 || bodies.shapes.isRound[e] === 1) continue
      this.table.noteWrite(e)
      if (this.stages.colliders.length === 0) this.pose(e, end[e])
      else end[e] = this.movers.turn(e, starts[index], end[e])
      until[e] = Math.min((end[e] - starts[index]) / speed[e], DT)
    }
  }

  finish(): void {
    const { turns, starts, table } = this
    const { angle } = this.rotation
    this.solids.end()
    turns.entities.forEach((e, index) => {
      // The pre-solve callback may have set it.
      if (angle[e] === starts[index]) angle[e] = turns.end[e]
      table.noteWrite(e)
    })
  }

  private readonly pose = (mover: Entity, angle: number): void => {
    const { shapes } = this.bodies
    const kind = kindsIn(this.world).of(mover)
    shapes.decode(mover, kind, kind?.store)
    turnShape(shapes, mover, angle)
  }
}
