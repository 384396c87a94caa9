import type { Point } from '@carom/engine'
import { angleAfter, type Pose } from '../scene/pose.ts'
import type { Shape } from '../scene/shape.ts'
import type { Frame, Waypoint } from './simulation.ts'

/** A shape, and its way through some stretch of time. */
export interface Trajectory {
  readonly shape: Shape
  readonly path: readonly Waypoint[]
  /** In degrees. It changes no faster than the shape's turning speed. */
  readonly angleAt: (seconds: number) => number
}

/** The engine turns a mover all at once as a step starts, and anything else steadily. */
export function trajectoryIn({ paths, angles }: Frame, shape: Shape, index: number): Trajectory {
  const angleAt = (seconds: number): number =>
    shape.kind === 'mover' ? (angles[index] ?? shape.angle) : angleAfter(shape, seconds)
  return { shape, path: paths[index] ?? [], angleAt }
}

export function poseAt(seconds: number, { path, angleAt }: Trajectory): Pose {
  return { ...placeAt(seconds, path), angle: angleAt(seconds) }
}

export function placeAt(seconds: number, path: readonly Waypoint[]): Point {
  const next = path.findIndex((waypoint) => waypoint.seconds > seconds)
  const [from, to] = next < 0 ? [path.at(-1)] : [path[Math.max(next - 1, 0)], path[next]]
  if (!from || !to || from === to) return { x: from?.x ?? 0, y: from?.y ?? 0 }
  const share = (seconds - from.seconds) / (to.seconds - from.seconds)
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }
}
