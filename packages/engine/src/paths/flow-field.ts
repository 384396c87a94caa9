import { lengthOf, Point } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import { perWorld } from '../world/per-world.ts'
import { shown } from '../world/wording.ts'
import type { World } from '../world/world.ts'
import { FastMarching } from './fast-marching.ts'
import { PathSearch } from './search.ts'
import { type PathOptions, type Place, Terrain } from './terrain.ts'

const way = new Point()

/** A world keeps so many searches, for games that have several goals at once. */
const MOST_KEPT = 8

/** From the one that was used last. */
const searchesOf = perWorld((): PathSearch[] => [])

/** The way from everywhere on a layer of tiles to the nearest of some goals. */
export class FlowField {
  private terrain!: Terrain
  private search!: PathSearch
  private serial = 0
  /** By cell. */
  private readonly goalPoints = new Map<number, Point>()

  constructor(
    private readonly world: World,
    private readonly goals: readonly Place[],
    private readonly readTerrain: () => Terrain,
  ) {
    this.connect()
  }

  /** Which way to go from a point, with a length of 1. It is (0, 0) at a goal, and where there is no way. */
  directionAt(x: number, y: number): Point {
    const cell = this.cellAt(x, y)
    if (!this.search.settles(cell)) return { x: 0, y: 0 }
    if (!this.findSlope(cell)) this.findWayToNext(cell, x, y)
    const length = lengthOf(way) || 1
    return { x: way.x / length, y: way.y / length }
  }

  /** About what the way from a point costs: its length in pixels, unless tiles have costs. `Infinity` if there is none. */
  distanceAt(x: number, y: number): number {
    const cell = this.cellAt(x, y)
    const { search, terrain } = this
    if (!search.settles(cell)) return Number.POSITIVE_INFINITY
    // It is measured from the point itself, so that it falls steadily along the way.
    if (this.findSlope(cell))
      return search.distances[cell] - way.x * (x - terrain.middleX(cell)) - way.y * (y - terrain.middleY(cell))
    const next = this.findWayToNext(cell, x, y)
    return search.distances[next] + lengthOf(way) * search.costOf(next)
  }

  private findSlope(cell: number): boolean {
    return this.search instanceof FastMarching && this.search.findSlope(cell, way)
  }

  /** Heading for the next cell's middle never cuts a corner. Returns that cell. */
  private findWayToNext(cell: number, x: number, y: number): number {
    const { search, terrain } = this
    const next = search.nextAfter(cell)
    const goal = next === cell ? this.goalPoints.get(cell) : undefined
    way.x = (goal ? goal.x : terrain.middleX(next)) - x
    way.y = (goal ? goal.y : terrain.middleY(next)) - y
    return next
  }

  private cellAt(x: number, y: number): number {
    if (!Number.isFinite(x + y)) throw new Error(`A flow field takes a finite x and y, but got ${shown([x, y])}.`)
    if (this.search.serial !== this.serial || !this.terrain.isCurrent) this.connect()
    return this.terrain.indexAt(x, y)
  }

  /** Takes up a search that was for the same cells, or else begins one in place of the oldest. */
  private connect(): void {
    const terrain = this.readTerrain()
    this.goalPoints.clear()
    for (const goal of this.goals) {
      const { column, row } = terrain.cellOf(goal)
      const cell = terrain.grid.indexOf(column, row)
      const point = 'x' in goal ? goal : { x: terrain.middleX(cell), y: terrain.middleY(cell) }
      if (!this.goalPoints.has(cell)) this.goalPoints.set(cell, point)
    }
    const cells = [...this.goalPoints.keys()]
    const searches = searchesOf(this.world)
    const isSame = ({ goals }: PathSearch): boolean =>
      goals.length === cells.length && goals.every((goal, at) => goal === cells[at])
    const kept = searches.findIndex(
      (search) => isSame(search) && search.grid === terrain.grid && search.diagonals === terrain.diagonals,
    )
    const [spare] = searches.splice(kept < 0 ? MOST_KEPT - 1 : kept, 1)
    const Kind = terrain.diagonals ? FastMarching : PathSearch
    const search = spare?.constructor === Kind ? spare : new Kind()
    searches.unshift(search)
    if (kept < 0) search.begin(terrain.grid, terrain.diagonals, cells)
    Object.assign(this, { terrain, search, serial: search.serial })
  }
}

/**
 * A flow field towards a place, or the nearest of several. Ask for it in each tick: the search is kept while the goals
 * stay in their cells and the tiles stay the same, and it goes only as far out as anyone asks.
 */
export function flowField(
  world: World,
  layer: Entity,
  goals: Place | readonly Place[],
  options: PathOptions = {},
): FlowField {
  const places = [goals].flat().map((goal) => (goal instanceof Object ? { ...goal } : goal))
  return new FlowField(world, places, () => new Terrain(world, layer, 'flowField', options))
}
