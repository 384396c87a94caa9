import { expect } from 'vitest'
import {
  Arc,
  ballCollision,
  bodyCollision,
  brickCollision,
  Circle,
  defineGame,
  gravity,
  Material,
  movement,
  Polygon,
  Position,
  Rect,
  Rotation,
  Segment,
  Solid,
  Velocity,
  World,
  wallBounce,
} from '../src/index.ts'

export const physics = (onContact?) => [movement({ onContact }), wallBounce(), brickCollision()]
export const billiards = (onContact?) => [...physics(onContact), ballCollision()]
export const bodies = (onContact?) => [...physics(onContact), bodyCollision()]
export const falling = (y = 1000) => [...billiards(), gravity({ y })]

/** An 800x600 world, with short ways to fill it and look at it. */
export function scene(systems = physics(), game = {}) {
  const world = new World(defineGame({ name: 'test', size: [800, 600], systems, ...game }))
  const at = ([x, y]) => Position({ x, y })
  const moving = ([x, y]) => Velocity({ x, y })
  return {
    world,
    moving,
    ball: (position, velocity = [0, 0], radius = 8, ...parts) =>
      world.spawn(at(position), moving(velocity), Circle({ radius }), ...parts),
    box: (position, velocity, [width, height], ...parts) =>
      world.spawn(at(position), moving(velocity), Rect({ width, height }), ...parts),
    rect: (position, [width, height], ...parts) =>
      world.spawn(at(position), Rect({ width, height }), ...(parts.length > 0 ? parts : [Solid])),
    disc: (position, radius, ...parts) =>
      world.spawn(at(position), Circle({ radius }), ...(parts.length > 0 ? parts : [Solid])),
    segment: ([x1, y1], [x2, y2], radius = 0, ...parts) =>
      world.spawn(Position, Segment({ x1, y1, x2, y2, radius }), ...(parts.length > 0 ? parts : [Solid])),
    /** The points are measured from the position. */
    polygon: (position, points, ...parts) =>
      world.spawn(
        at(position),
        Polygon({ points: points.map(([x, y]) => ({ x, y })) }),
        ...(parts.length > 0 ? parts : [Solid]),
      ),
    arc: (position, radius, start, end, ...parts) =>
      world.spawn(at(position), Arc({ radius, start, end }), ...(parts.length > 0 ? parts : [Solid])),
    /** A segment from a pivot. */
    blade: (pivot, [x2, y2], radius, ...parts) => world.spawn(at(pivot), Segment({ x2, y2, radius }), ...parts),
    turning: (speed, stop = 0) => Rotation({ speed, min: Math.min(stop, 0), max: Math.max(stop, 0) }),
    angle: (e) => world.get(e, Rotation).angle,
    push: (e, [x, y]) => world.set(e, Velocity, { x, y }),
    position: (e) => [world.read(Position).x[e], world.read(Position).y[e]],
    velocity: (e) => [world.read(Velocity).x[e], world.read(Velocity).y[e]],
    speed: (e) => Math.hypot(world.store(Velocity).x[e], world.store(Velocity).y[e]),
    teleport(e, [x, y]) {
      world.store(Position).x[e] = x
      world.store(Position).y[e] = y
    },
    /** Steps for so many seconds, and returns the events of one type. */
    run(seconds, type?, afterEach = () => {}) {
      const events = []
      for (let step = 0; step < Math.round(seconds * 60); step++) {
        world.step()
        if (type) events.push(...world.events(type))
        afterEach()
      }
      return events
    },
  }
}

/** The least gap between any two of these balls. */
export function leastGap({ world, position }, balls) {
  const { radius } = world.read(Circle)
  const places = balls.map(position)
  let least = Infinity
  for (let a = 0; a < balls.length; a++) {
    for (let b = 0; b < a; b++) {
      const apart = Math.hypot(places[a][0] - places[b][0], places[a][1] - places[b][1])
      least = Math.min(least, apart - radius[balls[a]] - radius[balls[b]])
    }
  }
  return least
}

/** The kinetic energy of some movers and, under a downward pull, their potential energy above the floor. */
export function energyOf({ world, position, speed }, movers, pull = 0, floor = world.size[1]) {
  const massOf = (e) => {
    const given = world.has(e, Material) && world.get(e, Material).mass
    if (given) return given
    if (world.has(e, Circle)) return Math.PI * world.get(e, Circle).radius ** 2
    return world.get(e, Rect).width * world.get(e, Rect).height
  }
  return movers.reduce((sum, e) => sum + massOf(e) * (speed(e) ** 2 / 2 + pull * (floor - position(e)[1])), 0)
}

export const STEP = 1 / 60

export function expectNear(actual, expected, tolerance = 1e-6) {
  const snapped = actual.map((value, index) =>
    Math.abs(value - expected[index]) <= tolerance ? expected[index] : value,
  )
  expect(snapped).toEqual(expected)
}

/** The eight ways to turn and mirror the stage. Each makes a scene that is used in the original's coordinates. */
export const SYMMETRIES = [false, true].flatMap((swap) =>
  [1, -1].flatMap((signX) =>
    [1, -1].map((signY) => ({
      name: `${swap ? 'turned' : 'upright'}, mirrored by ${signX}, ${signY}`,
      scene: (systems = physics(), pull?, size = [800, 600]) =>
        transformedScene(swap, signX, signY, systems, pull, size),
    })),
  ),
)

function transformedScene(swap, signX, signY, systems, pull, size) {
  const order = ([a, b]) => (swap ? [b, a] : [a, b])
  const flip = ([x, y]) => [signX * x, signY * y]
  const mirror = ([x, y]) => [signX > 0 ? x : size[0] - x, signY > 0 ? y : size[1] - y]
  const place = (point) => order(mirror(point))
  const turn = (vector) => order(flip(vector))
  const sense = signX * signY * (swap ? -1 : 1)
  const heading = (angle) => Math.atan2(...turn([1, 0]).reverse()) + sense * angle
  const [x, y] = turn([0, pull])
  const inner = scene(pull ? [...systems, gravity({ x, y })] : systems, { size: order(size) })
  return {
    ...inner,
    moving: (velocity) => inner.moving(turn(velocity)),
    ball: (position, velocity = [0, 0], ...rest) => inner.ball(place(position), turn(velocity), ...rest),
    box: (position, velocity, size, ...rest) => inner.box(place(position), turn(velocity), order(size), ...rest),
    rect: (position, size, ...rest) => inner.rect(place(position), order(size), ...rest),
    disc: (position, ...rest) => inner.disc(place(position), ...rest),
    segment: (from, to, ...rest) => inner.segment(place(from), place(to), ...rest),
    polygon: (position, points, ...rest) => inner.polygon(place(position), points.map(turn), ...rest),
    arc: (position, radius, start, end, ...rest) =>
      inner.arc(place(position), radius, heading(start), heading(end), ...rest),
    blade: (pivot, end, ...rest) => inner.blade(place(pivot), turn(end), ...rest),
    turning: (speed, stop = 0) => inner.turning(sense * speed, sense * stop),
    angle: (e) => sense * inner.angle(e),
    push: (e, velocity) => inner.push(e, turn(velocity)),
    position: (e) => mirror(order(inner.position(e))),
    velocity: (e) => flip(order(inner.velocity(e))),
    teleport: (e, position) => inner.teleport(e, place(position)),
  }
}
