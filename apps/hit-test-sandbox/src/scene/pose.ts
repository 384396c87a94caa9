import { cos, type Point, sin } from '@carom/engine'
import { clamp } from '../clamp.ts'
import { DEGREE } from '../rules.ts'
import type { Shape } from './shape.ts'

/** Where a shape is, and its angle in degrees. */
export interface Pose extends Point {
  readonly angle: number
}

/** A point turned clockwise about the origin. */
export function turned({ x, y }: Point, degrees: number): Point {
  const [cosine, sine] = [cos(degrees * DEGREE), sin(degrees * DEGREE)]
  return { x: x * cosine - y * sine, y: x * sine + y * cosine }
}

/** Where a point of a shape is in the scene. */
export function inScene(point: Point, pose: Pose): Point {
  const { x, y } = turned(point, pose.angle)
  return { x: pose.x + x, y: pose.y + y }
}

/** A point of the scene, measured along a shape's own axes from its centre. */
export function inShape({ x, y }: Point, pose: Pose): Point {
  return turned({ x: x - pose.x, y: y - pose.y }, -pose.angle)
}

/** The angle that a shape reaches if nothing is in its way. One outside its limits can only turn towards them. */
export function angleAfter({ angle, spin, minAngle, maxAngle }: Shape, seconds: number): number {
  const free = angle + spin * seconds
  if (minAngle === maxAngle) return free
  return clamp(free, Math.min(minAngle, angle), Math.max(maxAngle, angle))
}

/** Whether turning changes the ground that a shape covers. */
export function sweepsAsItTurns({ form, spin }: Shape): boolean {
  return spin !== 0 && form !== 'circle'
}
