import { Position } from '../components/motion.ts'
import type { Point } from '../geometry/box.ts'
import { type Traces, tracesOf } from '../physics/state/traces.ts'
import type { Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import { DT, type World } from '../world/world.ts'
import type { Dots, Drawing, Style } from './drawing.ts'

const DEFAULT_BACKGROUND = '#14142b'

/** What the camera shows: the point of the game that is at the stage's top left, and how much larger things look. */
export interface View {
  readonly left: number
  readonly top: number
  readonly zoom: number
}

/** How an entity is drawn in one frame. Effects may change it on the way. */
export type Appearance = { -readonly [Field in keyof Style]: Style[Field] } & Point & { tint: string | undefined }

/** One frame of a world, as its draw systems make it and a painter takes it. */
export class Picture {
  /** From back to front, once it is finished. */
  readonly drawings: (Drawing | Dots)[] = []
  view: View = { left: 0, top: 0, zoom: 1 }
  /** Moves all that the camera shows, but not the pointer. */
  readonly shake: Point = { x: 0, y: 0 }
  readonly touchUps = new Map<Entity, ((appearance: Appearance) => void)[]>()
  /** Whether the painter takes `Dots`. */
  takesDots = false
  /** Whether the player has asked for less motion. */
  calm = false
  readonly seconds: number
  readonly background: string
  /** The last step's, if anything moved in it. */
  readonly traces: Traces | undefined
  private readonly position: Store<typeof Position.defaults>
  private inOrder = true

  constructor(
    readonly world: World,
    /** How far through the last step it shows the world, from 0 to 1. */
    readonly progress: number,
  ) {
    this.seconds = Math.max(world.tick - 1 + progress, 0) * DT
    this.traces = tracesOf(world).tick === world.tick - 1 ? tracesOf(world) : undefined
    this.background = kernelOf(world).game.background ?? DEFAULT_BACKGROUND
    this.position = kernelOf(world).store(Position)
  }

  positionOf(e: Entity): Point {
    const { position, traces } = this
    const point = { x: position.x[e], y: position.y[e] }
    if (traces?.leadsTo(e, position)) traces.pointAt(e, this.progress * DT, point)
    return point
  }

  /** Where a point of the stage is in the game, through the camera. */
  toGame({ x, y }: Point): Point {
    const { left, top, zoom } = this.view
    return { x: left + x / zoom, y: top + y / zoom }
  }

  add(drawing: Drawing | Dots): void {
    this.drawings.push(drawing)
    if (drawing.style.order !== 0) this.inOrder = false
  }

  finish(): void {
    if (!this.inOrder) this.drawings.sort((a, b) => a.style.order - b.style.order)
  }
}
