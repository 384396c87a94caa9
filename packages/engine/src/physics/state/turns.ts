import { lengthenColumns } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'

/** How each entity turned in the last movement: steadily from the start, until some time. */
export class Turns {
  /** Those that turned. */
  readonly entities: Entity[] = []
  speed = new Float64Array(0)
  until = new Float64Array(0)
  /** The angle that it was left at. */
  end = new Float64Array(0)
  /** 1 if its shape turns through the step. A mover's is turned all at once, as the step starts. */
  private swept = new Uint8Array(0)

  /** Forgets every turn, and makes room for ids below `count`. */
  begin(count: number): void {
    for (const e of this.entities) this.speed[e] = this.swept[e] = 0
    this.entities.length = 0
    if (count > this.speed.length) lengthenColumns(this, count)
  }

  add(e: Entity, speed: number, until: number, end: number, isSwept: boolean): void {
    this.entities.push(e)
    this.speed[e] = speed
    this.until[e] = until
    this.end[e] = end
    this.swept[e] = isSwept ? 1 : 0
  }

  isSwept(e: Entity): boolean {
    return e < this.swept.length && this.swept[e] === 1
  }

  /** How far a shape has turned by a time in the step. */
  angleAt(e: Entity, time: number): number {
    return this.isSwept(e) ? this.speed[e] * Math.min(time, this.until[e]) : 0
  }

  /** Its radians a second from that time on. */
  speedAfter(e: Entity, time: number): number {
    return this.isSwept(e) && time < this.until[e] ? this.speed[e] : 0
  }

  /** The angle to draw at a time in the step, for an entity that has this one now. */
  shownAt(e: Entity, time: number, angle: number): number {
    if (e >= this.speed.length || this.end[e] !== angle) return angle
    return angle - this.speed[e] * Math.max(this.until[e] - time, 0)
  }
}
