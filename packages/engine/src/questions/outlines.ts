import type { ShapeFields } from '../components/extents.ts'
import type { Point } from '../geometry/box.ts'
import { clipped, rounded } from '../geometry/convex.ts'
import type { World } from '../world/world.ts'
import { described, type Probe } from './probe.ts'

/** A point or a bare line has no inside to cut with, so it is given this much of one. */
const HAIR = 1e-4

/** The sides of the upright box that just holds a shape. */
export function boundsOf(world: World, probe: Probe): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const shape = described(world, probe)
  const { radius = 0 } = shape
  const [xs, ys] = (['x', 'y'] as const).map((axis) => coreOf(shape).map((corner) => corner[axis]))
  return {
    left: Math.min(...xs) - radius,
    top: Math.min(...ys) - radius,
    right: Math.max(...xs) + radius,
    bottom: Math.max(...ys) + radius,
  }
}

/** The corners of the region that two shapes share, whatever their layers, for drawing. None if they are apart. */
export function intersectionOf(world: World, a: Probe, b: Probe): Point[] {
  return clipped(outlineOf(described(world, a)), outlineOf(described(world, b)))
}

function outlineOf(shape: Point & ShapeFields): Point[] {
  const core = coreOf(shape)
  return core.length === 4 ? core : rounded(core, Math.max(shape.radius ?? 0, HAIR))
}

/** The shape without its radius: a box's corners, a line's ends, or one point. */
function coreOf({ x, y, width = 0, height = 0, ...ends }: Point & ShapeFields): Point[] {
  const { x1 = -width / 2, y1 = -height / 2, x2 = width / 2, y2 = height / 2 } = ends
  const first = { x: x + x1, y: y + y1 }
  const last = { x: x + x2, y: y + y2 }
  if (width > 0 && height > 0) return [first, { x: last.x, y: first.y }, last, { x: first.x, y: last.y }]
  return x1 === x2 && y1 === y2 ? [first] : [first, last]
}
