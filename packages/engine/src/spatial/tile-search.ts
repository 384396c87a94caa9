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
  grids: readonly TileGrid[] = []
  private among: readonly Term[] | undefined
  private readonly gridsNow: () => TileGrids
  private readonly position: Store<typeof Position.defaults>
  private readonly box = new Box()
  private readonly bounds = new Box()

  /** `filter` says which layers the query takes in, its terms aside. */
  constructor(
    private readonly world: World,
    private readonly filter: { admits(e: Entity): boolean },
  ) {
    super()
    this.gridsNow = tileGridsOf(world)
    this.position = kernelOf(world).peek(Position)
  }

  begin(among: readonly Term[] | undefined): void {
    this.grids = this.gridsNow().all()
    this.among = among
    this.count = 0
  }

  /** Searches every layer, within a box of the game. */
  searchAll(box: Box): void {
    const { grids } = this
    for (let index = 0; index < grids.length; index++) {
      if (this.boundsOf(grids[index]).meets(box)) this.search(grids[index], this.rolesIn(grids[index]), box)
    }
  }

  search(grid: TileGrid, roleSet: number, box: Box): void {
    const { x, y } = this.position
    if (roleSet !== 0) grid.search(this.box.copy(box).sweep(-x[grid.entity], -y[grid.entity], 0, 0), roleSet, this)
  }

  /** In the game. The box is used again by the next call. */
  boundsOf({ entity, bounds }: TileGrid): Box {
    return this.bounds.copy(bounds).sweep(this.position.x[entity], this.position.y[entity], 0, 0)
  }

  /** The set of roles that pass the query's filter in a layer. */
  rolesIn(grid: TileGrid): number {
    return !this.filter.admits(grid.entity) ? 0 : this.among ? this.rolesAmong(grid, this.among) : ANY_ROLE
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
