import * as v from 'valibot'
import { clamp } from '../clamp.ts'
import { faultInMover, faultInOutline } from './polygon.ts'

const FURTHEST = 100_000
export const MOST_SHAPES = 100
export const MOST_CORNERS = 32
export const FORMS = ['box', 'circle', 'segment', 'polygon'] as const
export const TOOLS = ['move', 'sweep', 'ray'] as const
export const KINDS = ['hit area', 'solid', 'breakable', 'mover'] as const

function between(least: number, most: number): v.GenericSchema<number> {
  const rule = `must be a number from ${least} to ${most}`
  return v.pipe(v.number(rule), v.minValue(least, rule), v.maxValue(most, rule))
}

const whole = (most: number): v.GenericSchema<number> => v.pipe(between(1, most), v.integer('must be a whole number'))
const text = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string('must be text'), v.maxLength(most, `must have at most ${most} characters`))
export const oneOf = <const Options extends readonly string[]>(options: Options): v.PicklistSchema<Options, string> =>
  v.picklist(options, `must be one of: ${options.join(', ')}`)
const coordinate = between(-FURTHEST, FURTHEST)
const size = between(0, 10_000)
const angle = between(-360, 360)
const corners = v.pipe(
  v.array(v.object({ x: coordinate, y: coordinate }, 'must be a corner'), 'must be a list of corners'),
  v.maxLength(MOST_CORNERS, `must have at most ${MOST_CORNERS} corners`),
)

/** The panel and links are held to the same rules. The defaults are part of the link format. */
export const ShapeSchema = v.pipe(
  v.object(
    {
      form: oneOf(FORMS),
      name: v.pipe(
        text(30),
        v.check((name) => name.trim() !== '', 'must not be empty'),
      ),
      kind: v.optional(oneOf(KINDS), 'hit area'),
      color: v.optional(v.pipe(text(7), v.regex(/^#[0-9a-f]{6}$/i, 'must be a colour like #ff8800')), '#0000ff'),
      x: coordinate,
      y: coordinate,
      width: v.optional(size, 100),
      height: v.optional(size, 100),
      radius: v.optional(size, 0),
      x1: v.optional(coordinate, 0),
      y1: v.optional(coordinate, 0),
      x2: v.optional(coordinate, 0),
      y2: v.optional(coordinate, 0),
      points: v.optional(corners, []),
      vx: v.optional(coordinate, 0),
      vy: v.optional(coordinate, 0),
      /** In degrees clockwise, and degrees a second. If the two limits differ, it stops at them. */
      angle: v.optional(angle, 0),
      spin: v.optional(between(-7200, 7200), 0),
      minAngle: v.optional(angle, 0),
      maxAngle: v.optional(angle, 0),
      stride: v.optional(between(0.001, 1000), 10),
      strength: v.optional(whole(1000), 1),
      is: v.optional(text(50), 'default'),
      hits: v.optional(text(50), '*'),
    },
    'is missing',
  ),
  v.forward(
    v.check(({ form, kind }) => form !== 'segment' || kind !== 'mover', 'cannot be mover for a segment'),
    ['kind'],
  ),
  v.forward(
    v.check(({ minAngle, maxAngle }) => minAngle <= maxAngle, 'must keep the min angle at or below the max'),
    ['minAngle'],
  ),
  v.forward(
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed || dataset.issues || dataset.value.form !== 'polygon') return
      const { kind, points } = dataset.value
      const fault = kind === 'mover' ? faultInMover(points) : faultInOutline(points)
      if (fault) addIssue({ message: `is refused by the engine: ${fault.replace(/\.$/, '')}` })
    }),
    ['points'],
  ),
)

export const SceneSchema = v.pipe(
  v.object(
    {
      shapes: v.pipe(
        v.array(ShapeSchema, 'must be a list'),
        v.maxLength(MOST_SHAPES, `must be at most ${MOST_SHAPES} in number`),
      ),
      selected: v.optional(v.pipe(between(0, MOST_SHAPES), v.integer('must be a whole number')), 0),
      tool: v.optional(oneOf(TOOLS), 'move'),
      /** How far ahead the sweep tool looks. */
      frames: v.optional(whole(120), 6),
      fromX: v.optional(coordinate, 30),
      fromY: v.optional(coordinate, 300),
      toX: v.optional(coordinate, 360),
      toY: v.optional(coordinate, 220),
    },
    'is missing',
  ),
  v.forward(
    v.check(({ shapes, selected }) => selected < Math.max(shapes.length, 1), 'must be one of the shapes'),
    ['selected'],
  ),
)

export type Shape = v.InferOutput<typeof ShapeSchema>
export type Scene = v.InferOutput<typeof SceneSchema>
/** A scene with its defaults left out. */
export type Sketch = v.InferInput<typeof SceneSchema>
export type Settings = Omit<Scene, 'shapes'>

export const shapeOf = v.parser(ShapeSchema)
export const sceneOf = v.parser(SceneSchema)

/** Shapes that share a name are numbered, so that words about one cannot be taken for another. */
export function withDistinctNames(shapes: readonly Shape[]): Shape[] {
  const taken = new Set(shapes.map(({ name }) => name))
  return shapes.map((shape, index) => {
    if (shapes.findIndex(({ name }) => name === shape.name) === index) return shape
    let copy = 2
    while (taken.has(`${shape.name} (${copy})`)) copy++
    const name = `${shape.name} (${copy})`
    taken.add(name)
    return { ...shape, name }
  })
}

export function clampCoordinate(value: number): number {
  return clamp(value, -FURTHEST, FURTHEST)
}

/** The first rule that a value breaks, as the end of a sentence about its field. */
export function faultIn(schema: v.GenericSchema, value: unknown): string | undefined {
  return v.safeParse(schema, value).issues?.[0].message
}
