import { SEARCH_MARGIN } from '../geometry/tolerances.ts'
import type { Entity } from '../world/entity.ts'
import { DT } from '../world/world.ts'
import type { Arena } from './arena.ts'
import { GEOMETRY } from './shape-sizes.ts'

/** The movers that may not stay wholly on the stage in this step. Any with a number that is not finite is one. */
export class Outliers {
  private found: readonly Entity[] | undefined

  constructor(private readonly arena: Arena) {}

  forget(): void {
    this.found = undefined
  }

  /** Also checks that they are finite. */
  all(): readonly Entity[] {
    return this.found ?? this.are(this.find())
  }

  /** Takes the list from code that has looked at every mover anyway. */
  are(movers: readonly Entity[]): readonly Entity[] {
    const { x, y, vx, vy, sizes } = this.arena.bodies
    // A store that was kept from earlier is written without the checks knowing.
    if (movers.some((e) => !Number.isFinite(x[e] + y[e] + vx[e] + vy[e] + sizes.extent[e]))) {
      this.arena.kernel.checks.check(GEOMETRY)
    }
    this.found = movers
    return movers
  }

  private find(): Entity[] {
    const { movers, x, y, vx, vy, sizes } = this.arena.bodies
    const { extent } = sizes
    const [width, height] = this.arena.world.size
    const found: Entity[] = []
    for (let index = 0; index < movers.length; index++) {
      const e = movers[index]
      const roomX = Math.min(x[e], width - x[e]) - Math.abs(vx[e]) * DT
      const roomY = Math.min(y[e], height - y[e]) - Math.abs(vy[e]) * DT
      if (!(Math.min(roomX, roomY) > extent[e] + SEARCH_MARGIN)) found.push(e)
    }
    return found
  }
}
