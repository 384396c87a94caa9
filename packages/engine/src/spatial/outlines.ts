import { Box, type Point } from '../geometry/box.ts'
import { clipped, rounded } from '../geometry/convex.ts'
import { ShapeTable } from '../shapes/shape-table.ts'
import { tileGridsOf } from '../shapes/tile-shapes.ts'
import type { World } from '../world/world.ts'
import { Described, PROBE, type Probe } from './probe.ts'

/** A point or a bare line has no inside to cut with, so it is given this much of one. */
const HAIR = 1e-4

const described = new Described()

/** The sides of the upright box that just holds a shape, or the cells of a layer of tiles. */
export function boundsOf(world: World, probe: Probe): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const { left, top, right, bottom } = described.read(world, probe).bounds(new Box())
  const [width, height] = (typeof probe === 'number' && tileGridsOf(world)().sizeOf(probe)) || [0, 0]
  return { left, top, right: right + width, bottom: bottom + height }
}

/** The corners of the region that two shapes share, whatever their layers, for drawing. None if they are apart. */
export function intersectionOf(world: World, a: Probe, b: Probe): Point[] {
  return clipped(outlineOf(described.read(world, a)), outlineOf(described.read(world, b)))
}

function outlineOf({ x, y, kind, store, row }: Described): Point[] {
  const shapes = new ShapeTable()
  shapes.reserve(1)
  shapes.decode(PROBE, kind, store, row)
  const hull = shapes.hulls[PROBE]
  if (shapes.halfWidth[PROBE] === 0) {
    const core = hull?.corners.map((corner) => ({ x: x + hull.centre.x + corner.x, y: y + hull.centre.y + corner.y }))
    return rounded(core ?? [{ x, y }], Math.max(shapes.radius[PROBE], HAIR))
  }
  const [halfWidth, halfHeight] = [shapes.halfWidth[PROBE], shapes.halfHeight[PROBE]].map((half) =>
    Math.max(half, HAIR),
  )
  const [left, top, right, bottom] = [x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight]
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ]
}
