import { Point } from '../geometry/box.ts'
import { lengthened } from '../geometry/lengthened.ts'
import type { Pair } from '../geometry/pair.ts'
import type { Entity } from '../world/entity.ts'
import type { LazyEvents } from '../world/events.ts'
import { contactPoint } from './contact-point.ts'
import type { Hit } from './events.ts'
import type { ShapeSizes } from './shape-sizes.ts'

const NUMBERS_PER_HIT = 6

/** One step's hits, kept as bare numbers so that they leave no garbage when nobody reads them. */
export class HitLog implements LazyEvents<Hit> {
  count = 0
  private numbers = new Float64Array(0)
  private readonly point = new Point()

  add(mover: Entity, obstacle: number, pair: Pair, sizes: ShapeSizes): void {
    const point = contactPoint(pair, mover, sizes, this.point)
    const at = NUMBERS_PER_HIT * this.count++
    if (at + NUMBERS_PER_HIT > this.numbers.length) this.numbers = lengthened(this.numbers, at + NUMBERS_PER_HIT)
    const { numbers } = this
    numbers[at] = mover
    numbers[at + 1] = obstacle
    numbers[at + 2] = point.x
    numbers[at + 3] = point.y
    numbers[at + 4] = pair.normalX
    numbers[at + 5] = pair.normalY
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

  has(mover: Entity, obstacle: number, from: number): boolean {
    for (let at = NUMBERS_PER_HIT * from; at < NUMBERS_PER_HIT * this.count; at += NUMBERS_PER_HIT) {
      if (this.numbers[at] === mover && this.numbers[at + 1] === obstacle) return true
    }
    return false
  }

  frozen(): HitLog {
    const copy = new HitLog()
    copy.count = this.count
    copy.numbers = this.numbers.slice(0, NUMBERS_PER_HIT * this.count)
    return copy
  }

  all(): Hit[] {
    return Array.from({ length: this.count }, (_, index) => this.at(index))
  }
}
