import { clamp } from '../geometry/box.ts'
import { lengthened } from '../geometry/columns.ts'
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
import type { PhysicsTables, Stages, TurningStage } from './stages.ts'
import type { Bodies } from './state/bodies.ts'
import { LastPoses } from './state/last-poses.ts'
import { Manifold } from './state/manifold.ts'
import { Turns } from './state/turns.ts'

export type Rotations = Store<Record<'angle' | 'speed' | 'min' | 'max', number>>

/** In radians a second. */
const FASTEST = 1_000_000
const WHOLE_TURN = 2 * Math.PI

/** The angle that an entity's speed and limits would bring it to. */
export function angleAfterStep({ angle, speed, min, max }: Rotations, e: Entity): number {
  if (min[e] > max[e]) throw new Error(`Rotation.min of entity ${e} is ${min[e]}, which is above its max, ${max[e]}.`)
  if (Math.abs(speed[e]) > FASTEST)
    throw new Error(`Rotation.speed of entity ${e} is ${speed[e]}, but must be within ±${FASTEST}.`)
  const free = angle[e] + speed[e] * DT
  // One that is outside its limits can only turn towards them.
  return min[e] === max[e] ? free : clamp(free, Math.min(min[e], angle[e]), Math.max(max[e], angle[e]))
}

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
  /** Each entity's angle as the step began. */
  private starts = new Float64Array(0)
  private readonly poses: LastPoses
  private all: readonly Entity[] = []

  constructor(
    private readonly world: World,
    { bodies, impacts, manifold, materials, disabledPairs }: PhysicsTables,
    private readonly stages: Stages,
    private readonly Rotation: AnyComponent,
  ) {
    this.kernel = kernelOf(world)
    this.bodies = bodies
    this.table = this.kernel.storage.table(Rotation)
    this.rotation = this.table.store as Rotations
    this.poses = new LastPoses(this.kernel.storage.ids)
    this.kernel.memory.keep('poses', this.poses)
    this.solids = new TurningSolids(bodies, impacts, this.turns)
    this.hopping = new Hopping(bodies, manifold, impacts)
    this.movers = new MoverTurning(bodies, new Manifold(bodies, stages.colliders, materials, disabledPairs), this.pose)
  }

  plan(): void {
    const { bodies, turns, kernel } = this
    const { angle, speed } = this.rotation
    const layers = kernel.storage.tables.named('TileLayer')?.members
    bodies.traces.turns = turns
    turns.begin(bodies.count)
    this.starts = lengthened(this.starts, bodies.count)
    this.all = kernel.queries.find([this.Rotation])
    this.solids.begin()
    for (const e of this.all) {
      if (layers?.has(e)) throw new Error(`Entity ${e} is a layer of tiles, which cannot have a Rotation.`)
      this.starts[e] = angle[e]
      const end = angleAfterStep(this.rotation, e)
      if (end === angle[e] || this.isShapedMover(e)) continue
      const isSwept = bodies.isMover[e] === 0 && bodies.shapes.has[e] === 1
      turns.add(e, speed[e], this.timeTo(e, end), end, isSwept)
      if (isSwept) this.table.noteWrite(e)
    }
  }

  turnMovers(): void {
    const { angle, speed } = this.rotation
    const isFree = this.stages.colliders.length === 0
    for (const e of this.all) {
      if (!this.isShapedMover(e)) continue
      if (!isFree) this.fitWrittenAngle(e)
      const wanted = angleAfterStep(this.rotation, e)
      if (wanted === angle[e]) continue
      this.table.noteWrite(e)
      if (isFree) this.pose(e, wanted)
      const end = isFree ? wanted : this.movers.turn(e, angle[e], wanted)
      this.turns.add(e, speed[e], this.timeTo(e, end), end, false)
    }
  }

  takeBack(mover: Entity): boolean {
    const { bodies, turns, starts } = this
    const { angle } = this.rotation
    if (!this.table.members.has(mover) || !this.isShapedMover(mover)) return false
    const last = this.poses.angleOf(mover, { x: bodies.traces.startX, y: bodies.traces.startY }, angle[mover])
    if (last === (turns.speed[mover] === 0 ? angle[mover] : turns.end[mover])) return false
    turns.end[mover] = starts[mover] = angle[mover] = last
    turns.until[mover] = 0
    this.table.noteWrite(mover)
    this.pose(mover, last)
    bodies.x[mover] = bodies.traces.startX[mover]
    bodies.y[mover] = bodies.traces.startY[mover]
    bodies.catchUp(mover)
    return true
  }

  finish(): void {
    const { bodies, turns, starts, table, poses } = this
    const { angle } = this.rotation
    this.solids.end()
    for (const e of turns.entities) {
      // The pre-solve callback may have set it.
      if (angle[e] === starts[e]) angle[e] = turns.end[e]
      table.noteWrite(e)
    }
    poses.clear()
    for (const e of this.all) if (this.isShapedMover(e)) poses.add(e, angle[e], bodies.x[e], bodies.y[e])
  }

  /** If the game's new angle puts a mover in a solid, turns it there in stages. Depenetration could push it through. */
  private fitWrittenAngle(e: Entity): void {
    const { angle } = this.rotation
    const last = this.poses.angleOf(e, this.bodies, angle[e])
    if (last === angle[e] || !this.movers.isInSolid(e)) return
    const start = last + WHOLE_TURN * Math.round((angle[e] - last) / WHOLE_TURN)
    this.pose(e, start)
    this.starts[e] = angle[e] = this.movers.turn(e, start, angle[e])
    this.table.noteWrite(e)
  }

  private timeTo(e: Entity, end: number): number {
    const { angle, speed } = this.rotation
    return end === angle[e] + speed[e] * DT ? DT : Math.min((end - angle[e]) / speed[e], DT)
  }

  /** A ball's turning changes nothing but its picture. */
  private isShapedMover(e: Entity): boolean {
    return this.bodies.isMover[e] === 1 && this.bodies.shapes.isRound[e] === 0
  }

  private readonly pose = (mover: Entity, angle: number): void => {
    const { shapes } = this.bodies
    const kind = kindsIn(this.world).of(mover)
    shapes.decode(mover, kind, kind?.store)
    turnShape(shapes, mover, angle)
  }
}
