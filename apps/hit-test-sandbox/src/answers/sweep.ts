import type { Point } from '@carom/engine'
import { DEGREE } from '../rules.ts'
import type { Pose } from '../scene/pose.ts'
import type { Scene, Shape } from '../scene/shape.ts'
import { interactionOf } from './interaction.ts'
import { filterByLayers } from './layers.ts'
import { checkOnceAFrame, type Naive } from './naive.ts'
import { type Contact, type Frame, framesOf, type Waypoint } from './simulation.ts'
import { entriesOf, overlapAt } from './time-of-impact.ts'
import { placeAt, poseAt, type Trajectory, trajectoryIn } from './trajectory.ts'

/** A trapped mover could have thousands. */
const MOST_TOUCHES = 40
/** In seconds. */
const INSTANT = 1e-6

/** An event of the run that the swept shape has a part in. The normal points at that shape. */
interface Touch extends Contact {
  readonly frame: number
  readonly other: Shape
  /** Of the swept shape and of the other, at that instant. */
  readonly poses: readonly [Pose, Pose]
  readonly how: 'bounces off' | 'pushes' | 'is hit by' | 'enters' | 'starts in'
}

export interface Sweep extends Naive {
  readonly shape: Shape
  /** From corner to corner. */
  readonly path: readonly (Waypoint & Pose)[]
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
  const hittable = filterByLayers(shape, others).filter((other) => interactionOf(shape, other) !== 'nothing')

  const frames: Frame[] = []
  const all: Touch[] = []
  for (const frame of framesOf(scene)) {
    frames.push(frame)
    all.push(...[...hitsIn(frame, scene), ...entersIn(frame, scene)].sort((a, b) => a.seconds - b.seconds))
    if (all.length > MOST_TOUCHES) break
  }
  const touches = all.slice(0, MOST_TOUCHES)
  const isCut = all.length > MOST_TOUCHES
  const end = isCut ? (touches.at(-1)?.seconds ?? 0) : Number.POSITIVE_INFINITY
  const path = cornersOf(
    frames.slice(1).flatMap(({ paths }) => paths[selected] ?? []),
    end,
  ).map((waypoint) => {
    const frame = frames.find(({ paths }) => (paths[selected]?.at(-1)?.seconds ?? -1) >= waypoint.seconds)
    return { ...waypoint, angle: frame ? trajectoryIn(frame, shape, selected).angleAt(waypoint.seconds) : shape.angle }
  })

  const passesThrough = (other: Shape, index: number): boolean =>
    frames.some((frame) => {
      const [own, theirs] = [trajectoryIn(frame, shape, selected), trajectoryIn(frame, other, index)]
      const start = own.path[0]?.seconds
      if (start === undefined || theirs.path.length === 0) return false
      const [entry] = entriesOf(own, theirs)
      return overlapAt(start, own, theirs) || (entry !== undefined && entry.seconds <= end)
    })
  const ignored = shapes.filter(
    (other, index) => index !== selected && !hittable.includes(other) && passesThrough(other, index),
  )
  const naive = checkOnceAFrame(shape, hittable, scene.frames)
  const wedgedIn = naive.checks[0]?.sees.filter((other) => interactionOf(shape, other) === 'bounces') ?? []
  return { shape, path, touches, isCut, ignored, wedgedIn, ...naive }
}

function hitsIn(frame: Frame, { shapes, selected }: Scene): Touch[] {
  const shape = shapes[selected] as Shape
  return frame.hits.flatMap(({ colliders: [first, second], x, y, seconds, ...normal }) => {
    const [own, theirs, sign] = first.index === selected ? [first, second, 1] : [second, first, -1]
    const other = shapes[theirs.index]
    if (own.index !== selected || !other) return []
    const trajectories = [trajectoryIn(frame, shape, selected), trajectoryIn(frame, other, theirs.index)] as const
    const [normalX, normalY] = [sign * normal.normalX, sign * normal.normalY]
    const tangential = tangentialVelocityAt({ x, y, seconds }, trajectories[0])
    const runsIntoIt = (own.velocity.x + tangential.x) * normalX + (own.velocity.y + tangential.y) * normalY < 0
    const how = !runsIntoIt ? 'is hit by' : shape.kind === 'mover' ? 'bounces off' : 'pushes'
    const poses = posesAt(seconds, ...trajectories)
    return { frame: frame.number, other, how, poses, x, y, seconds, normalX, normalY }
  })
}

/** The velocity that turning gives to a point of a shape. It is measured, so that it is zero at a limit. */
function tangentialVelocityAt({ x, y, seconds }: Waypoint, trajectory: Trajectory): Point {
  const centre = poseAt(seconds, trajectory)
  const speed = ((trajectory.angleAt(seconds + INSTANT) - centre.angle) * DEGREE) / INSTANT
  return { x: -speed * (y - centre.y), y: speed * (x - centre.x) }
}

function posesAt(seconds: number, own: Trajectory, theirs: Trajectory): Touch['poses'] {
  return [poseAt(seconds, own), poseAt(seconds, theirs)]
}

/** An `Enter` says who and in which frame. When and where are found along the paths of that frame. */
function entersIn(frame: Frame, { shapes, selected }: Scene): Touch[] {
  const { number, enters } = frame
  const shape = shapes[selected] as Shape
  const own = trajectoryIn(frame, shape, selected)
  // Two areas each send one, and the swept shape's own is enough.
  const met = enters.flatMap(({ area, other }) =>
    shape.kind === 'hit area' ? (area === selected ? other : []) : other === selected ? area : [],
  )
  return [...new Set(met)].flatMap((index) => {
    const other = shapes[index] as Shape
    const theirs = trajectoryIn(frame, other, index)
    const entries = number === 0 ? [] : [...entriesOf(own, theirs)]
    // With no entry on the way, it was there from the first, or was put there as it turned or was moved out of a solid.
    const atStart = { ...shape, ...own.path[0], seconds: own.path[0]?.seconds ?? 0, normalX: 0, normalY: 0 }
    return met
      .filter((each) => each === index)
      .map((_, nth): Touch => {
        const { x, y, seconds, normalX, normalY } = entries[nth] ?? atStart
        const how = number === 0 ? 'starts in' : 'enters'
        return { x, y, seconds, normalX, normalY, frame: number, other, how, poses: posesAt(seconds, own, theirs) }
      })
  })
}

/** A path up to a time, without the moments at which it goes straight on. */
function cornersOf(whole: readonly Waypoint[], end: number): Waypoint[] {
  const isCut = (whole.at(-1)?.seconds ?? 0) > end
  const path = [
    ...whole.filter(({ seconds }) => seconds <= end),
    ...(isCut ? [{ ...placeAt(end, whole), seconds: end }] : []),
  ]
  const distinct = path.filter(({ seconds }, at) => at === 0 || seconds > (path[at - 1]?.seconds ?? 0) + 1e-12)
  const corners = distinct.slice(0, 1)
  for (const [at, waypoint] of distinct.entries()) {
    const [last, next] = [corners.at(-1), distinct[at + 1]]
    const straight = last && next && placeAt(waypoint.seconds, [last, next])
    const isCorner = !straight || Math.abs(straight.x - waypoint.x) + Math.abs(straight.y - waypoint.y) > 1e-7
    if (at > 0 && isCorner) corners.push(waypoint)
  }
  return corners
}
