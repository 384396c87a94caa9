import { Position } from '../components/motion.ts'
import { Point } from '../geometry/box.ts'
import { Traces, tracesOf } from '../physics/state/traces.ts'
import type { Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { DT, type World } from '../world/world.ts'
import type { Rows } from './rows.ts'
import type { Appearance } from './style.ts'
import { type Placement, stageView, type View, ViewTransform } from './view.ts'

const DEFAULT_BACKGROUND = '#14142b'

const NO_TRACES = new Traces()

/** One frame of a world, as its draw systems make it and a painter takes it. */
export class Picture {
  view: View
  /** Moves all that the camera shows, but not the pointer. */
  readonly shake = new Point()
  /** The effects that change how each entity looks. */
  readonly modifiers = new Map<Entity, ((appearance: Appearance) => void)[]>()
  /** Whether the player has asked for less motion. */
  calm = false
  /** The entities that the camera is moving with. */
  followed = new Set<Entity>()
  readonly seconds: number
  /** An index in the colours of the rows. */
  readonly background: number
  /** The last step's. */
  readonly traces: Traces
  /** Whether every entity is still where they end. */
  readonly isAsMoved: boolean
  /** The children that have been moved since then, and are shown with their parents all the same. */
  readonly offTrace: readonly Entity[]
  readonly position: Store<typeof Position.defaults>
  /**
   * The camera's place is rounded to a pixel. What moves has that put back, or it would judder as the camera follows.
   */
  readonly rounding = new Point()

  constructor(
    readonly world: World,
    readonly rows: Rows,
    /** How far through the last step it shows the world, from 0 to 1. */
    readonly progress: number,
  ) {
    this.view = stageView(world.size)
    this.seconds = Math.max(world.tick - 1 + progress, 0) * DT
    this.traces = tracesOf(world).tick === world.tick - 1 ? tracesOf(world) : NO_TRACES
    this.background = rows.colorId(kernelOf(world).game.background ?? DEFAULT_BACKGROUND)
    this.position = kernelOf(world).store(Position)
    this.isAsMoved = this.traces.revision === kernelOf(world).storage.table(Position).revision
    this.offTrace = this.traces.attached?.show(progress * DT) ?? []
  }

  /** Starts the rows, once the view is settled. */
  begin(placement: Placement | undefined): void {
    const transform = new ViewTransform(this.world.size, this.view, this.shake, placement)
    Object.assign(this.rounding, transform.rounding)
    this.rows.begin(transform)
  }

  /** Between two steps, along the path that it took. */
  positionOf(e: Entity): Point {
    const { position, traces, rounding } = this
    const point = new Point()
    point.x = position.x[e]
    point.y = position.y[e]
    if (!traces.attached?.locate(e, point) && traces.leadsTo(e, position)) traces.pointAt(e, this.progress * DT, point)
    if (point.x !== position.x[e] || this.followed.has(e)) point.x += rounding.x
    if (point.y !== position.y[e] || this.followed.has(e)) point.y += rounding.y
    return { x: point.x, y: point.y }
  }

  /** Where a point of the stage is in the game, through the camera. */
  toGame({ x, y }: Point): Point {
    const { left, top, zoom } = this.view
    return { x: left + x / zoom, y: top + y / zoom }
  }
}
