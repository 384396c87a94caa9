import { Camera, Position, type World } from '@carom/engine'
import type { Point } from '../answers/sweep.ts'
import { element } from './dom.ts'

/** Which part of the scene is in the window. */
export class Pan {
  /** The point of the scene at the window's top left. */
  offset: Point = { x: 0, y: 0 }

  constructor(private readonly world: World) {}

  /** The middle of the part that the panel leaves free. */
  get middle(): Point {
    const { offsetWidth, offsetHeight } = element('free')
    return { x: Math.round(this.offset.x + offsetWidth / 2), y: Math.round(this.offset.y + offsetHeight / 2) }
  }

  to(offset: Point): void {
    this.offset = offset
    this.aimCamera()
  }

  /** Brings a point to the middle, if it is out of sight. */
  reveal({ x, y }: Point): void {
    const { offset, middle } = this
    const isSeen = Math.abs(x - middle.x) <= middle.x - offset.x && Math.abs(y - middle.y) <= middle.y - offset.y
    if (!isSeen) this.to({ x: Math.round(offset.x + x - middle.x), y: Math.round(offset.y + y - middle.y) })
  }

  /** A camera looks at the middle of the window, so it has to follow the window's size. */
  aimCamera(): void {
    const { world, offset } = this
    const [camera = world.spawn(Camera, Position)] = world.query(Camera)
    world.add(camera, Position({ x: offset.x + world.size[0] / 2, y: offset.y + world.size[1] / 2 }))
  }
}
