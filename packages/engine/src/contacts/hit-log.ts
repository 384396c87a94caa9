import { lengthened } from '../geometry/lengthened.ts'
import type { Entity } from '../world/entity.ts'
import type { Bodies } from './bodies.ts'
import type { Hit } from './events.ts'
import type { Touch } from './touches.ts'

const NUMBERS_PER_HIT = 6

/** One step's hits, kept as bare numbers so that they leave no garbage when nobody reads them. */
export class HitLog {
  count = 0
  private numbers = new Float64Array(0)

  add(mover: Entity, touch: Touch, bodies: Bodies): void {
    const at = NUMBERS_PER_HIT * this.count++
    if (at + NUMBERS_PER_HIT > this.numbers.length) this.numbers = lengthened(this.numbers, at + NUMBERS_PER_HIT)
    const { numbers } = this
    const { x, y, normalX, normalY } = touch
    const radius = bodies.radius[mover]
    numbers[at] = mover
    numbers[at + 1] = touch.obstacle
    numbers[at + 2] = meeting(x, normalX, radius, bodies.halfWidth[mover], touch.left, touch.right)
    numbers[at + 3] = meeting(y, normalY, radius, bodies.halfHeight[mover], touch.top, touch.bottom)
    numbers[at + 4] = normalX
    numbers[at + 5] = normalY
  }

  at(index: number): Hit {
    const { numbers } = this
    const at = NUMBERS_PER_HIT * index
    const entity = numbers[at] | 0
    const other = numbers[at + 1] | 0
    const x = numbers[at + 2]
    const y = numbers[at + 3]
    const normalX = numbers[at + 4]
    const normalY = numbers[at + 5]
    return other > 0 ? { entity, other, x, y, normalX, normalY } : { entity, x, y, normalX, normalY }
  }

  all(): Hit[] {
    return Array.from({ length: this.count }, (_, index) => this.at(index))
  }
}

/** One coordinate of where two shapes touch. Where flat sides meet, it is the middle of the stretch they share. */
function meeting(centre: number, normal: number, radius: number, halfSize: number, low: number, high: number): number {
  if (normal !== 0 || halfSize === 0) return centre - normal * radius - Math.sign(normal) * halfSize
  return (Math.max(centre - halfSize, low + halfSize) + Math.min(centre + halfSize, high - halfSize)) / 2
}
