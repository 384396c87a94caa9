import type { Point } from '@carom/engine'
import * as v from 'valibot'
import { SceneFrom1 } from './migration.ts'
import { type Scene, SceneSchema, ShapeSchema } from './shape.ts'
import { FURTHEST_VIEW, HOME, type View, ZOOM } from './view.ts'

const VERSION = '2'
/** In characters. Any scene that the sandbox can make fits. */
export const LONGEST_LINK = 400_000

/** How the text of each version becomes a scene of the present one. */
const DECODERS = new Map<string | null, v.GenericSchema<string, unknown>>([
  ['1', v.pipe(v.string(), v.parseJson(), SceneFrom1)],
  ['2', v.pipe(v.string(), v.parseJson({ reviver: (key, value) => (key === 'points' ? pointsIn(value) : value) }))],
])

/** What goes after the `#`. */
export function linkOf(scene: Scene, { left, top, zoom }: View = HOME): string {
  const shapes = scene.shapes.map((shape) =>
    without(v.getDefaults(ShapeSchema), { ...shape, points: textOf(shape.points) }),
  )
  const json = JSON.stringify({ ...without(v.getDefaults(SceneSchema), scene), shapes })
  const isHome = left === HOME.left && top === HOME.top && zoom === HOME.zoom
  // The view comes first, so that a link which is cut short fails as one.
  return new URLSearchParams({ v: VERSION, ...(!isHome && { view: `${left} ${top} ${zoom}` }), scene: json }).toString()
}

/** Reads what comes after the `#`. A fault is an error that says what is wrong. */
export function readLink(link: string): Scene {
  if (link.length > LONGEST_LINK) throw new Error(`It is too long: the limit is ${LONGEST_LINK} characters.`)
  const fields = new URLSearchParams(link)
  const [version, json] = [fields.get('v'), fields.get('scene')]
  if (Number(version) > Number(VERSION)) throw new Error('It was made by a newer version of the sandbox.')
  const decoder = DECODERS.get(version)
  if (!decoder || !json) throw new Error('It is broken: it holds no scene.')

  const { success, output, issues } = v.safeParse(v.pipe(decoder, SceneSchema as v.GenericSchema<unknown, Scene>), json)
  if (success) return output
  const path = v.getDotPath(issues[0])
  throw new Error(`It is broken: ${path ? `${path} ${issues[0].message}` : 'its scene is cut off or damaged'}.`)
}

/** The view that a link asks for, if any. */
export function readView(link: string): View | undefined {
  const numbers = new URLSearchParams(link).get('view')?.split(' ').map(Number)
  if (!numbers) return undefined
  const [left = Number.NaN, top = Number.NaN, zoom = Number.NaN] = numbers
  if (Math.max(Math.abs(left), Math.abs(top)) <= FURTHEST_VIEW && zoom >= ZOOM.least && zoom <= ZOOM.most)
    return { left, top, zoom }
  throw new Error(`It is broken: its view must be a left, a top and a zoom from ${ZOOM.least} to ${ZOOM.most}.`)
}

/** Corners are written as in SVG, "0,-8 8,8 -8,8", which takes a quarter of the room that objects would. */
function textOf(points: readonly Point[]): string | undefined {
  return points.map(({ x, y }) => `${x},${y}`).join(' ') || undefined
}

/** What is not a corner becomes null, for the schema to refuse. */
function pointsIn(text: unknown): (Point | null)[] | null {
  if (typeof text !== 'string') return null
  return text.split(' ').map((corner) => {
    const [, x, y] = corner.match(/^([^,]+),([^,]+)$/) ?? []
    return x && y ? { x: Number(x), y: Number(y) } : null
  })
}

function without(defaults: Record<string, unknown>, fields: object): object {
  return Object.fromEntries(Object.entries(fields).filter(([field, value]) => value !== defaults[field]))
}
