import { lengthenColumns } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import { type Keeper, rowsOf } from '../../world/memory.ts'

type Places = Record<'x' | 'y', Float64Array>

/** The angle and place in which the last step left each mover that can turn. */
export class LastPoses implements Keeper {
  private readonly movers: Entity[] = []
  private has = new Uint8Array(0)
  private angle = new Float64Array(0)
  private x = new Float64Array(0)
  private y = new Float64Array(0)

  constructor(private readonly ids: { readonly highest: number }) {}

  clear(): void {
    for (const e of this.movers) this.has[e] = 0
    this.movers.length = 0
    if (this.ids.highest >= this.has.length) lengthenColumns(this, this.ids.highest + 1)
  }

  add(e: Entity, angle: number, x: number, y: number): void {
    this.movers.push(e)
    this.has[e] = 1
    this.angle[e] = angle
    this.x[e] = x
    this.y[e] = y
  }

  /** The angle that a mover had, if it is still in that place. Otherwise the one that it has. */
  angleOf(e: Entity, { x, y }: Places, angle: number): number {
    return e < this.has.length && this.has[e] === 1 && this.x[e] === x[e] && this.y[e] === y[e] ? this.angle[e] : angle
  }

  save(): number[] {
    return this.movers.flatMap((e) => [e, this.angle[e], this.x[e], this.y[e]])
  }

  load(numbers: readonly number[]): void {
    this.clear()
    for (const [e, angle, x, y] of rowsOf(numbers, 4)) this.add(e, angle, x, y)
  }
}
