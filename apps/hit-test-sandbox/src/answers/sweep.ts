import type { Scene, Shape } from '../scene/shape.ts'
import { type Course, Crossings, onMeetingLayers, placeAt } from './crossings.ts'
import { interplay } from './interplay.ts'
import { checkOnceAFrame, type Naive } from './naive.ts'
import { type Contact, type Frame, framesOf, type Moment } from './run.ts'

/** A trapped ball could have thousands. */
const MOST_TOUCHES = 40

/** An event of the run that the swept shape has a part in. The normal points at that shape. */
export interface Touch extends Contact {
  readonly frame: number
  readonly other: Shape
  readonly how: 'bounces off' | 'pushes' | 'is hit by' | 'enters' | 'starts in'
}

export interface Sweep extends Naive {
  readonly shape: Shape
  /** From corner to corner. */
  readonly path: readonly Moment[]
  readonly touches: readonly Touch[]
  /** Whether the path ends early, at the most touches that are followed. */
  readonly isCut: boolean
  /** What it really passes through, since layers or kinds keep the two apart. */
  readonly ignored: readonly Shape[]
  /** What it overlaps at the start and would bounce off, so that the run first moves the two apart. */
  readonly wedgedIn: readonly Shape[]
}

/** The selected shape's part in the first frames of a run. */
export function sweepOf(scene: Scene): Sweep | undefined {
  const { shapes, selected } = scene
  const shape = shapes[selected]
  if (!shape) return undefined
  const others = shapes.toSpliced(selected, 1)
  const hittable = onMeetingLayers(shape, others).filter((other) => interplay(shape, other) !== 'nothing')
  const crossings = new Crossings()

  const frames: Frame[] = []
  const all: Touch[] = []
  for (const frame of framesOf(scene)) {
    frames.push(frame)
    all.push(...[...hitsIn(frame, scene), ...entersIn(frame, scene, crossings)].sort((a, b) => a.seconds - b.seconds))
    if (all.length > MOST_TOUCHES) break
  }
  const touches = all.slice(0, MOST_TOUCHES)
  const isCut = all.length > MOST_TOUCHES
  const end = isCut ? (touches.at(-1)?.seconds ?? 0) : Number.POSITIVE_INFINITY
  const courseOf = (index: number, shape: Shape): Course => ({
    shape,
    path: cornersOf(
      frames.slice(1).flatMap(({ paths }) => paths[index] ?? []),
      end,
    ),
  })

  const own = courseOf(selected, shape)
  const passesThrough = (other: Course): boolean =>
    crossings.overlapAt(0, own, other) || crossings.entries(own, other).length > 0
  const ignored = shapes.filter(
    (other, index) => index !== selected && !hittable.includes(other) && passesThrough(courseOf(index, other)),
  )
  const naive = checkOnceAFrame(shape, hittable, scene.frames, crossings)
  const wedgedIn = naive.checks[0]?.sees.filter((other) => interplay(shape, other) === 'bounces') ?? []
  return { shape, path: own.path, touches, isCut, ignored, wedgedIn, ...naive }
}

function hitsIn({ number, hits }: Frame, { shapes, selected }: Scene): Touch[] {
  return hits.flatMap(({ parties: [first, second], x, y, seconds, ...normal }) => {
    const [own, theirs, sign] = first.index === selected ? [first, second, 1] : [second, first, -1]
    const other = shapes[theirs.index]
    if (own.index !== selected || !other) return []
    const [normalX, normalY] = [sign * normal.normalX, sign * normal.normalY]
    const runsIntoIt = own.velocity.x * normalX + own.velocity.y * normalY < 0
    const how = !runsIntoIt ? 'is hit by' : shapes[selected]?.kind === 'ball' ? 'bounces off' : 'pushes'
    return { frame: number, other, how, x, y, seconds, normalX, normalY }
  })
}

/** An `Enter` says who and in which frame. When and where are found along the paths of that frame. */
function entersIn({ number, enters, paths }: Frame, { shapes, selected }: Scene, crossings: Crossings): Touch[] {
  const shape = shapes[selected] as Shape
  const own = { shape, path: paths[selected] ?? [] }
  // Two areas each send one, and the swept shape's own is enough.
  const met = enters.flatMap(({ area, other }) =>
    shape.kind === 'hit area' ? (area === selected ? other : []) : other === selected ? area : [],
  )
  return [...new Set(met)].flatMap((index) => {
    const other = shapes[index] as Shape
    const entries = number === 0 ? [] : crossings.entries(own, { shape: other, path: paths[index] ?? [] })
    // With no entry on the way, it was there from the first, or was put there as it was moved out of a solid.
    const atStart = { ...shape, ...own.path[0], seconds: own.path[0]?.seconds ?? 0, normalX: 0, normalY: 0 }
    return met
      .filter((each) => each === index)
      .map((_, nth): Touch => {
        const { x, y, seconds, normalX, normalY } = entries[nth] ?? atStart
        return { x, y, seconds, normalX, normalY, frame: number, other, how: number === 0 ? 'starts in' : 'enters' }
      })
  })
}

/** A path up to a time, without the moments at which it goes straight on. */
function cornersOf(whole: readonly Moment[], end: number): Moment[] {
  const isCut = (whole.at(-1)?.seconds ?? 0) > end
  const path = [
    ...whole.filter(({ seconds }) => seconds <= end),
    ...(isCut ? [{ ...placeAt(end, whole), seconds: end }] : []),
  ]
  const distinct = path.filter(({ seconds }, at) => at === 0 || seconds > (path[at - 1]?.seconds ?? 0) + 1e-12)
  const corners = distinct.slice(0, 1)
  for (const [at, moment] of distinct.entries()) {
    const [last, next] = [corners.at(-1), distinct[at + 1]]
    const straight = last && next && placeAt(moment.seconds, [last, next])
    const isCorner = !straight || Math.abs(straight.x - moment.x) + Math.abs(straight.y - moment.y) > 1e-7
    if (at > 0 && isCorner) corners.push(moment)
  }
  return corners
}
