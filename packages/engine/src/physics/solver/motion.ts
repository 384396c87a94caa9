import { lengthenColumns } from '../../geometry/columns.ts'

/** The motion of each slot within one step. */
export class Motion {
  vx = new Float64Array(0)
  vy = new Float64Array(0)
  /** How far it has gone. */
  dx = new Float64Array(0)
  dy = new Float64Array(0)
  /** What gravity and steering add to its velocity in each sub-step. */
  forceX = new Float64Array(0)
  forceY = new Float64Array(0)
  /** What its contacts added in the last sub-step. The next is warm started with that. */
  contactX = new Float64Array(0)
  contactY = new Float64Array(0)
  /** 1 if another mover has pushed it. */
  wasPushed = new Uint8Array(0)

  reserve(count: number): void {
    if (count > this.vx.length) lengthenColumns(this, count)
  }
}
