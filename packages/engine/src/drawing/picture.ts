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

/** How many entities `locate` takes at once. Their places then stay in the nearest cache. */
export const BATCH = 1024

const NO_TRACES = new Traces()
const [one, place] = [new Int32Array(1), new Float64Array(2)]
const bent = new Int32Array(BATCH)
const point = new Point()

/** One frame of a world, as its draw systems make it and a painter takes it. */
export class Picture {
  view: View
  /** Moves all that the camera shows, but not the pointer. */
  readonly shake = new Point()
  /** The effects that change how each entity looks. */
  readonly touchUps = new Map<Entity, ((appearance: Appearance) => void)[]>()
  /** Whether the player has asked for less motion. */
  calm = false
  /** The entity that the camera is moving with. */
  followed = 0 as Entity
  readonly seconds: number
  /** An index in the colours of the rows. */
  readonly background: number
  private readonly traces: Traces
  private readonly position: Store<typeof Position.defaults>
  /** The camera's place is rounded to a pixel. What moves has that put back, or it would judder as the camera follows. */
  private readonly rounding = new Point()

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
  }

  /** Starts the rows, once the view is settled. */
  begin(placement: Placement | undefined): void {
    const transform = new ViewTransform(this.world.size, this.view, this.shake, placement)
    Object.assign(this.rounding, transform.rounding)
    this.rows.begin(transform)
  }

  positionOf(e: Entity): Point {
    one[0] = e
    this.locate(one, 0, 1, place)
    return { x: place[0], y: place[1] }
  }

  /** Writes the x and y at which to draw each of a stretch of entities: between two steps, along the path that it took. */
  locate(entities: Int32Array, from: number, count: number, places: Float64Array): void {
    const { traces, followed } = this
    const { x, y } = this.position
    const { startX, startY, endX, endY, firstBend } = traces
    const { x: roundingX, y: roundingY } = this.rounding
    const shareLeft = 1 - this.progress
    let bentCount = 0
    for (let index = 0; index < count; index++) {
      const e = entities[from + index]
      let atX = x[e]
      let atY = y[e]
      let wayX = 0
      let wayY = 0
      if (e < endX.length && endX[e] === atX && endY[e] === atY) {
        wayX = startX[e] - atX
        wayY = startY[e] - atY
        // A call in this loop would slow it for all.
        if (firstBend[e] !== 0) bent[bentCount++] = index
      }
      if (wayX !== 0 || e === followed) atX += wayX * shareLeft + roundingX
      if (wayY !== 0 || e === followed) atY += wayY * shareLeft + roundingY
      places[2 * index] = atX
      places[2 * index + 1] = atY
    }
    for (let turned = 0; turned < bentCount; turned++) {
      traces.pointAt(entities[from + bent[turned]], this.progress * DT, point)
      places[2 * bent[turned]] = point.x + roundingX
      places[2 * bent[turned] + 1] = point.y + roundingY
    }
  }

  /** Where a point of the stage is in the game, through the camera. */
  toGame({ x, y }: Point): Point {
    const { left, top, zoom } = this.view
    return { x: left + x / zoom, y: top + y / zoom }
  }
}
