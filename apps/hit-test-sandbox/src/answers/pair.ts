import { boundsOf, intersectionOf, type Overlap, overlapsOf, type World } from '@carom/engine'
import type { Placed } from '../editor.ts'
import { probeOf } from '../scene/parts.ts'

/** A shape that the selected one overlaps. */
export interface Meeting extends Overlap {
  readonly region: ReturnType<typeof intersectionOf>
  readonly layersMeet: boolean
}

export interface Comparison {
  readonly sides: readonly [string, string]
  readonly values: readonly [number, number]
  readonly sign: '<' | '>'
  readonly holds: boolean
}

/** Twice the distance that the engine counts as touching, in pixels. */
const HAIR = 2e-8

const TESTS = [
  ['left', '<', 'right'],
  ['right', '>', 'left'],
  ['top', '<', 'bottom'],
  ['bottom', '>', 'top'],
] as const

/** A bare shape finds all that it overlaps; its entity finds only what the layers allow. */
export function meetingsOf(world: World, shape: Placed): Meeting[] {
  const allowed = overlapsOf(world, shape.entity).map(({ entity }) => entity)
  return overlapsOf(world, probeOf(shape))
    .filter(({ entity }) => entity !== shape.entity)
    .map((overlap) => ({
      ...overlap,
      region: intersectionOf(world, shape.entity, overlap.entity),
      layersMeet: allowed.includes(overlap.entity),
    }))
}

/** Whether two shapes that do not overlap would, if one were larger by no more than rounding. */
export function areTouching(world: World, a: Placed, b: Placed): boolean {
  const grown = { ...a, width: a.width + 2 * HAIR, height: a.height + 2 * HAIR, radius: a.radius + HAIR }
  return overlapsOf(world, probeOf(grown)).some(({ entity }) => entity === b.entity)
}

/** Two boxes overlap when all four hold. For other shapes, these are their bounding boxes. */
export function comparisonsOf(world: World, a: Placed, b: Placed): Comparison[] {
  const [first, second] = [boundsOf(world, a.entity), boundsOf(world, b.entity)]
  // To the engine, edges that differ only by rounding touch.
  const tidy = (value: number): number => Number(value.toFixed(8))
  return TESTS.map(([own, sign, theirs]) => {
    const values = [tidy(first[own]), tidy(second[theirs])] as const
    const holds = sign === '<' ? values[0] < values[1] : values[0] > values[1]
    return { sides: [`${a.name}.${own}`, `${b.name}.${theirs}`], values, sign, holds }
  })
}
