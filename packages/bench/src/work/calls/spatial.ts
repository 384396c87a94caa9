import * as carom from '@carom/engine'
import { BALL, type Calls, forEach, placeOf, stepping, worldOf } from './scene.ts'

const { Circle, HitArea, Position, Rect, Solid, Velocity, movement } = carom

const HEXAGON = carom.Polygon({
  points: [0, 1, 2, 3, 4, 5].map((at) => ({
    x: 9 * carom.cos((at * Math.PI) / 3),
    y: 9 * carom.sin((at * Math.PI) / 3),
  })),
})
const NEAR = { x: 20, y: 0 }

export const SPATIAL_CALLS: Calls = {
  'n `boundsOf` of polygons': forEach((world, e) => carom.boundsOf(world, e), HEXAGON),
  'n `intersectionOf`': forEach(
    (world, e, at) => carom.intersectionOf(world, e, { ...placeOf(at), width: 9, height: 9 }),
    Rect,
  ),
  'n `overlapsOf` among n movers': forEach((world, e) => carom.overlapsOf(world, e), ...BALL),
  'n `nearest` among n movers': forEach((world, e) => carom.nearest(world, e), ...BALL),
  'n `set` of a mover, each with an `overlapsOf`': forEach(
    (world, e, at) => {
      world.set(e, Position, { x: placeOf(at).x + (world.tick % 2) })
      carom.overlapsOf(world, e)
    },
    ...BALL,
  ),
  'n `set` of a solid, each with a `cast`': forEach(
    (world, e, at) => {
      world.set(e, Position, { x: placeOf(at).x + (world.tick % 2) })
      carom.cast(world, e, NEAR)
    },
    Rect,
    Solid,
  ),
  'n `overlapping`, of areas that balls cross': (n) => {
    const ask = (): void => {
      for (const area of areas) carom.overlapping(world, area)
    }
    const [world, areas] = worldOf(n, [movement(), carom.wallBounce(), carom.hitAreas(), ask], Rect, HitArea)
    for (let at = 0; at < n; at++) world.spawn(Position(placeOf(at)), ...BALL)
    return world
  },
  'n polygons that move and turn': stepping(
    [movement(), carom.wallBounce()],
    Velocity({ x: 60, y: 45 }),
    HEXAGON,
    carom.Rotation({ speed: 1 }),
  ),
  'n boxes that move and turn': stepping(
    [movement(), carom.wallBounce()],
    Velocity({ x: 60, y: 45 }),
    Rect,
    carom.Rotation({ speed: 1 }),
  ),
  'n kinematic arcs': stepping(
    [movement(), carom.brickCollision()],
    Velocity({ x: 1 }),
    carom.Arc({ radius: 12 }),
    Solid,
  ),
  'n boxes in `bodyCollision`': stepping(
    [movement(), carom.wallBounce(), carom.bodyCollision()],
    Velocity({ x: 60, y: 45 }),
    Rect,
  ),
  'n balls with `Touching`': stepping([movement(), carom.wallBounce()], Velocity({ x: 60 }), Circle, carom.Touching),
}
