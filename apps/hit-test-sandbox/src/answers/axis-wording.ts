import { isConcave } from '../scene/polygon.ts'
import type { Axis } from './axis.ts'
import { length, pair } from './wording.ts'

/** What an axis shows about its pair, and then the rule behind that. */
export function axisLines(axis: Axis): [finding: string, rule: string] {
  const concave = axis.shapes.filter(isConcave).map(({ name }) => name)
  const rule =
    concave.length === 0
      ? 'A gap on any one axis proves that two shapes are apart. Convex shapes with no such axis overlap.'
      : `${concave.join(' and ')} ${concave.length > 1 ? 'are' : 'is'} concave. A gap still proves that shapes are ` +
        'apart, but overlapping projections prove nothing: a projection hides a hollow. The engine tests the real outline.'
  return [findingOf(axis, concave.length > 0), rule]
}

function findingOf({ direction, shapes: [{ name }], finding, gap, distance }: Axis, hasHollow: boolean): string {
  const way = pair(direction.x, direction.y)
  const apart = distance < 1e-7 ? 'only touch' : `are ${length(distance)} apart`
  switch (finding) {
    case 'separated':
      return (
        `Separating axis ${way}: their projections on it (the bars) have a gap of ${length(gap)}, so a straight line ` +
        `fits between the shapes.${distance - gap > 0.001 ? ` The outlines ${apart}.` : ''}`
      )
    case 'touching':
      return `Separating axis ${way}: their projections on it (the bars) meet end to end, and do not overlap.`
    case 'interlocked':
      return (
        `No separating axis: their projections (the bars) overlap on every axis, yet the shapes ${apart}. ` +
        `The axis shown, ${way}, joins their nearest points.`
      )
    case 'overlapping':
      return hasHollow
        ? `No separating axis. The one shown, ${way}, is the way out for ${name}: ${length(distance)}. ` +
            `Parting their projections on it (the bars) takes ${length(-gap)}.`
        : `No separating axis: their projections (the bars) overlap on every axis, and least on ${way}. ` +
            `Moving ${name} ${length(distance)} that way parts them.`
  }
}
