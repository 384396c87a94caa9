import { Position, Velocity } from '../components/motion.ts'
import { Circle, Rect } from '../components/shapes.ts'
import { copied, lengthened } from '../geometry/lengthened.ts'
import { LEAST_HALF_SIZE } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import type { Kernel } from '../world/kernel.ts'

export const GEOMETRY = [Position, Velocity, Circle, Rect]

const CIRCLES = [Circle]
const RECTS = [Rect]

/** Every shape as a rounded box about its centre, by entity, so that contact code need not ask which kind it is. */
export class ShapeSizes {
  halfWidth = new Float64Array(0)
  halfHeight = new Float64Array(0)
  radius = new Float64Array(0)

  load(kernel: Kernel): void {
    const count = kernel.storage.ids.highest + 1
    this.halfWidth = lengthened(this.halfWidth, count).fill(0, 0, count)
    this.halfHeight = lengthened(this.halfHeight, count).fill(0, 0, count)
    this.radius = copied(this.radius, kernel.store(Circle).radius, count)
    const circlesAreFine = this.loadCircles(kernel.queries.find(CIRCLES))
    const rectsAreFine = this.loadRects(kernel.queries.find(RECTS), kernel.store(Rect))
    if (!(circlesAreFine && rectsAreFine)) kernel.checks.check(GEOMETRY)
  }

  private loadCircles(circles: readonly Entity[]): boolean {
    const { radius } = this
    for (let index = 0; index < circles.length; index++) {
      const e = circles[index]
      if (radius[e] >= LEAST_HALF_SIZE) continue
      if (!(radius[e] >= 0)) return false
      radius[e] = LEAST_HALF_SIZE
    }
    return true
  }

  private loadRects(
    rects: readonly Entity[],
    { width, height }: { width: Float64Array; height: Float64Array },
  ): boolean {
    const { halfWidth, halfHeight, radius } = this
    for (let index = 0; index < rects.length; index++) {
      const e = rects[index]
      if (!(width[e] >= 0 && height[e] >= 0)) return false
      halfWidth[e] = Math.max(width[e] / 2, LEAST_HALF_SIZE)
      halfHeight[e] = Math.max(height[e] / 2, LEAST_HALF_SIZE)
      radius[e] = 0
    }
    return true
  }
}
