import type { Point } from '../geometry/box.ts'
import { sweep } from '../geometry/sweep.ts'
import { closingSpeed } from './allowed.ts'
import type { Touch, Touches } from './touches.ts'

/** Marks the obstacles that a mover runs into at this velocity. False if there are none. */
export function markStruck({ list, count }: Touches, velocity: Point): boolean {
  let anyStruck = false
  for (let index = 0; index < count; index++) {
    const touch = list[index]
    touch.struck = touch.blocks && !touch.onSharpCorner && closingSpeed(touch, velocity) > 0 && sweep(touch)
    anyStruck ||= touch.struck
  }
  // Corner on corner is a contact only when nothing else is: beside a struck side, it is the seam of flush solids.
  for (let index = 0; index < count; index++) {
    const touch = list[index]
    if (!touch.onSharpCorner || !touch.blocks) continue
    touch.struck = touch.blocks = !anyStruck && sweep(touch)
    if (touch.struck) faceTheApproach(touch)
  }
  for (let index = 0; index < count; index++) if (list[index].struck) return true
  return false
}

/** A sharp corner acts as the side that the mover approaches faster, or as a diagonal if neither is. */
function faceTheApproach(touch: Touch): void {
  const lead = Math.abs(touch.vx) - Math.abs(touch.vy)
  const length = lead === 0 ? Math.SQRT1_2 : 1
  touch.normalX = lead >= 0 ? -Math.sign(touch.vx) * length : 0
  touch.normalY = lead <= 0 ? -Math.sign(touch.vy) * length : 0
}
