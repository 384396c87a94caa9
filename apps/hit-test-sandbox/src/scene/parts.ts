import {
  Breakable,
  Circle,
  Fill,
  HitArea,
  Layer,
  Name,
  Outline,
  type Part,
  Polygon,
  Position,
  type Probe,
  Rect,
  Rotation,
  Segment,
  Solid,
  Velocity,
} from '@carom/engine'
import { DEGREE, Glow } from '../rules.ts'
import type { Shape } from './shape.ts'

/** The components of a shape's entity. */
export function partsOf(shape: Shape): Part[] {
  const { name, kind, color, x, y, vx, vy, is, hits, strength } = shape
  const fill = faded(color, kind === 'hit area' ? 0.1 : 0.35)
  const roles = {
    'hit area': [HitArea, Glow({ dim: fill, lit: faded(color, 0.5) })],
    solid: [Solid],
    breakable: [Breakable({ hits: strength })],
    mover: [],
  }
  return [
    Name({ value: name }),
    Position({ x, y }),
    shapePartOf(shape),
    ...rotationOf(shape),
    ...(kind === 'mover' || vx !== 0 || vy !== 0 ? [Velocity({ x: vx, y: vy })] : []),
    ...roles[kind],
    Layer({ is, hits }),
    Fill({ color: fill }),
    Outline({ color, width: 2 }),
  ]
}

export function shapePartOf(shape: Shape): Part {
  return { box: Rect, circle: Circle, segment: Segment, polygon: Polygon }[shape.form](sizeOf(shape))
}

function rotationOf({ angle, spin, minAngle, maxAngle }: Shape): Part[] {
  if (angle === 0 && spin === 0) return []
  const limits = minAngle !== maxAngle && { min: minAngle * DEGREE, max: maxAngle * DEGREE }
  return [Rotation({ angle: angle * DEGREE, speed: spin * DEGREE, ...limits })]
}

/** A shape to ask the engine about, with no layers. */
export function probeOf(shape: Shape): Exclude<Probe, number> {
  return { x: shape.x, y: shape.y, ...sizeOf(shape), angle: shape.angle * DEGREE }
}

/** The fields that count for its form. */
export function sizeOf({ form, width, height, radius, x1, y1, x2, y2, points }: Shape): Partial<Shape> {
  return { box: { width, height }, circle: { radius }, segment: { x1, y1, x2, y2, radius }, polygon: { points } }[form]
}

function faded(color: string, opacity: number): string {
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16))
  return `rgba(${channels.join(',')},${opacity})`
}
