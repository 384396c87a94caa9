import type { Point } from '../geometry/box.ts'
import type { Cell } from '../shapes/tile-shapes.ts'
import type { Entity } from '../world/entity.ts'
import { perWorld } from '../world/per-world.ts'
import type { World } from '../world/world.ts'
import { Search } from './search.ts'
import { type PathOptions, type Place, Terrain } from './terrain.ts'

const searchOf = perWorld(() => new Search())

/**
 * The cheapest way across a layer of tiles: each cell after the first, with its middle as `x` and `y`. There is none if
 * the last is blocked, walled off or outside the layer.
 */
export function findPath(
  world: World,
  layer: Entity,
  from: Place,
  to: Place,
  options: PathOptions = {},
): (Cell & Point)[] | undefined {
  const terrain = new Terrain(world, layer, 'findPath', options)
  const [first, last] = [from, to].map((place) => terrain.cellOf(place))
  if (terrain.costAt(last.column, last.row) === Number.POSITIVE_INFINITY) return undefined
  const [start, goal] = [first, last].map(({ column, row }) => terrain.indexOf(column, row))
  const search = searchOf(world)
  search.begin(terrain, [goal], start)
  if (!search.settles(start)) return undefined

  const cells = [start]
  for (let cell = start; cell !== goal; cells.push(cell)) cell = search.nextAfter(cell)
  const path = cells.map((cell) => ({
    column: cell % terrain.columns,
    row: Math.floor(cell / terrain.columns),
    x: terrain.middleX(cell),
    y: terrain.middleY(cell),
  }))
  // From outside the layer, its nearest cell is a step of the way.
  return path.slice(path[0].column === first.column && path[0].row === first.row ? 1 : 0)
}
