import { Box, type Point } from '../geometry/box.ts'
import { convexPiecesOf } from '../geometry/compound.ts'
import { clipped, joined, rounded } from '../geometry/convex.ts'
import { ShapeTable } from '../shapes/shape-table.ts'
import { tileGridsOf } from '../shapes/tile-shapes.ts'
import { coreOf } from '../shapes/turn-shape.ts'
import type { World } from '../world/world.ts'
import { PROBE, type Probe, ProbeShape } from './probe.ts'

/** A point or a bare line has no inside to cut with, so it is given this much of one. */
const HAIR = 1e-4

const probeShape = new ProbeShape()
const decoded = new ShapeTable()

/** The sides of the upright box that just holds a shape, or the cells of a layer of tiles. */
export function boundsOf(world: World, probe: Probe): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const { left, top, right, bottom } = probeShape.read(world, probe).bounds(new Box())
  const [width, height] = (typeof probe === 'number' && tileGridsOf(world)().sizeOf(probe)) || [0, 0]
  return { left, top, right: right + width, bottom: bottom + height }
}

/** The corners of the region that two shapes share, whatever their layers, for drawing. None if they are apart. */
export function intersectionOf(world: World, a: Probe, b: Probe): Point[] {
  const [first, second] = [a, b].map((probe) => convexOutlinesOf(probeShape.read(world, probe)))
  const near = ({ bounds }: Outline): Outline[] => second.filter((other) => other.bounds.meets(bounds))
  return joined(first.flatMap((outline) => near(outline).map((other) => clipped(outline.points, other.points))))
}

interface Outline {
  readonly points: Point[]
  readonly bounds: Box
}

function convexOutlinesOf(probe: ProbeShape): Outline[] {
  const shapes = probe.decode(decoded)
  // A box of no size has none to show.
  if (shapes.halfWidth[PROBE] > 0)
    for (const half of [shapes.halfWidth, shapes.halfHeight]) half[PROBE] = Math.max(half[PROBE], HAIR)
  const core = coreOf(shapes, PROBE)
  const pieces = core ? convexPiecesOf(core) : [core]
  const radius = shapes.radius[PROBE]
  return pieces.map((piece) => {
    const { x, y } = probe
    const corners = piece?.corners.map((corner) => ({
      x: x + piece.centre.x + corner.x,
      y: y + piece.centre.y + corner.y,
    })) ?? [{ x, y }]
    const reach = Math.max(radius, HAIR)
    const bounds = new Box()
      .copy(piece?.bounds ?? new Box())
      .sweep(x, y, 0, 0)
      .grow(reach, reach)
    return { points: corners.length > 2 ? corners : rounded(corners, reach), bounds }
  })
}
