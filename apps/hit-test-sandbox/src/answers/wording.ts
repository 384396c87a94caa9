import type { Placed } from '../editor.ts'
import type { Shape } from '../scene/shape.ts'
import type { Answers } from './answers.ts'
import { interactionOf } from './interaction.ts'
import type { Comparison, PairOverlap } from './pair.ts'
import type { Sweep } from './sweep.ts'

/** To a thousandth, with no "-0". */
export const shown = (value: number): string => `${Number(value.toFixed(3)) + 0}`
/** A length that is not zero is never shown as zero. */
export const length = (pixels: number): string => `${pixels < 0.001 ? Number(pixels.toPrecision(2)) : shown(pixels)} px`
export const pair = (x: number, y: number): string => `(${shown(x)}, ${shown(y)})`

/** Why two shapes hit, or do not. */
export function verdictOn(
  a: Placed,
  b: Placed,
  overlap: PairOverlap | 'touch' | undefined,
  comparisons: Comparison[],
): string {
  if (overlap === 'touch') return 'No hit. Their edges touch, and touching does not count.'
  if (!overlap) {
    const boundsOverlap = comparisons.every(({ holds }) => holds)
    return `No hit. ${boundsOverlap ? 'Their bounding boxes overlap, but the shapes do not.' : 'They are apart.'}`
  }
  const { depth, normalX, normalY, layersMeet } = overlap
  const howDeep = `They overlap by ${length(depth)}. The way out for ${a.name} is ${pair(normalX, normalY)}.`
  const layers = [a, b].map(({ name, is, hits }) => `${name} is “${is}” and hits “${hits}”`).join('; ')
  if (!layersMeet) return `No hit, because of layers. Each must hit what the other is: ${layers}.`
  return {
    reports:
      depth < 1e-6 && [a, b].some(isThin)
        ? 'Hit. A shape with no thickness counts as inside what it lies on.'
        : `Hit. ${howDeep}`,
    bounces: `${howDeep} When the scene runs, the two are moved apart.`,
    nothing: `No hit: ${whyKindsIgnore(a, b)}. ${howDeep}`,
  }[interactionOf(a, b)]
}

function isThin({ form, width, height, radius }: Shape): boolean {
  return form !== 'polygon' && (form === 'box' ? Math.min(width, height) : radius) === 0
}

function whyKindsIgnore(a: Shape, b: Shape): string {
  return `the engine sends no event when a ${a.kind} meets a ${b.kind}`
}

export function contactLines({ shape, touches, ignored, wedgedIn, isCut }: Sweep): string[] {
  const lines = touches.map(({ how, other, frame, seconds, x, y, normalX, normalY }) => {
    if (how === 'starts in') return `Starts in ${other.name}.`
    const where = `at ${pair(x, y)}${normalX || normalY ? `, normal ${pair(normalX, normalY)}` : ''}`
    return `${shown(1000 * seconds)} ms, frame ${frame}: ${how} ${other.name} ${where}.`
  })
  lines.unshift(...wedgedIn.map(({ name }) => `Starts in ${name}, so the run first moves the two apart.`))
  for (const other of ignored) {
    const why = interactionOf(shape, other) === 'nothing' ? whyKindsIgnore(shape, other) : 'their layers do not meet'
    lines.push(`Passes through ${other.name}: ${why}.`)
  }
  if (isCut) lines.push('Later contacts are not shown.')
  if (lines.length > 0) return lines
  return [
    shape.vx === 0 && shape.vy === 0 && shape.spin === 0 ? `${shape.name} has no velocity yet.` : 'It meets nothing.',
  ]
}

export function naiveLines({ checks, missed }: Sweep): string[] {
  const seen = [...new Set(checks.flatMap(({ sees }) => sees))].map((other) => {
    const frame = checks.findIndex(({ sees }) => sees.includes(other))
    return `Sees ${other.name} in frame ${frame}, when already inside.`
  })
  const lines = [...missed.map(({ other }) => `Tunnels through ${other.name}: no frame sees it.`), ...seen]
  return lines.length > 0 ? lines : ['It sees nothing.']
}

export function rayLine({ ray, placed }: Answers): string {
  if (!ray) return 'The ray meets nothing.'
  const name = placed.find(({ entity }) => entity === ray.entity)?.name
  if (ray.fraction === 0) return `The ray starts in ${name}.`
  const where = `at ${pair(ray.x, ray.y)}, normal ${pair(ray.normalX, ray.normalY)}`
  return `The ray meets ${name} ${where}, ${shown(100 * ray.fraction)}% of the way along.`
}
