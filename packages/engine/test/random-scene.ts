import fc from 'fast-check'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { Breakable, Circle, Material, Position, Rect, Segment, Solid, Velocity } from '../src/index.ts'
import { distance, wallsOf } from './reference.ts'
import { billiards, falling, physics, scene } from './scene.ts'

export const WALLS = wallsOf([800, 600])
export const SEEDS = fc.noShrink(fc.noBias(fc.integer()))

export function randomOf(seed) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  return (low, high) => low + (high - low) * uniformFloat64(generator)
}

export function spawn(world, { x, y, vx, vy, radius, width, height, x1, y1, x2, y2 }, ...parts) {
  const round = x1 === undefined ? Circle({ radius }) : Segment({ x1, y1, x2, y2, radius })
  return world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), radius ? round : Rect({ width, height }), ...parts)
}

/** An entity as the reference takes it. */
export function read(world, id) {
  const fieldsOf = (component) =>
    world.has(id, component)
      ? Object.fromEntries(Object.entries(world.store(component)).map(([field, column]) => [field, column[id]]))
      : {}
  const { x: vx, y: vy } = fieldsOf(Velocity)
  const mass = fieldsOf(Material).mass || undefined
  return Object.assign({ id, vx, vy, mass }, ...[Position, Circle, Rect, Segment, Breakable].map(fieldsOf))
}

export function randomBody(random, size, speed, segmentShare = 0) {
  const angle = random(0, 2 * Math.PI)
  const body = { x: random(0, 800), y: random(0, 600), vx: speed * Math.cos(angle), vy: speed * Math.sin(angle) }
  const end = () => random(-2 * size, 2 * size)
  if (random(0, 1) < segmentShare)
    return { ...body, x1: end(), y1: end(), x2: end(), y2: end(), radius: random(0.5, 9) }
  const shape =
    random(0, 1) < 0.5 ? { radius: random(1, size / 2) } : { width: random(1, size), height: random(1, size) }
  return { ...body, ...shape }
}

/** Adds movers clear of the solids and, if they must keep `apart`, of each other. */
export function addMovers(world, solids, count, apart, makeBody) {
  const obstacles = [...WALLS, ...solids.map((e) => read(world, e))]
  const movers = []
  for (let tries = 0; movers.length < count && tries < 1000; tries++) {
    const body = makeBody()
    if (!obstacles.every((obstacle) => distance(body, obstacle) >= 0)) continue
    movers.push(spawn(world, body))
    if (apart) obstacles.push(body)
  }
  return movers
}

/** Movers at 60 to 60,000 px/s among solids. With `balls`, there are that many movers, and the round ones collide. */
export function randomScene(seed, { kinematicShare = 0, segmentShare = 0, mostSolids = 30, balls = 0, pull = 0 }) {
  const random = randomOf(seed)
  const table = scene(pull ? falling(pull) : balls ? billiards() : physics())
  const { world } = table
  const solids = Array.from({ length: random(1, mostSolids) }, () => {
    const speed = random(0, 1) < kinematicShare ? random(50, 3000) : 0
    const body = randomBody(random, random(0, 1) < 0.1 ? 500 : 60, speed, segmentShare)
    return spawn(world, body, random(0, 1) < 0.5 ? Solid : Breakable({ hits: Math.ceil(random(0, 3)) }))
  })
  const movers = addMovers(world, solids, balls || 4, balls > 0, () =>
    balls
      ? randomBody(random, random(0, 1) < 0.1 ? 160 : 40, 60 * 1000 ** (random(0, 1) ** 3))
      : randomBody(random, 30, 60 * 1000 ** Math.sqrt(random(0, 1))),
  )
  for (const e of balls ? movers : []) {
    const surface = pull ? { bounce: Math.min(random(0, 1.3), 1), friction: Math.max(random(-1, 1), 0) } : {}
    world.add(e, Material({ mass: world.has(e, Circle) ? random(1, 10) : 0, ...surface }))
  }
  const look = () => ({
    movers: movers.map((e) => read(world, e)),
    solids: [...WALLS, ...solids.filter((e) => world.alive(e)).map((e) => read(world, e))],
  })
  return { world, look, table }
}
