import { lengthened } from '../../geometry/columns.ts'
import { contactPoint } from '../../geometry/contact-point.ts'
import { type Pair, SupportPoint } from '../../geometry/pair.ts'
import type { Cell } from '../../shapes/tile-shapes.ts'
import type { Entity } from '../../world/entity.ts'
import { packedEvent } from '../../world/events.ts'
import type { Bodies } from './bodies.ts'
import { type Collider, entityOf, STAGE, tileOf } from './collider.ts'

/** A mover meeting an obstacle. */
export interface Hit {
  /** The mover. */
  readonly entity: Entity
  /** What it hit; absent for a wall. */
  readonly other?: Entity
  /** Which tile, if that is a layer of them. */
  readonly tile?: Cell
  /** The point where the two touch. */
  readonly x: number
  readonly y: number
  /** The unit direction from the obstacle to the mover. */
  readonly normalX: number
  readonly normalY: number
}

const NUMBERS_PER_HIT = 6

/** Sent for each obstacle that a mover runs into, in time order. */
export const Hit = packedEvent('Hit', (numbers): Hit[] =>
  Array.from({ length: numbers.length / NUMBERS_PER_HIT }, (_, index) => hitAt(numbers, index)),
)

export function hitAt(numbers: Float64Array, index: number): Hit {
  const at = NUMBERS_PER_HIT * index
  const entity = numbers[at] | 0
  const other = entityOf(numbers[at + 1]) | 0
  const x = numbers[at + 2]
  const y = numbers[at + 3]
  const normalX = numbers[at + 4]
  const normalY = numbers[at + 5]
  const tile = tileOf(numbers[at + 1])
  if (tile) return { entity, other, tile, x, y, normalX, normalY }
  return other === STAGE ? { entity, x, y, normalX, normalY } : { entity, other, x, y, normalX, normalY }
}

/** One step's hits, as bare numbers. */
export class HitLog {
  count = 0
  numbers = new Float64Array(0)
  /** The last step's, which can be read until the end of this one. */
  private former = new Float64Array(0)
  /** Each hit's time, and the index of the same mover's hit before it. */
  private links = new Float64Array(0)
  /** By mover. It counts only if that hit is the mover's own. */
  private latest = new Int32Array(0)
  private readonly point = new SupportPoint()

  constructor(private readonly bodies: Bodies) {}

  get all(): Float64Array {
    return this.numbers.subarray(0, NUMBERS_PER_HIT * this.count)
  }

  begin(): void {
    ;[this.numbers, this.former] = [this.former, this.numbers]
    this.count = 0
    this.latest = lengthened(this.latest, this.bodies.count)
  }

  /**
   * Logs a hit, unless the pair has had one since this instant began. A ball between two others goes to and fro many times
   * in an instant, which is all one blow.
   */
  add(mover: Entity, collider: Collider, pair: Pair, instant: number): boolean {
    const { now, shapes } = this.bodies
    const latest = this.latest[mover]
    const previous = latest < this.count && this.numbers[NUMBERS_PER_HIT * latest] === mover ? latest : -1
    for (let hit = previous; hit >= 0 && this.links[2 * hit] >= instant; hit = this.links[2 * hit + 1]) {
      if (this.numbers[NUMBERS_PER_HIT * hit + 1] === collider) return false
    }

    const hit = this.count++
    const at = NUMBERS_PER_HIT * hit
    if (at + NUMBERS_PER_HIT > this.numbers.length) this.numbers = lengthened(this.numbers, at + NUMBERS_PER_HIT)
    if (2 * this.count > this.links.length) this.links = lengthened(this.links, 2 * this.count)
    const { numbers, links } = this
    const point = contactPoint(pair, mover, shapes, this.point)
    numbers[at] = mover
    numbers[at + 1] = collider
    numbers[at + 2] = point.x
    numbers[at + 3] = point.y
    numbers[at + 4] = pair.normalX
    numbers[at + 5] = pair.normalY
    links[2 * hit] = now
    links[2 * hit + 1] = previous
    this.latest[mover] = hit
    return true
  }
}
