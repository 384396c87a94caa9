import { boundsOf, intersectionOf, nearest, not, type Overlap, overlapsOf, type World } from '@carom/engine'
import type { Placed } from '../editor.ts'
import { Steered } from '../rules.ts'
import { probeOf } from '../scene/parts.ts'
import { isConcave } from '../scene/polygon.ts'
import { filterByLayers } from './layers.ts'
import { worldWith } from './scratch-world.ts'

/** A shape that the selected one overlaps. */
export interface PairOverlap extends Overlap {
  readonly region: ReturnType<typeof intersectionOf>
  /** With a concave shape, the region may be several, joined by lines of no width. */
  readonly isOnePiece: boolean
  readonly layersMeet: boolean
}

export interface Comparison {
  readonly sides: readonly [string, string]
  readonly values: readonly [number, number]
  readonly sign: '<' | '>'
  readonly holds: boolean
}

/** Twice the distance that the engine counts as touching, in pixels. */
export const TOUCH_TOLERANCE = 2e-8

const TESTS = [
  ['left', '<', 'right'],
  ['right', '>', 'left'],
  ['top', '<', 'bottom'],
  ['bottom', '>', 'top'],
] as const

/** The selected shape is asked about as a bare one, which finds all that it overlaps whatever the layers. */
export function pairOverlapsOf(world: World, selected: Placed, placed: readonly Placed[]): PairOverlap[] {
  const overlaps = overlapsOf(world, probeOf(selected), { among: [not(Steered)] })
  const others = overlaps.map((overlap) => placed.find(({ entity }) => entity === overlap.entity) as Placed)
  const allowed = others.length > 0 ? filterByLayers(selected, others) : []
  return overlaps.map((overlap, at) => ({
    ...overlap,
    region: intersectionOf(world, selected.entity, overlap.entity),
    isOnePiece: !isConcave(selected) && !isConcave(others[at] as Placed),
    layersMeet: allowed.includes(others[at] as Placed),
  }))
}

/** Whether two shapes that do not overlap are apart by no more than rounding. */
export function areTouching(a: Placed, b: Placed): boolean {
  return nearest(worldWith(b), probeOf(a), { within: TOUCH_TOLERANCE }) !== undefined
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
