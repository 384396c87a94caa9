import { Circle, Layer, overlapsOf, Position } from '@carom/engine'
import type { Shape } from '../scene/shape.ts'
import { emptyWorld } from './scratch-world.ts'

/** Those of `others` whose layers let them hit `shape`. It queries circles on one spot, so only the layers decide. */
export function filterByLayers(shape: Shape, others: readonly Shape[]): Shape[] {
  const world = emptyWorld()
  const spawn = ({ is, hits }: Shape) => world.spawn(Position, Circle, Layer({ is, hits }))
  const entities = others.map(spawn)
  const met = overlapsOf(world, spawn(shape)).map(({ entity }) => entities.indexOf(entity))
  return others.filter((_, index) => met.includes(index))
}
