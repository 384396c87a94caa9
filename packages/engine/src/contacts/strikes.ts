import type { Point } from '../geometry/box.ts'
import { measure, type Pair } from '../geometry/pair.ts'
import { facesOf } from '../geometry/polygon.ts'
import { sweep } from '../geometry/sweep.ts'
import { closingSpeed, isAlongside } from './allowed.ts'
import type { Touch, Touches } from './touches.ts'

/** Whether a measured pair's point is on the upper side of its box, which is what a `OneWay` solid blocks. */
export function comesFromAbove(pair: Pair): boolean {
  return pair.onSharpCorner ? 2 * pair.y < pair.top + pair.bottom : pair.normalY < 0
}

/** Marks the obstacles that a mover runs into at this velocity. False if there are none. */
export function markStruck(touches: Touches, velocity: Point): boolean {
  const { list, count } = touches
  let sideStruck = false
  for (let index = 0; index < count; index++) {
    const touch = list[index]
    touch.vx = velocity.x - touch.obstacleVx
    touch.vy = velocity.y - touch.obstacleVy
    if (isSharpPolygon(touch) && !touch.oneWay) {
      measure(touch)
      if (count > 1) faceAlongJoint(touch, touches)
    }
    touch.struck = touch.blocks && !touch.onSharpCorner && closingSpeed(touch, velocity) > 0 && sweep(touch)
    sideStruck ||= touch.struck
  }
  // Corner on corner is a contact only when nothing else is: beside a struck side, it is the seam of flush solids.
  let cornerStruck = false
  for (let index = 0; index < count; index++) {
    const touch = list[index]
    if (!touch.onSharpCorner || !touch.stands) continue
    touch.struck = touch.blocks = !sideStruck && sweep(touch)
    if (touch.struck) faceTheApproach(touch, touch.oneWay)
    cornerStruck ||= touch.struck
  }
  return sideStruck || cornerStruck
}

function isSharpPolygon({ slanted, radius }: Pair): boolean {
  return slanted && radius === 0
}

/** Where another obstacle carries on a side that ends here, the end is an inner edge, and only that side counts. */
function faceAlongJoint(touch: Touch, touches: Touches): void {
  const faces = facesOf(touch)
  if (faces.length < 2) return
  const others = touches.blocking().flatMap((other) => {
    if (other === touch || other.onSharpCorner) return []
    return isSharpPolygon(other)
      ? facesOf(other)
      : { normalX: other.normalX, normalY: other.normalY, before: true, after: true }
  })
  const flush = faces.find((face) =>
    others.some((other) => isAlongside(face, other) && (face.after ? other.before : other.after)),
  )
  touch.normalX = (flush ?? touch).normalX
  touch.normalY = (flush ?? touch).normalY
}

/** A sharp corner acts as the side that the mover approaches faster, or as a diagonal if neither is. */
export function faceTheApproach(pair: Pair, topOnly: boolean): void {
  const lead = topOnly ? -1 : Math.abs(pair.vx) - Math.abs(pair.vy)
  const length = lead === 0 ? Math.SQRT1_2 : 1
  pair.normalX = lead >= 0 ? -Math.sign(pair.vx) * length : 0
  pair.normalY = lead <= 0 ? -Math.sign(pair.vy) * length : 0
}
