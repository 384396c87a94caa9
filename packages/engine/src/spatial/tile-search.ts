import { Position } from '../components/motion.ts'
import { Box } from '../geometry/box.ts'
import {
  ANY_ROLE,
  FoundPieces,
  HIT_AREA,
  ONE_WAY,
  SOLID,
  type TileGrid,
  type TileGrids,
  tileGridsOf,
  tileHas,
} from '../shapes/tile-shapes.ts'
import { type AnyComponent, isComponent, type Store } from '../world/component.ts'
import type { Entity } from '../world/entity.ts'
import { kernelOf } from '../world/kernel.ts'
import type { Term } from '../world/queries.ts'
import type { World } from '../world/world.ts'

/** The roles that a tile can have together. */
const COMBINATIONS = [SOLID, SOLID | ONE_WAY, HIT_AREA, SOLID | HIT_AREA, SOLID | ONE_WAY | HIT_AREA]

/** Finds the pieces of tiles for one spatial query. It keeps all that it has found until the next. */
export class TileSearch extends FoundPieces {
  /** The layers that pass the query's filter, and the set of roles that does in each. */
  gridCount = 0
  readonly grids: TileGrid[] = []
  private readonly roleSets: number[] = []
  private readonly gridsNow: () => TileGrids
  private readonly position: Store<typeof Position.defaults>
  private readonly box = new Box()

  constructor(private readonly world: World) {
    super()
    this.gridsNow = tileGridsOf(world)
    this.position = kernelOf(world).peek(Position)
  }

  begin(among: readonly Term[] | undefined, filter: { admits(e: Entity): boolean }): void {
    const all = this.gridsNow().all()
    this.count = this.gridCount = 0
    for (let index = 0; index < all.length; index++) {
      const grid = all[index]
      const roleSet = !filter.admits(grid.entity) ? 0 : among ? this.rolesAmong(grid, among) : ANY_ROLE
      if (roleSet === 0) continue
      this.grids[this.gridCount] = grid
      this.roleSets[this.gridCount++] = roleSet
    }
  }

  /** Searches one of the layers, within a box of the game. */
  search(index: number, { left, top, right, bottom }: Box): void {
    const { box } = this
    const { entity } = this.grids[index]
    box.left = left - this.position.x[entity]
    box.right = right - this.position.x[entity]
    box.top = top - this.position.y[entity]
    box.bottom = bottom - this.position.y[entity]
    this.grids[index].search(box, this.roleSets[index], this)
  }

  has(at: number, component: AnyComponent): boolean {
    return tileHas(this.world, this.layer[at], this.pieces[at].roles, component)
  }

  private rolesAmong({ entity, roles: present }: TileGrid, among: readonly Term[]): number {
    let roleSet = 0
    for (const roles of COMBINATIONS) {
      if ((roles & present) !== roles) continue
      const has = (component: AnyComponent): boolean => tileHas(this.world, entity, roles, component)
      if (among.every((term) => (isComponent(term) ? has(term) : term.components.some(has) !== term.negated)))
        roleSet |= 1 << roles
    }
    return roleSet
  }
}
