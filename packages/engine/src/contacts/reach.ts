import { Box } from '../geometry/box.ts'
import { Boxes } from '../geometry/boxes.ts'
import { SEARCH_MARGIN } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import type { Size } from '../world/game.ts'
import { DT } from '../world/world.ts'
import type { Bodies } from './bodies.ts'

/** The ground that each shape would cover in the step if it met nothing. */
export class Reach extends Boxes {
  /** The shapes whose reach is not wholly on the stage. */
  readonly outliers: Entity[] = []
  private readonly box = new Box()

  /** False if any of it is not finite. */
  measure(bodies: Bodies, stage: Size): boolean {
    this.reserve(bodies.count)
    this.outliers.length = this.measureUpright(bodies, stage[0], stage[1])
    const { segments } = bodies.sizes
    for (let index = 0; index < segments.length; index++) {
      bodies.sizes.widenBySlant(segments[index], this.get(segments[index], this.box))
      this.set(segments[index], this.box)
    }
    return this.outliersAreFinite()
  }

  private measureUpright(bodies: Bodies, stageWidth: number, stageHeight: number): number {
    const { shapes, x, y, vx, vy } = bodies
    const { halfWidth, halfHeight, radius } = bodies.sizes
    const { sides, outliers } = this
    let outlierCount = 0
    for (let index = 0; index < shapes.length; index++) {
      const e = shapes[index]
      const halfTravelX = vx[e] * (DT / 2)
      const halfTravelY = vy[e] * (DT / 2)
      const middleX = x[e] + halfTravelX
      const middleY = y[e] + halfTravelY
      const rim = radius[e] + SEARCH_MARGIN
      const reachX = halfWidth[e] + rim + Math.abs(halfTravelX)
      const reachY = halfHeight[e] + rim + Math.abs(halfTravelY)
      const left = middleX - reachX
      const top = middleY - reachY
      const right = middleX + reachX
      const bottom = middleY + reachY
      sides[4 * e] = left
      sides[4 * e + 1] = top
      sides[4 * e + 2] = right
      sides[4 * e + 3] = bottom
      if (!(left > 0 && top > 0 && right < stageWidth && bottom < stageHeight)) outliers[outlierCount++] = e
    }
    return outlierCount
  }

  private outliersAreFinite(): boolean {
    const { sides, outliers } = this
    for (let index = 0; index < outliers.length; index++) {
      if (!Number.isFinite(sides[4 * outliers[index] + 2] + sides[4 * outliers[index] + 3])) return false
    }
    return true
  }
}
