import type { Point } from '../geometry/box.ts'
import type { Entity } from '../world/entity.ts'
import { perWorld } from '../world/per-world.ts'
import type { World } from '../world/world.ts'
import { PathSearch } from './search.ts'
import { type PathOptions, type Place, Terrain } from './terrain.ts'

const searchOf = perWorld(() => new PathSearch())

/**
 * The cheapest way across a layer of tiles: the middle of each cell after the first. There is none if the last is
 * blocked, walled off or outside the layer.
 */
export function findPath(
  world: World,
  layer: Entity,
  from: Place,
  to: Place,
  options: PathOptions = {},
): Point[] | undefined {
  const terrain = new Terrain(world, layer, 'findPath', options)
  const { grid } = terrain
  const [first, last] = [from, to].map((place) => terrain.cellOf(place))
  const [start, goal] = [first, last].map(({ column, row }) => grid.indexOf(column, row))
  if (!grid.holds(last) || grid.costs[goal] === Number.POSITIVE_INFINITY) return undefined
  const search = searchOf(world)
  search.begin(grid, terrain.diagonals, [goal], start)
  if (!search.settles(start)) return undefined

  // From outside the layer, its nearest cell is a step of the way.
  const cells = grid.holds(first) ? [] : [start]
  for (let cell = start; cell !== goal; cells.push(cell)) cell = search.nextAfter(cell)
  return cells.map((cell) => ({ x: terrain.middleX(cell), y: terrain.middleY(cell) }))
}
