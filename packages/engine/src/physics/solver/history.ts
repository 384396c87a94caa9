import { lengthenColumns, retain } from '../../geometry/columns.ts'
import type { Entity } from '../../world/entity.ts'
import { type Keeper, rowsOf } from '../../world/memory.ts'
import type { Bodies } from '../state/bodies.ts'

/** `has` is 1 between steps. `keepOnly` marks the movers to keep with this, and then counts all down by one. */
const LISTED = 2

/** What the solver remembers of each mover that it had in the last step, by entity. */
export class SolverHistory implements Keeper {
  readonly movers: Entity[] = []
  has = new Uint8Array(0)
  /** Its `Position` and `Velocity` as that step ended. Any difference since is the game's doing. */
  x = new Float64Array(0)
  y = new Float64Array(0)
  vx = new Float64Array(0)
  vy = new Float64Array(0)
  /** For how many steps it has been nearly still. */
  stillSteps = new Uint8Array(0)
  /** As it fell asleep: the sum of the forces on it, and of the gaps at the contacts that bore any. */
  netX = new Float64Array(0)
  netY = new Float64Array(0)
  gaps = new Float64Array(0)

  constructor(private readonly ids: { readonly highest: number }) {}

  reserve(): void {
    if (this.ids.highest >= this.has.length) lengthenColumns(this, this.ids.highest + 1)
  }

  /** Goes on remembering just the movers in these lists. */
  keepOnly(...lists: ArrayLike<Entity>[]): void {
    const { has, stillSteps, netX, netY, gaps } = this
    const { movers } = this
    for (const list of lists) {
      for (let index = 0; index < list.length; index++) {
        if (has[list[index]] === 0) movers.push(list[index])
        has[list[index]] = LISTED
      }
    }
    retain(movers, (e) => {
      if (--has[e] === 0) stillSteps[e] = netX[e] = netY[e] = gaps[e] = 0
      return has[e] > 0
    })
  }

  /** When the step is over. */
  record({ x, y, velocity, isMover }: Bodies): void {
    for (let index = 0; index < this.movers.length; index++) {
      const e = this.movers[index]
      this.x[e] = isMover[e] === 1 ? x[e] : 0
      this.y[e] = isMover[e] === 1 ? y[e] : 0
      this.vx[e] = velocity.x[e]
      this.vy[e] = velocity.y[e]
    }
  }

  /** The movers that are more than half their size from where they were left. */
  teleportedIn({ x, y, shapes, isMover }: Bodies): Set<Entity> {
    const teleported = new Set<Entity>()
    for (let index = 0; index < this.movers.length; index++) {
      const e = this.movers[index]
      const distance = Math.abs(x[e] - this.x[e]) + Math.abs(y[e] - this.y[e])
      if (distance > 0 && isMover[e] === 1 && distance > shapes.innerRadius[e]) teleported.add(e)
    }
    return teleported
  }

  save(): number[] {
    const { x, y, vx, vy, stillSteps, netX, netY, gaps } = this
    const numbers: number[] = []
    for (const e of Int32Array.from(this.movers).sort())
      numbers.push(e, x[e], y[e], vx[e], vy[e], stillSteps[e], netX[e], netY[e], gaps[e])
    return numbers
  }

  load(numbers: readonly number[]): void {
    const rows = [...rowsOf(numbers, 9)]
    this.reserve()
    this.keepOnly()
    this.keepOnly(rows.map(([e]) => e))
    const columns = [this.x, this.y, this.vx, this.vy, this.stillSteps, this.netX, this.netY, this.gaps]
    for (const row of rows) for (let at = 0; at < columns.length; at++) columns[at][row[0]] = row[at + 1]
  }
}
